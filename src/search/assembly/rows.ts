// Blocks of rows with an entry for each slot: the coefficients of the candidates on the forced columns.
import { subtractProduct } from '../../numeric/assembly/vectors';
import { addScaled, get, getPair, set, setPair, square } from './heap';

/** Kernels that sum over rows take eight slots at a time, so their results need room for seven more. */
function setEight(at: usize, first: v128, second: v128, third: v128, fourth: v128): void {
  setPair(at, first);
  setPair(at + 2, second);
  setPair(at + 4, third);
  setPair(at + 6, fourth);
}

export function copyRows(at: usize, stride: usize, count: usize, size: usize, from: usize, fromStride: usize): void {
  for (const end = at + count * stride; at < end; at += stride, from += fromStride) {
    for (let i: usize = 0; i < size; i += 2) setPair(at + i, getPair(from + i));
  }
}

export function discardFromRows(at: usize, stride: usize, count: usize, size: usize, slot: usize): void {
  for (const end = at + count * stride; at < end; at += stride) set(at + slot, get(at + size - 1));
}

/**
 * Follows `eliminate`: removes the slot from each row, corrects the coefficients, and appends the slot's own row.
 * A row has no use for the response's slot, which holds the row's diagonal entry of the inverse in its place.
 */
export function regress(
  at: usize,
  stride: usize,
  count: usize,
  size: usize,
  slot: usize,
  row: usize,
  pivot: f64,
): void {
  const last = size - 1;
  const inverse = 1 / pivot;
  set(row, 0);
  for (const end = at + count * stride; at < end; at += stride) {
    const coefficient = get(at + slot);
    const factor = coefficient * inverse;
    const moved = get(at + last);
    const inflation = get(at) + coefficient * factor;
    inline.always(addScaled(at, -factor, row, last));
    set(at + slot, moved - factor * get(row + slot));
    set(at, inflation);
  }
  const inverses = f64x2.splat(inverse);
  for (let i: usize = 0; i < last; i += 2) setPair(at + i, f64x2.mul(getPair(row + i), inverses));
  set(at, inverse);
}

/** For each slot, the least residual variance, from `floor` up, at which adding it keeps every row's VIF within `cap`. */
export function leastResiduals(
  at: usize,
  stride: usize,
  count: usize,
  size: usize,
  cap: f64,
  floor: f64,
  out: usize,
  weights: usize,
): void {
  for (let row: usize = 0; row < count; row++) {
    const room = cap - get(at + row * stride);
    set(weights + row, room > 1e-100 ? 1 / room : 1e100);
  }
  for (let slot: usize = 0; slot < size; slot += 8) {
    let first = f64x2.splat(floor);
    let second = first;
    let third = first;
    let fourth = first;
    for (let row: usize = 0, from = (at + slot) << 3; row < count; row++, from += stride << 3) {
      const weight = v128.load64_splat((weights + row) << 3);
      first = f64x2.pmax(first, f64x2.mul(square(v128.load(from)), weight));
      second = f64x2.pmax(second, f64x2.mul(square(v128.load(from, 16)), weight));
      third = f64x2.pmax(third, f64x2.mul(square(v128.load(from, 32)), weight));
      fourth = f64x2.pmax(fourth, f64x2.mul(square(v128.load(from, 48)), weight));
    }
    setEight(out + slot, first, second, third, fourth);
  }
}

export function sumSquares(at: usize, stride: usize, count: usize, size: usize, out: usize): void {
  for (let slot: usize = 0; slot < size; slot += 8) {
    let first = f64x2.splat(0);
    let second = first;
    let third = first;
    let fourth = first;
    for (let row: usize = 0, from = (at + slot) << 3; row < count; row++, from += stride << 3) {
      first = f64x2.add(first, square(v128.load(from)));
      second = f64x2.add(second, square(v128.load(from, 16)));
      third = f64x2.add(third, square(v128.load(from, 32)));
      fourth = f64x2.add(fourth, square(v128.load(from, 48)));
    }
    setEight(out + slot, first, second, third, fourth);
  }
}

/** Takes from `out` each row times its own entry in the slot `own`. */
export function subtractRows(at: usize, stride: usize, count: usize, size: usize, own: usize, out: usize): void {
  for (let slot: usize = 0; slot < size; slot += 8) {
    let first = getPair(out + slot);
    let second = getPair(out + slot + 2);
    let third = getPair(out + slot + 4);
    let fourth = getPair(out + slot + 6);
    for (let row: usize = 0, from = (at + slot) << 3; row < count; row++, from += stride << 3) {
      const weight = v128.load64_splat(from + ((own - slot) << 3));
      first = subtractProduct(first, weight, v128.load(from));
      second = subtractProduct(second, weight, v128.load(from, 16));
      third = subtractProduct(third, weight, v128.load(from, 32));
      fourth = subtractProduct(fourth, weight, v128.load(from, 48));
    }
    setEight(out + slot, first, second, third, fourth);
  }
}

/**
 * `regress` for the rows of one factor, which are kept whitened: the factor's block of the inverse is the identity.
 * Returns how many times larger the block's determinant, the GVIF, has become.
 */
export function regressWhitened(
  at: usize,
  stride: usize,
  count: usize,
  size: usize,
  slot: usize,
  row: usize,
  pivot: f64,
  scratch: usize,
): f64 {
  const last = size - 1;
  const end = at + count * stride;
  let squares = 0.0;
  for (let level = at; level < end; level += stride) squares += get(level + slot) * get(level + slot);
  const growth = 1 + squares / pivot;
  const root = sqrt(growth);
  const weight = f64x2.splat(-1 - root);
  for (let i: usize = 0; i < size; i += 2) setPair(scratch + i, f64x2.mul(getPair(row + i), weight));
  // `row` has lost the slot already. The levels lose it here, and keep their coefficients on it in the response's.
  for (let level = at; level < end; level += stride) {
    set(level, get(level + slot));
    set(level + slot, get(level + last));
  }
  subtractRows(at, stride, count, last, 0, scratch);
  const scale = 1 / (pivot * root * (1 + root));
  for (let level = at; level < end; level += stride) inline.always(addScaled(level, get(level) * scale, scratch, last));
  return growth;
}
