// The SVD of a bidiagonal matrix, by chasing its upper diagonal to zero with rotations.
import { at, get, rotate, set } from './vectors';

let columns = 0;
let diagonal: usize = 0;
let upper: usize = 0;
/** The right singular vectors so far; 0 where they are not wanted. */
let vectors: usize = 0;
let cos: f64 = 1;
let sin: f64 = 0;

/** Sets the rotation that takes (a, b) to (length, 0), and returns the length. */
function aim(a: f64, b: f64): f64 {
  const squared = a * a + b * b;
  const length = squared > 1e-290 ? sqrt(squared) : a;
  cos = squared > 1e-290 ? a / length : 1;
  sin = squared > 1e-290 ? b / length : 0;
  return length;
}

function turn(a: i32, b: i32): void {
  if (vectors) rotate(at(vectors, a * columns), at(vectors, b * columns), cos, sin, columns);
}

/** With a zero on the diagonal, its row, or its column if it is last, can be emptied outright. */
function splitAt(zero: i32, first: i32, last: i32): void {
  const step = zero < last ? 1 : -1;
  const edge = zero < last ? zero : zero - 1;
  let stray = get(upper, edge);
  set(upper, edge, 0);
  set(diagonal, zero, 0);
  for (let k = zero + step; k >= first && k <= last; k += step) {
    set(diagonal, k, aim(get(diagonal, k), stray));
    if (step < 0) turn(k, zero);
    const next = step > 0 ? k : k - 1;
    if (next < first || next >= last) break;
    stray = -sin * get(upper, next);
    set(upper, next, cos * get(upper, next));
  }
}

/** One implicit QR step on an unbroken block, with Wilkinson's shift. */
function chase(first: i32, last: i32): void {
  const before = get(diagonal, last - 1);
  const link = get(upper, last - 1);
  const earlier = last - 1 > first ? get(upper, last - 2) : 0;
  const corner = get(diagonal, last) * get(diagonal, last) + link * link;
  const half = (before * before + earlier * earlier - corner) / 2;
  const coupling = before * link;
  const root = half + copysign(sqrt(half * half + coupling * coupling), half);
  const shift = root === 0 ? corner : corner - (coupling * coupling) / root;
  let lead = get(diagonal, first) * get(diagonal, first) - shift;
  let bulge = get(diagonal, first) * get(upper, first);
  for (let k = first; k < last; k++) {
    const length = aim(lead, bulge);
    if (k > first) set(upper, k - 1, length);
    turn(k, k + 1);
    const own = cos * get(diagonal, k) + sin * get(upper, k);
    const beside = cos * get(upper, k) - sin * get(diagonal, k);
    const next = cos * get(diagonal, k + 1);
    set(diagonal, k, aim(own, sin * get(diagonal, k + 1)));
    lead = cos * beside + sin * next;
    set(diagonal, k + 1, cos * next - sin * beside);
    bulge = sin * get(upper, k + 1);
    set(upper, k + 1, cos * get(upper, k + 1));
  }
  set(upper, last - 1, lead);
}

function negligible(value: f64, beside: f64): bool {
  return abs(value) <= f64.EPSILON * beside + 1e-60;
}

/**
 * For entries of at most 1. The values replace the diagonal, signed and unsorted, and the rotations from the right
 * are applied to the columns of `v`. Returns whether it converged.
 */
export function diagonalise(values: usize, beside: usize, size: i32, v: usize): bool {
  columns = size;
  diagonal = values;
  upper = beside;
  vectors = v;
  let last = columns - 1;
  for (let steps = 0; last > 0 && steps < 100 * columns; steps++) {
    let first = last;
    while (first > 0 && !negligible(get(upper, first - 1), abs(get(diagonal, first - 1)) + abs(get(diagonal, first))))
      first--;
    if (first > 0) set(upper, first - 1, 0);
    if (first === last) {
      last--;
      continue;
    }
    let zero = last;
    while (
      zero >= first &&
      !negligible(get(diagonal, zero), abs(get(upper, zero)) + (zero > first ? abs(get(upper, zero - 1)) : 0))
    )
      zero--;
    if (zero >= first) splitAt(zero, first, last);
    else chase(first, last);
  }
  return last <= 0;
}
