import { reflectColumns, subtractEach } from './columns';
import { addProduct, addScaled, at, dot, get, makeReflector, set, subtractProduct, total } from './vectors';

/** So many columns stay in the processor's cache while every reflector passes over them. */
const BATCH = 12;

/** Takes weight·u + other·x from a column, and returns its product with `next`. */
function update(column: usize, u: usize, x: usize, next: usize, length: i32, weight: f64, other: f64): f64 {
  addScaled(column, -weight, u, length);
  addScaled(column, -other, x, length);
  return dot(column, next, length);
}

/** The same for two columns in one pass. Their products replace their two weights. */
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
  set(weights, 0, total(first) + update(a + end, u + end, x + end, next + end, odd, get(weights, 0), get(others, 0)));
  set(weights, 1, total(second) + update(b + end, u + end, x + end, next + end, odd, get(weights, 1), get(others, 1)));
}

/**
 * Step k of Golub and Kahan's reflections, for a matrix with no more columns than rows. Leaves the left reflectors in
 * the columns of `matrix` and the right ones in those of `across`, and applies the right ones to `along`. `scratch`
 * holds two columns and a row, and starts as zeros.
 *
 * A step's two reflections, u and v, take u·w′ + x·v′ from the matrix. That waits until the next step reads each
 * column, so that a step goes through the matrix once.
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
  update(left, u, at(x, k), left, height, get(w, k), get(v, k));
  set(diagonal, k, makeReflector(left, height));
  if (k === columns - 1) return;

  // Row k, once reflected, points along the right reflector, so its entries weigh the columns before that is known.
  memory.fill(sum, 0, at(0, height));
  for (let end = columns; end > k + 1; end -= 4) {
    const first = max(k + 1, end - 4);
    for (let j = first; j < end; j += 2) {
      const column = at(left, (j - k) * rows);
      if (j + 1 < end) updatePair(column, at(column, rows), u, at(x, k), left, height, at(w, j), at(v, j));
      else set(w, j, update(column, u, at(x, k), left, height, get(w, j), get(v, j)));
    }
    for (let j = first; j < end; j++) set(right, j, get(matrix, j * rows + k) - get(w, j) * get(left, 0));
    subtractEach(at(left, (first - k) * rows), rows, end - first, at(right, first), sum, height);
  }
  const width = columns - k - 1;
  const reflector = at(right, k + 1);
  const head = get(reflector, 0);
  const image = makeReflector(reflector, width);
  const scale = get(reflector, 0) === 0 ? 0.0 : get(reflector, 0) / (head - image);
  // x is the reflected matrix times the right reflector, which is scale·(row k − image on its first axis).
  const overlap = dot(reflector, at(w, k + 1), width);
  for (let i = 1; i < height; i++) {
    set(x, k + i, -scale * (get(sum, i) + image * get(left, rows + i)) - overlap * get(left, i));
  }
  set(upper, k, image);
  reflectColumns(at(along, k + 1), 0, 1, reflector, width);
}

/**
 * Multiplies `count` columns by the product of reflectors, of which the k-th starts at row k + `shift`.
 * With `isIdentity` they are given as zeros and start as the identity, which lets a reflector skip some.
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
