// Addresses count doubles. Every row starts at an even address and is padded to an even length.
// Inner loops are do-while: V8 moves the arithmetic that precedes any other kind of loop into it.
import { addProduct } from '../../numeric/assembly/vectors';

export function get(at: usize): f64 {
  return load<f64>(at << 3);
}

export function set(at: usize, value: f64): void {
  store<f64>(at << 3, value);
}

export function getPair(at: usize): v128 {
  return v128.load(at << 3);
}

export function setPair(at: usize, value: v128): void {
  v128.store(at << 3, value);
}

/** An entry of a list of 32-bit integers. */
export function entry(list: usize, index: usize): usize {
  return load<usize>((list << 3) + (index << 2));
}

export function setEntry(list: usize, index: usize, value: usize): void {
  store<usize>((list << 3) + (index << 2), value);
}

/** Where a row starts in a packed lower triangle. */
export function rowStart(row: usize): usize {
  return ((row + 1) * (row + 1)) >> 1;
}

/** A triangle's diagonal entries at an even slot and the next. */
export function diagonalPair(at: usize, slot: usize): v128 {
  const upper = at + rowStart(slot) + slot;
  return v128.load_lane<f64>((upper + slot + 3) << 3, v128.load64_zero(upper << 3), 1);
}

/** A triangle's entries in the response's column at an even slot and the next. */
export function responsePair(at: usize, slot: usize): v128 {
  const upper = at + rowStart(slot);
  return v128.load_lane<f64>((upper + slot + 2) << 3, v128.load64_zero(upper << 3), 1);
}

export function square(pair: v128): v128 {
  return f64x2.mul(pair, pair);
}

/** target += factor × source */
export function addScaled(target: usize, factor: f64, source: usize, length: usize): void {
  const factors = f64x2.splat(factor);
  const end = (target + length) << 3;
  let to = target << 3;
  let from = source << 3;
  do {
    v128.store(to, addProduct(v128.load(to), factors, v128.load(from)));
    to += 16;
    from += 16;
  } while (to < end);
}

/** The last slot before `end` whose value is above `floor`, or 0. */
export function lastAbove(values: usize, end: usize, floor: f64): usize {
  let slot = end - 1;
  while (slot > 0 && !(get(values + slot) > floor)) slot--;
  return slot;
}
