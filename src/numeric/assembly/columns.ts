// Operations on `count` columns that lie `stride` numbers apart. Taking four at a time shares the loads of the vector.
// Weights are loaded as pairs and never negated, since V8 would redo any arithmetic on them on each turn of a loop.
import { addProduct, addScaled, at, dot, get, set, subtractProduct, total } from './vectors';

const fourWeights = memory.data(32, 16);

function dotFour(a: usize, b: usize, c: usize, d: usize, vector: usize, length: i32, result: usize): void {
  let first = f64x2.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  const end = at(0, length & ~1);
  for (let i: usize = 0; i < end; i += 16) {
    const v = v128.load(vector + i);
    first = addProduct(first, v, v128.load(a + i));
    second = addProduct(second, v, v128.load(b + i));
    third = addProduct(third, v, v128.load(c + i));
    fourth = addProduct(fourth, v, v128.load(d + i));
  }
  if (length & 1) {
    const v = v128.load64_zero(vector + end);
    first = addProduct(first, v, v128.load64_zero(a + end));
    second = addProduct(second, v, v128.load64_zero(b + end));
    third = addProduct(third, v, v128.load64_zero(c + end));
    fourth = addProduct(fourth, v, v128.load64_zero(d + end));
  }
  set(result, 0, total(first));
  set(result, 1, total(second));
  set(result, 2, total(third));
  set(result, 3, total(fourth));
}

/** result[j] = column j · vector */
export function dotEach(columns: usize, stride: i32, count: i32, vector: usize, length: i32, result: usize): void {
  for (; count >= 4; count -= 4, columns = at(columns, 4 * stride), result = at(result, 4)) {
    dotFour(columns, at(columns, stride), at(columns, 2 * stride), at(columns, 3 * stride), vector, length, result);
  }
  for (let j = 0; j < count; j++) set(result, j, dot(at(columns, j * stride), vector, length));
}

function subtractFromFour(a: usize, b: usize, c: usize, d: usize, vector: usize, length: i32, weights: usize): void {
  const first = v128.load64_splat(weights);
  const second = v128.load64_splat(weights, 8);
  const third = v128.load64_splat(weights, 16);
  const fourth = v128.load64_splat(weights, 24);
  const end = at(0, length & ~1);
  for (let i: usize = 0; i < end; i += 16) {
    const v = v128.load(vector + i);
    v128.store(a + i, subtractProduct(v128.load(a + i), first, v));
    v128.store(b + i, subtractProduct(v128.load(b + i), second, v));
    v128.store(c + i, subtractProduct(v128.load(c + i), third, v));
    v128.store(d + i, subtractProduct(v128.load(d + i), fourth, v));
  }
  if ((length & 1) === 0) return;
  for (let j = 0, last = a + end; j < 4; j++, last += b - a) {
    set(last, 0, get(last, 0) - get(weights, j) * get(vector + end, 0));
  }
}

export function reflectColumns(columns: usize, stride: i32, count: i32, reflector: usize, length: i32): void {
  for (; count >= 4; count -= 4, columns = at(columns, 4 * stride)) {
    const b = at(columns, stride);
    dotFour(columns, b, at(b, stride), at(b, 2 * stride), reflector, length, fourWeights);
    subtractFromFour(columns, b, at(b, stride), at(b, 2 * stride), reflector, length, fourWeights);
  }
  for (; count > 0; count--, columns = at(columns, stride)) {
    addScaled(columns, -dot(reflector, columns, length), reflector, length);
  }
}

/** target −= the sum of four columns, each times its weight. */
export function subtractFour(a: usize, b: usize, c: usize, d: usize, target: usize, length: i32, weights: usize): void {
  const first = v128.load64_splat(weights);
  const second = v128.load64_splat(weights, 8);
  const third = v128.load64_splat(weights, 16);
  const fourth = v128.load64_splat(weights, 24);
  const end = at(0, length & ~1);
  for (let i: usize = 0; i < end; i += 16) {
    const half = subtractProduct(
      subtractProduct(v128.load(target + i), fourth, v128.load(d + i)),
      third,
      v128.load(c + i),
    );
    v128.store(target + i, subtractProduct(subtractProduct(half, second, v128.load(b + i)), first, v128.load(a + i)));
  }
  if ((length & 1) === 0) return;
  const half = get(target + end, 0) - get(weights, 3) * get(d + end, 0) - get(weights, 2) * get(c + end, 0);
  set(target + end, 0, half - get(weights, 1) * get(b + end, 0) - get(weights, 0) * get(a + end, 0));
}

/** target −= Σ weights[j] × column j, from the last column, which is the smallest in a graded matrix. */
export function subtractEach(
  columns: usize,
  stride: i32,
  count: i32,
  weights: usize,
  target: usize,
  length: i32,
): void {
  for (; count >= 4; count -= 4) {
    const a = at(columns, (count - 4) * stride);
    subtractFour(a, at(a, stride), at(a, 2 * stride), at(a, 3 * stride), target, length, at(weights, count - 4));
  }
  for (let j = count - 1; j >= 0; j--) addScaled(target, -get(weights, j), at(columns, j * stride), length);
}
