// A strip is eight vectors side by side, row after row, so that each number of a triangle is loaded once for all eight.
import { addProduct, at, get, heightOf, set } from './vectors';

export const STRIP = 8;

/** One row of a strip. */
const sums = memory.data(64, 16);

/** Writes Σ weights[i] × row i, over the strip's first `count` rows, to `result`. */
function combineRows(strip: usize, weights: usize, count: i32, result: usize): void {
  let first = f64x2.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (const end = at(weights, count); weights < end; weights += 8, strip += 64) {
    const weight = v128.load64_splat(weights);
    first = addProduct(first, weight, v128.load(strip));
    second = addProduct(second, weight, v128.load(strip, 16));
    third = addProduct(third, weight, v128.load(strip, 32));
    fourth = addProduct(fourth, weight, v128.load(strip, 48));
  }
  v128.store(result, first);
  v128.store(result, second, 16);
  v128.store(result, third, 32);
  v128.store(result, fourth, 48);
}

/** Solves Lx = strip in place, for the rows `from` up to `to`; those before are 0. L's rows lie `stride` apart. */
export function solveStrip(lower: usize, stride: i32, from: i32, to: i32, strip: usize): void {
  for (let i = from; i < to; i++) {
    combineRows(at(strip, from * STRIP), at(lower, i * stride + from), i - from, sums);
    const pivot = v128.load64_splat(at(lower, i * stride + i));
    const x = at(strip, i * STRIP);
    for (let pair: usize = 0; pair < 64; pair += 16) {
      v128.store(x + pair, f64x2.div(f64x2.sub(v128.load(x + pair), v128.load(sums + pair)), pivot));
    }
  }
}

/** The eight columns of L⁻¹ that start at `first`. Those past `size` are 0. */
export function invertStrip(lower: usize, stride: i32, first: i32, size: i32, strip: usize): void {
  memory.fill(strip, 0, at(0, size * STRIP));
  for (let i = first; i < min(first + STRIP, size); i++) set(strip, i * STRIP + i - first, 1);
  solveStrip(lower, stride, first, size, strip);
}

export function putInStrip(strip: usize, place: i32, vector: usize, length: i32): void {
  for (let i = 0; i < length; i++) set(strip, i * STRIP + place, get(vector, i));
}

export function takeFromStrip(strip: usize, place: i32, vector: usize, length: i32): void {
  for (let i = 0; i < length; i++) set(vector, i, get(strip, i * STRIP + place));
}

/** The eight columns of the transposed inverse that start at `first`. */
export function inverseStrip(r: usize, rows: i32, size: i32, first: i32, result: usize, strip: usize): void {
  invertStrip(r, rows, first, size, strip);
  for (let j = first; j < min(first + STRIP, size); j++) takeFromStrip(strip, j - first, at(result, j * size), size);
}

/**
 * The eight rows of a′b that start at `first`, skipping the zeros at the foot of a's columns. Where they are the same
 * matrix, only those from the diagonal on are computed, and mirrored.
 */
export function crossStrip(
  a: usize,
  aColumns: i32,
  b: usize,
  bColumns: i32,
  rows: i32,
  first: i32,
  result: usize,
  strip: usize,
): void {
  const count = min(STRIP, aColumns - first);
  let height = 0;
  for (let place = 0; place < count; place++) height = max(height, heightOf(at(a, (first + place) * rows), rows));
  for (let place = 0; place < STRIP; place++)
    putInStrip(strip, place, at(a, (first + min(place, count - 1)) * rows), height);
  for (let j = a === b ? first : 0; j < bColumns; j++) {
    combineRows(strip, at(b, j * rows), height, sums);
    for (let place = 0; place < count; place++) {
      set(result, j * aColumns + first + place, get(sums, place));
      if (a === b) set(result, (first + place) * aColumns + j, get(sums, place));
    }
  }
}
