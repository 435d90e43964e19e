import { dotEach, reflectColumns, subtractEach } from './columns';
import { at, dot, get, makeReflector, set } from './vectors';

function swap(a: usize, b: usize, length: i32): void {
  for (let i = 0; i < length; i++) {
    const value = get(a, i);
    set(a, i, get(b, i));
    set(b, i, value);
  }
}

/** Returns the rank. `tolerances` and `order` are permuted with the first `candidates` columns. */
export function pivotedQr(
  matrix: usize,
  rows: i32,
  columns: i32,
  candidates: i32,
  tolerances: usize,
  order: usize,
): i32 {
  let rank = 0;
  for (; rank < rows; rank++) {
    const length = rows - rank;
    let best = -1;
    let most: f64 = 1;
    for (let column = rank; column < candidates; column++) {
      const rest = at(matrix, column * rows + rank);
      const left = sqrt(dot(rest, rest, length)) / get(tolerances, column);
      if (!(left > most)) continue;
      best = column;
      most = left;
    }
    if (best < 0) break;
    swap(at(matrix, rank * rows), at(matrix, best * rows), rows);
    swap(at(tolerances, rank), at(tolerances, best), 1);
    swap(at(order, rank), at(order, best), 1);
    const reflector = at(matrix, rank * rows + rank);
    const diagonal = makeReflector(reflector, length);
    reflectColumns(at(reflector, rows), rows, columns - rank - 1, reflector, length);
    memory.fill(reflector, 0, length << 3);
    set(reflector, 0, diagonal);
  }
  return rank;
}

/**
 * Takes `count` columns, each of length 1 or 0, out of the one that follows them. Returns the length that is left, and
 * scales it to 1, or returns 0 and clears it if that is no more than `least`.
 */
export function extendBasis(basis: usize, rows: i32, count: i32, least: f64, weights: usize): f64 {
  const column = at(basis, count * rows);
  // Gram–Schmidt is orthogonal to working precision after a second pass.
  for (let pass = 0; pass < 2; pass++) {
    dotEach(basis, rows, count, column, rows, weights);
    subtractEach(basis, rows, count, weights, column, rows);
  }
  const length = sqrt(dot(column, column, rows));
  for (let i = 0; i < rows; i++) set(column, i, length > least ? get(column, i) / length : 0);
  return length > least ? length : 0;
}
