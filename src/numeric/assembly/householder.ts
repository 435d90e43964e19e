// Householder QR on a matrix stored by columns. Sizes are in bytes, and every run of numbers is a whole count of pairs.
import { addProduct } from './vectors';

/** Reflectors are applied this many at a time, so that each number that is loaded is used four times. */
const PANEL: usize = 4;
/** A squared length below this has lost its digits to underflow. */
const NEGLIGIBLE = 1e-290;

/** `size` is a whole count of fours here. */
function dot(a: usize, b: usize, size: usize): f64 {
  let even = f64x2.splat(0);
  let odd = even;
  for (let at: usize = 0; at < size; at += 32) {
    even = addProduct(even, v128.load(a + at), v128.load(b + at));
    odd = addProduct(odd, v128.load(a + at, 16), v128.load(b + at, 16));
  }
  const sum = f64x2.add(even, odd);
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}

/** A reflection is x + scale · (v·x) · v. */
function reflect(target: usize, v: usize, scale: f64, size: usize): void {
  const weight = f64x2.splat(scale * dot(v, target, size));
  for (let at: usize = 0; at < size; at += 32) {
    v128.store(target + at, addProduct(v128.load(target + at), weight, v128.load(v + at)));
    v128.store(target + at, addProduct(v128.load(target + at, 16), weight, v128.load(v + at, 16)), 16);
  }
}

/** Zeroes a column below its diagonal, writes the reflector that does so to `v`, and returns its scale. */
function eliminate(column: usize, diagonalAt: usize, v: usize, size: usize): f64 {
  const zero = f64x2.splat(0);
  for (let at: usize = 0; at < size; at += 16) v128.store(v + at, v128.load(column + at));
  for (let at: usize = 0; at < diagonalAt; at += 8) store<f64>(v + at, 0);
  for (let at = diagonalAt; at < 32; at += 8) store<f64>(column + at, 0);
  for (let at: usize = 32; at < size; at += 16) v128.store(column + at, zero);
  const squares = dot(v, v, size);
  if (squares < NEGLIGIBLE) return 0;
  const head = load<f64>(v + diagonalAt);
  const diagonal = head > 0 ? -sqrt(squares) : sqrt(squares);
  store<f64>(column + diagonalAt, diagonal);
  store<f64>(v + diagonalAt, head - diagonal);
  return 1 / (diagonal * (head - diagonal));
}

/** These pass between the loops below through memory, or V8 would work them out again on each turn of a loop. */
const weights = memory.data(64, 16);
const overlaps = memory.data(48, 16);

/** Each reflector's product with x, in the first lane of its weight, and with y, in the second. */
function weigh(x: usize, y: usize, v0: usize, size: usize): void {
  let x0 = f64x2.splat(0);
  let x1 = x0;
  let x2 = x0;
  let x3 = x0;
  let y0 = x0;
  let y1 = x0;
  let y2 = x0;
  let y3 = x0;
  const v1 = v0 + size;
  const v2 = v1 + size;
  const v3 = v2 + size;
  for (let at: usize = 0; at < size; at += 16) {
    const xs = v128.load(x + at);
    const ys = v128.load(y + at);
    let v = v128.load(v0 + at);
    x0 = addProduct(x0, v, xs);
    y0 = addProduct(y0, v, ys);
    v = v128.load(v1 + at);
    x1 = addProduct(x1, v, xs);
    y1 = addProduct(y1, v, ys);
    v = v128.load(v2 + at);
    x2 = addProduct(x2, v, xs);
    y2 = addProduct(y2, v, ys);
    v = v128.load(v3 + at);
    x3 = addProduct(x3, v, xs);
    y3 = addProduct(y3, v, ys);
  }
  v128.store(weights, totals(x0, y0));
  v128.store(weights, totals(x1, y1), 16);
  v128.store(weights, totals(x2, y2), 32);
  v128.store(weights, totals(x3, y3), 48);
}

function addWeighted(x: usize, y: usize, v0: usize, size: usize): void {
  const x0 = v128.load64_splat(weights);
  const y0 = v128.load64_splat(weights, 8);
  const x1 = v128.load64_splat(weights, 16);
  const y1 = v128.load64_splat(weights, 24);
  const x2 = v128.load64_splat(weights, 32);
  const y2 = v128.load64_splat(weights, 40);
  const x3 = v128.load64_splat(weights, 48);
  const y3 = v128.load64_splat(weights, 56);
  const v1 = v0 + size;
  const v2 = v1 + size;
  const v3 = v2 + size;
  for (let at: usize = 0; at < size; at += 16) {
    let v = v128.load(v0 + at);
    let xs = addProduct(v128.load(x + at), v, x0);
    let ys = addProduct(v128.load(y + at), v, y0);
    v = v128.load(v1 + at);
    xs = addProduct(xs, v, x1);
    ys = addProduct(ys, v, y1);
    v = v128.load(v2 + at);
    xs = addProduct(xs, v, x2);
    ys = addProduct(ys, v, y2);
    v = v128.load(v3 + at);
    v128.store(x + at, addProduct(xs, v, x3));
    v128.store(y + at, addProduct(ys, v, y3));
  }
}

/** Applies a panel's four reflectors to the columns from `first` up to `end`, two columns at a time. */
function reflectAll(first: usize, end: usize, stride: usize, scales: usize, v: usize, size: usize): void {
  // Each reflector meets a column that the earlier ones have changed; their overlaps account for that.
  for (let later: usize = 1, at = overlaps; later < PANEL; later++) {
    for (let earlier: usize = 0; earlier < later; earlier++, at += 8) {
      store<f64>(at, dot(v + later * size, v + earlier * size, size));
    }
  }
  for (let x = first; x < end; x += 2 * stride) {
    weigh(x, x + stride, v, size);
    for (let later: usize = 0, at = overlaps; later < PANEL; later++) {
      let weight = v128.load(weights + later * 16);
      for (let earlier: usize = 0; earlier < later; earlier++, at += 8) {
        weight = addProduct(weight, v128.load64_splat(at), v128.load(weights + earlier * 16));
      }
      v128.store(weights + later * 16, f64x2.mul(weight, v128.load64_splat(scales + later * 8)));
    }
    addWeighted(x, x + stride, v, size);
  }
}

function totals(a: v128, b: v128): v128 {
  return f64x2.add(v128.shuffle<f64>(a, b, 0, 2), v128.shuffle<f64>(a, b, 1, 3));
}

/**
 * Leaves R in place of the matrix, whose rows and columns are padded with zeros to multiples of four.
 * Zeros at the foot of the leading columns are never touched, so a matrix shaped like a staircase is cheap.
 * `scratch` has room for four columns and four numbers.
 */
export function triangularise(matrix: usize, stride: usize, rows: usize, columns: usize, scratch: usize): void {
  const reflectors = scratch + PANEL * 8;
  let depth: usize = 0;
  for (let first: usize = 0; first < min(rows, columns); first += PANEL) {
    depth = max(depth, first + PANEL);
    for (let column = first; column < first + PANEL; column++) {
      let foot = rows;
      while (foot > depth && load<f64>(matrix + column * stride + (foot - 1) * 8) === 0) foot--;
      depth = (foot + 3) & ~3;
    }
    const size = (depth - first) * 8;
    const corner = matrix + first * stride + first * 8;
    for (let index: usize = 0; index < PANEL; index++) {
      const column = corner + index * stride;
      for (let earlier: usize = 0; earlier < index; earlier++) {
        reflect(column, reflectors + earlier * size, load<f64>(scratch + earlier * 8), size);
      }
      store<f64>(scratch + index * 8, eliminate(column, index * 8, reflectors + index * size, size));
    }
    if (first + PANEL === columns) break;
    reflectAll(corner + PANEL * stride, matrix + columns * stride, stride, scratch, reflectors, size);
  }
}
