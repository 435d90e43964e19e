// The loops over slots of node/spectrum.ts, which explains them.
import { addProduct } from '../../numeric/assembly/vectors';
import { get, getPair, set, setPair, square } from './heap';
import { discardFromRows, subtractRows } from './rows';

/** target = keep × target + add × source */
export function blend(target: usize, keep: f64, source: usize, add: f64, length: usize): void {
  for (let i: usize = 0; i < length; i += 2) {
    const kept = f64x2.mul(getPair(target + i), f64x2.splat(keep));
    setPair(target + i, addProduct(kept, getPair(source + i), f64x2.splat(add)));
  }
}

/**
 * Appends a slot's row to the rows of a Cholesky factor, and removes the slot. `diagonal` is what the factor leaves of
 * the matrix's. `row` brings the matrix's row, and is left as `eliminate` would leave it.
 */
export function extendCholesky(
  at: usize,
  stride: usize,
  count: usize,
  size: usize,
  slot: usize,
  row: usize,
  diagonal: usize,
): void {
  const last = size - 1;
  const scale = f64x2.splat(1 / sqrt(get(diagonal + slot)));
  subtractRows(at, stride, count, size, slot, row);
  discardFromRows(at, stride, count, size, slot);
  set(diagonal + slot, get(diagonal + last));
  set(row + slot, get(row + last));
  set(row + last, 0);
  const appended = at + count * stride;
  let i: usize = 0;
  do {
    const entries = f64x2.mul(getPair(row + i), scale);
    setPair(appended + i, entries);
    setPair(diagonal + i, f64x2.sub(getPair(diagonal + i), square(entries)));
    i += 2;
  } while (i < last);
}

/** For each slot, the larger eigenvalue of the 2 × 2 problem on the leading eigenvector and it, over `largest`. */
export function growths(loadings: usize, size: usize, largest: f64, out: usize): void {
  const half = f64x2.splat((largest - 1) / 2);
  const inverse = f64x2.splat(1 / largest);
  let slot: usize = 0;
  do {
    const root = f64x2.sqrt(f64x2.add(square(half), square(getPair(loadings + slot))));
    setPair(out + slot, f64x2.mul(f64x2.add(f64x2.add(f64x2.splat(1), half), root), inverse));
    slot += 2;
  } while (slot < size);
}

/** Raises each slot's pressure to the least eigenvalue that the limit would allow with it, over its quotient for that. */
export function press(
  size: usize,
  squares: usize,
  diagonal: usize,
  growths: usize,
  allowedNow: f64,
  shift: f64,
  least: f64,
  pressures: usize,
): void {
  for (let slot: usize = 0; slot < size; slot += 2) {
    // The quotient is `own / length`.
    const length = f64x2.add(getPair(squares + slot), f64x2.splat(1));
    const own = addProduct(getPair(diagonal + slot), length, f64x2.splat(shift));
    const allowed = f64x2.mul(getPair(growths + slot), f64x2.splat(allowedNow));
    const possible = v128.and(f64x2.gt(own, f64x2.splat(0)), f64x2.le(allowed, f64x2.splat(least)));
    const pressure = v128.bitselect(f64x2.div(f64x2.mul(allowed, length), own), f64x2.splat(Infinity), possible);
    setPair(pressures + slot, f64x2.pmax(getPair(pressures + slot), pressure));
  }
}
