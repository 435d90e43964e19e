import { reflectColumns, subtractEach } from './columns';
import { addProduct, addScaled, at, dot, get, makeReflector, set, subtractProduct, total } from './vectors';

/** So many columns stay in the processor's cache while every reflector passes over them. */
const BATCH = 12;

/**
 * Takes weights[j]·u + others[j]·x from two columns, and replaces their two weights with their products with `next`.
 */
function updatePair(
  a: usize,
  b: usize,
  u: usize,
  x: usize,
  next: usize,
  length: i32,
  weights: usize,
  others: usize,
): void {
  const uInA = v128.load64_splat(weights);
  const uInB = v128.load64_splat(weights, 8);
  const xInA = v128.load64_splat(others);
  const xInB = v128.load64_splat(others, 8);
  let first = f64x2.splat(0);
  let second = first;
  const end = at(0, length & ~1);
  for (let i: usize = 0; i < end; i += 16) {
    const us = v128.load(u + i);
    const xs = v128.load(x + i);
    const newA = subtractProduct(subtractProduct(v128.load(a + i), uInA, us), xInA, xs);
    const newB = subtractProduct(subtractProduct(v128.load(b + i), uInB, us), xInB, xs);
    v128.store(a + i, newA);
    v128.store(b + i, newB);
    const nexts = v128.load(next + i);
    first = addProduct(first, nexts, newA);
    second = addProduct(second, nexts, newB);
  }
  const odd = length & 1;
  set(
    weights,
    0,
    total(first) + (odd ? updateEntry(a + end, u + end, x + end, weights, others) * get(next + end, 0) : 0),
  );
  set(
    weights,
    1,
    total(second) + (odd ? updateEntry(b + end, u + end, x + end, weights + 8, others + 8) * get(next + end, 0) : 0),
  );
}

function updateEntry(entry: usize, u: usize, x: usize, weight: usize, other: usize): f64 {
  set(entry, 0, get(entry, 0) - get(weight, 0) * get(u, 0) - get(other, 0) * get(x, 0));
  return get(entry, 0);
}

/**
 * Step k of Golub and Kahan's reflections, for a matrix with no more columns than rows. Leaves the left reflectors in the columns
 * of `matrix` and the right ones in those of `across`, and applies the right ones to `along`. `scratch` holds two
 * columns and a row, and starts as zeros.
 *
 * A step's two reflections, u and v, take u·w′ + x·v′ from the matrix. That waits until the next step reads each column,
 * so that a step goes through the matrix once.
 */
export function bidiagonalStep(
  k: i32,
  matrix: usize,
  rows: i32,
  columns: i32,
  diagonal: usize,
  upper: usize,
  across: usize,
  along: usize,
  scratch: usize,
): void {
  const x = scratch;
  const sum = at(x, rows);
  const w = at(sum, rows);
  const height = rows - k;
  const left = at(matrix, k * rows + k);
  const right = at(across, k * columns);
  const u = k > 0 ? at(left, -rows) : x;
  const v = k > 0 ? at(right, -columns) : right;
  addScaled(left, -get(w, k), u, height);
  addScaled(left, -get(v, k), at(x, k), height);
  set(diagonal, k, makeReflector(left, height));
  if (k === columns - 1) return;

  // Row k, once reflected, points along the right reflector, so its entries weigh the columns before that is known.
  memory.fill(sum, 0, at(0, height));
  for (let end = columns; end > k + 1; end -= 4) {
    const first = max(k + 1, end - 4);
    for (let j = first; j < end; j += 2) {
      const column = at(left, (j - k) * rows);
      if (j + 1 < end) {
        updatePair(column, at(column, rows), u, at(x, k), left, height, at(w, j), at(v, j));
        continue;
      }
      addScaled(column, -get(w, j), u, height);
      addScaled(column, -get(v, j), at(x, k), height);
      set(w, j, dot(left, column, height));
    }
    for (let j = first; j < end; j++) set(right, j, get(matrix, j * rows + k) - get(w, j) * get(left, 0));
    subtractEach(at(left, (first - k) * rows), rows, end - first, at(right, first), sum, height);
  }
  const width = columns - k - 1;
  const reflector = at(right, k + 1);
  const head = get(reflector, 0);
  const image = makeReflector(reflector, width);
  const scale = get(reflector, 0) === 0 ? 0.0 : get(reflector, 0) / (head - image);
  const overlap = dot(reflector, at(w, k + 1), width);
  for (let i = 1; i < height; i++) {
    set(x, k + i, -scale * (get(sum, i) + image * get(left, rows + i)) - overlap * get(left, i));
  }
  set(upper, k, image);
  reflectColumns(at(along, k + 1), 0, 1, reflector, width);
}

/**
 * Multiplies `count` columns by the product of reflectors, of which the k-th starts at row k + `shift`.
 * Where they are to start as the identity, they are given as zeros, and those that a reflector cannot change are skipped.
 */
export function reflectBack(
  reflectors: usize,
  rows: i32,
  columns: i32,
  shift: i32,
  target: usize,
  count: i32,
  isIdentity: bool,
): void {
  if (isIdentity) for (let j = 0; j < count; j++) set(target, j * rows + j, 1);
  for (let first = 0; first < count; first += BATCH) {
    const size = min(BATCH, count - first);
    for (let top = (isIdentity ? first + size : columns) - 1; top >= shift; top--) {
      reflectColumns(
        at(target, first * rows + top),
        rows,
        size,
        at(reflectors, (top - shift) * rows + top),
        rows - top,
      );
    }
  }
}
