// Vectors are addresses of 64-bit floats, and matrices are stored column after column.

export function at(vector: usize, index: i32): usize {
  return vector + ((<usize>index) << 3);
}

export function get(vector: usize, index: i32): f64 {
  return load<f64>(at(vector, index));
}

export function set(vector: usize, index: i32, value: f64): void {
  store<f64>(at(vector, index), value);
}

export function total(lanes: v128): f64 {
  return f64x2.extract_lane(lanes, 0) + f64x2.extract_lane(lanes, 1);
}

export function copy(target: usize, source: usize, length: i32): void {
  memory.copy(target, source, (<usize>length) << 3);
}

export function dot(a: usize, b: usize, length: i32): f64 {
  let first = f64x2.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (const end = at(a, length & ~7); a < end; a += 64, b += 64) {
    first = f64x2.add(first, f64x2.mul(v128.load(a), v128.load(b)));
    second = f64x2.add(second, f64x2.mul(v128.load(a, 16), v128.load(b, 16)));
    third = f64x2.add(third, f64x2.mul(v128.load(a, 32), v128.load(b, 32)));
    fourth = f64x2.add(fourth, f64x2.mul(v128.load(a, 48), v128.load(b, 48)));
  }
  let sum = total(f64x2.add(f64x2.add(first, second), f64x2.add(third, fourth)));
  for (let i = 0; i < (length & 7); i++) sum += get(a, i) * get(b, i);
  return sum;
}

/** target += factor × source */
export function addScaled(target: usize, factor: f64, source: usize, length: i32): void {
  const both = f64x2.splat(factor);
  for (const end = at(target, length & ~7); target < end; target += 64, source += 64) {
    v128.store(target, f64x2.add(v128.load(target), f64x2.mul(both, v128.load(source))));
    v128.store(target, f64x2.add(v128.load(target, 16), f64x2.mul(both, v128.load(source, 16))), 16);
    v128.store(target, f64x2.add(v128.load(target, 32), f64x2.mul(both, v128.load(source, 32))), 32);
    v128.store(target, f64x2.add(v128.load(target, 48), f64x2.mul(both, v128.load(source, 48))), 48);
  }
  for (let i = 0; i < (length & 7); i++) set(target, i, get(target, i) + factor * get(source, i));
}

/** (a, b) becomes (cos·a + sin·b, cos·b − sin·a). */
export function rotate(a: usize, b: usize, cos: f64, sin: f64, length: i32): void {
  const cosines = f64x2.splat(cos);
  const sines = f64x2.splat(sin);
  for (const end = at(a, length & ~3); a < end; a += 32, b += 32) {
    const x = v128.load(a);
    const y = v128.load(b);
    const nextX = v128.load(a, 16);
    const nextY = v128.load(b, 16);
    v128.store(a, f64x2.add(f64x2.mul(cosines, x), f64x2.mul(sines, y)));
    v128.store(b, f64x2.sub(f64x2.mul(cosines, y), f64x2.mul(sines, x)));
    v128.store(a, f64x2.add(f64x2.mul(cosines, nextX), f64x2.mul(sines, nextY)), 16);
    v128.store(b, f64x2.sub(f64x2.mul(cosines, nextY), f64x2.mul(sines, nextX)), 16);
  }
  for (let i = 0; i < (length & 3); i++) {
    const x = get(a, i);
    const y = get(b, i);
    set(a, i, cos * x + sin * y);
    set(b, i, cos * y - sin * x);
  }
}

/** Turns x into the v for which I − vv′ maps x onto the first axis, and returns where on that axis it lands. */
export function makeReflector(x: usize, length: i32): f64 {
  const squared = dot(x, x, length);
  const image = -copysign(sqrt(squared), get(x, 0));
  set(x, 0, get(x, 0) - image);
  // Near underflow, v would not be of the right length.
  const scale = squared > 1e-290 ? 1 / sqrt(-image * get(x, 0)) : 0;
  for (let i = 0; i < length; i++) set(x, i, get(x, i) * scale);
  return image;
}

export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

export function subtractProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.sub(sum, f64x2.mul(a, b));
}

/** How many entries there are down to the last that is not 0. */
export function heightOf(vector: usize, length: i32): i32 {
  while (length > 0 && get(vector, length - 1) === 0) length--;
  return length;
}
