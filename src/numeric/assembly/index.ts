export { bidiagonalStep, reflectBack } from './bidiagonal';
export { extendBasis, pivotedQr } from './decompose';
export { heapBase } from './heap-base';
export { triangularise } from './householder';
export { crossStrip, inverseStrip } from './strip';
export { diagonalise } from './svd';

/** Moves the triangle in the top `rows` rows down by `by` rows. */
export function lower(matrix: usize, stride: usize, rows: usize, columns: usize, by: usize): void {
  for (let index: usize = 0; index < columns; index++) {
    const column = matrix + index * stride;
    memory.copy(column + by * 8, column, min(rows, index + 1) * 8);
  }
}

/**
 * Centres the top `rows` rows, and writes below them the row that accounts for how far their means lie from those of the
 * `seen` rows before. Means are kept as offsets from the first row of all, so a constant column becomes exactly zero.
 */
export function centre(
  matrix: usize,
  stride: usize,
  rows: usize,
  columns: usize,
  seen: f64,
  origins: usize,
  offsets: usize,
): void {
  const share = <f64>rows / (seen + <f64>rows);
  const size = ((rows + 3) & ~3) * 8;
  for (let index: usize = 0; index < columns; index++) {
    const column = matrix + index * stride;
    if (seen === 0) store<f64>(origins + index * 8, load<f64>(column));
    const origin = v128.load64_splat(origins + index * 8);
    for (let at = rows * 8; at < size; at += 8) store<f64>(column + at, f64x2.extract_lane(origin, 0));
    let even = f64x2.splat(0);
    let odd = even;
    for (let at: usize = 0; at < size; at += 32) {
      even = f64x2.add(even, f64x2.sub(v128.load(column + at), origin));
      odd = f64x2.add(odd, f64x2.sub(v128.load(column + at, 16), origin));
    }
    const sum = f64x2.add(even, odd);
    const mean = (f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1)) / <f64>rows;
    for (let at: usize = 0; at < size; at += 16) {
      v128.store(column + at, f64x2.sub(f64x2.sub(v128.load(column + at), origin), f64x2.splat(mean)));
    }
    for (let at = rows * 8; at < size; at += 8) store<f64>(column + at, 0);
    const offset = load<f64>(offsets + index * 8);
    store<f64>(column + rows * 8, sqrt(seen * share) * (mean - offset));
    store<f64>(offsets + index * 8, offset + (mean - offset) * share);
  }
}
