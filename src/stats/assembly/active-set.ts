// The elastic net by an active-set method: minimises b′(G + ridge·I)b/2 − c′b + lasso·‖b‖₁.
// It solves the active equations exactly, so that, unlike coordinate descent, it is not slowed by collinearity.
import { dotEach, subtractFour } from '../../numeric/assembly/columns';
import { crossStrip, STRIP } from '../../numeric/assembly/strip';
import { addScaled, at, copy, dot, get, heightOf, set } from '../../numeric/assembly/vectors';
import {
  factorise,
  finishRow,
  inverseTrace,
  openFactor,
  removeRow,
  rowOf,
  solveBackward,
  solveForward,
} from './cholesky';
import { dualDegreesOfFreedom, solveDual, startDual } from './dual';

/** A column that depends on the active ones gets a tiny pivot, and so moves until it has replaced one of them. */
const LEAST_PIVOT = 1e-14;

let z: usize = 0;
let y: usize = 0;
let responseLength: f64 = 0;
let rows = 0;
let isDual = false;
/** G = Z′Z. Of a wide table, few columns are needed, so each is computed when it is first active. */
let gram: usize = 0;
let known: usize = 0;
let covariances: usize = 0;
let lengths: usize = 0;
/** Of each column of Z, down to the zeros at its foot. */
let heights: usize = 0;
let residual: usize = 0;
let size = 0;
let ridge: f64 = 0;
let lasso: f64 = 0;
/** The active columns, with their signs and coefficients, in the order of the factor's rows. */
let count = 0;
let active: usize = 0;
let signs: usize = 0;
let slopes: usize = 0;
let direction: usize = 0;
/** As it was when last worked out, but 0 for a column that has been active since. */
let gradient: usize = 0;
/** The place of the coefficient that the last move brought to 0; −1 for none. */
let blocker = -1;

function columnAt(place: i32): i32 {
  return <i32>get(active, place);
}

function productsOf(column: i32): usize {
  const products = at(gram, column * size);
  if (!get(known, column)) dotEach(z, rows, size, at(z, column * rows), <i32>get(heights, column), products);
  set(known, column, 1);
  return products;
}

/** Writes a column's row of G + ridge·I, after the first `place` active ones. */
function writeRow(column: i32, place: i32): void {
  const row = rowOf(place);
  const products = productsOf(column);
  for (let i = 0; i < place; i++) set(row, i, get(products, columnAt(i)));
  set(row, place, get(products, column) + ridge);
}

function activeProducts(place: i32): usize {
  return at(gram, columnAt(place) * size);
}

/** Goes along `direction` as far as `most`, or until a coefficient reaches 0 and leaves. Returns how far it went. */
function move(most: f64): f64 {
  let step = most;
  blocker = -1;
  for (let i = 0; i < count; i++) {
    if (get(direction, i) * get(signs, i) >= 0) continue;
    const reach = max(0, -get(slopes, i) / get(direction, i));
    if (reach >= step) continue;
    step = reach;
    blocker = i;
  }
  addScaled(slopes, step, direction, count);
  if (blocker < 0) return step;
  removeRow(blocker, count--);
  copy(at(active, blocker), at(active, blocker + 1), count - blocker);
  copy(at(signs, blocker), at(signs, blocker + 1), count - blocker);
  copy(at(slopes, blocker), at(slopes, blocker + 1), count - blocker);
  return step;
}

/** Makes the active coefficients optimal for the present penalty. */
function settle(): void {
  do {
    for (let i = 0; i < count; i++) set(direction, i, get(covariances, columnAt(i)) - lasso * get(signs, i));
    solveForward(direction, 0, count);
    solveBackward(direction, count);
    addScaled(direction, -1, slopes, count);
    move(1);
  } while (blocker >= 0);
}

/** Grows a column's coefficient, keeping the active ones optimal, until its excess gradient is used up. */
function enter(column: i32, sign: f64, excess: f64): void {
  let slope: f64 = 0;
  do {
    writeRow(column, count);
    const pivot = finishRow(count, 0, 0, LEAST_PIVOT);
    for (let i = 0; i < count; i++) set(direction, i, -sign * get(rowOf(count), i));
    solveBackward(direction, count);
    const step = move(excess / pivot);
    slope += sign * step;
    excess = max(0, excess - step * pivot);
  } while (blocker >= 0);
  set(active, count, column);
  set(signs, count, sign);
  set(slopes, count++, slope);
}

function renewGradient(): void {
  copy(gradient, covariances, size);
  let i = 0;
  for (; i + 4 <= count; i += 4) {
    subtractFour(
      activeProducts(i),
      activeProducts(i + 1),
      activeProducts(i + 2),
      activeProducts(i + 3),
      gradient,
      size,
      at(slopes, i),
    );
  }
  for (; i < count; i++) addScaled(gradient, -get(slopes, i), activeProducts(i), size);
  for (i = 0; i < count; i++) set(gradient, columnAt(i), 0);
}

function excessOf(column: i32): f64 {
  return abs(get(gradient, column)) - lasso * (1 + 1e-10);
}

/** The column whose gradient most exceeds the penalty; −1 for none. */
function strongest(precision: f64): i32 {
  let best = -1;
  let most = precision;
  for (let column = 0; column < size; column++) {
    if (excessOf(column) <= 0) continue;
    const merit = excessOf(column) / get(lengths, column);
    // Of two copies of a column, the first is taken.
    if (merit <= most * (1 + 1e-9)) continue;
    best = column;
    most = merit;
  }
  return best;
}

/** Renews one column's gradient, and tells whether at least half of its excess is left. */
function stillPulls(column: i32): bool {
  const before = excessOf(column);
  let pull = get(covariances, column);
  for (let i = 0; i < count; i++) pull -= get(slopes, i) * get(activeProducts(i), column);
  set(gradient, column, pull);
  return excessOf(column) >= before / 2;
}

/** Lets a column in. An old gradient will often do to choose it. Returns false when there is none: the optimum. */
function admit(): bool {
  // An excess below this is the rounding error of the gradient.
  let precision = 1e-14 * responseLength;
  for (let i = 0; i < count; i++) precision += 4 * f64.EPSILON * abs(get(slopes, i)) * get(lengths, columnAt(i));
  let best = strongest(precision);
  if (best < 0 || !stillPulls(best)) {
    renewGradient();
    best = strongest(precision);
    if (best < 0) return false;
  }
  enter(best, copysign<f64>(1, get(gradient, best)), abs(get(gradient, best)) - lasso);
  set(gradient, best, 0);
  return true;
}

/** `work` holds columns·(2·columns + 16) + 9·height numbers. Each solution starts from the last, and the first from 0. */
export function start(matrix: usize, height: i32, columns: i32, response: usize, target: usize, work: usize): void {
  y = response;
  responseLength = sqrt(dot(y, y, height));
  isDual = false;
  z = matrix;
  rows = height;
  covariances = target;
  size = columns;
  count = 0;
  ridge = 0;
  active = work;
  signs = at(active, size);
  slopes = at(signs, size);
  direction = at(slopes, size);
  gradient = at(direction, size);
  known = at(gradient, size);
  lengths = at(known, size);
  heights = at(lengths, size);
  residual = at(heights, size);
  const strip = at(residual, rows);
  gram = at(strip, STRIP * rows);
  openFactor(at(gram, size * size), size);
  copy(gradient, covariances, size);
  for (let first = 0; size <= rows && first < size; first += STRIP)
    crossStrip(z, size, z, size, rows, first, gram, strip);
  for (let j = 0; j < size; j++) {
    const column = at(z, j * rows);
    set(known, j, size <= rows ? 1 : 0);
    set(heights, j, heightOf(column, rows));
    set(lengths, j, sqrt(dot(column, column, rows)));
  }
}

/** From here on, equations in the rows are fewer than those in the active columns. */
function isCrowded(): bool {
  return ridge > 0 && 2 * count > 3 * rows + 8;
}

/** The products of columns are not needed again, and so make room. */
function turnDual(): void {
  isDual = true;
  const first = startDual(z, rows, size, y, gram);
  copy(first, y, rows);
  for (let i = 0; i < count; i++) addScaled(first, -get(slopes, i), at(z, columnAt(i) * rows), rows);
}

function solvePrimal(ridgePenalty: f64, result: usize): bool {
  if (ridge !== ridgePenalty) {
    ridge = ridgePenalty;
    for (let place = 0; place < count; place++) writeRow(columnAt(place), place);
    factorise(count, 0, LEAST_PIVOT);
  }
  settle();
  let steps = 20 * size + 100;
  while (steps > 0 && !isCrowded() && admit()) steps--;
  if (isCrowded()) {
    turnDual();
    return solveDual(lasso, ridge, result);
  }
  for (let i = 0; i < count; i++) set(result, columnAt(i), get(slopes, i));
  return steps > 0;
}

/** Writes the coefficients. Returns whether it reached the optimum. */
export function solve(lassoPenalty: f64, ridgePenalty: f64, result: usize): bool {
  lasso = lassoPenalty;
  memory.fill(result, 0, at(0, size));
  if (!(isDual ? solveDual(lasso, ridgePenalty, result) : solvePrimal(ridgePenalty, result))) return false;
  // At the optimum, fitted·residual = lasso·‖b‖₁ + ridge·‖b‖². Taken from Z, this shows if G lost too many digits.
  let imbalance: f64 = 0;
  copy(residual, y, rows);
  for (let j = 0; j < size; j++) {
    const slope = get(result, j);
    if (slope === 0) continue;
    addScaled(residual, -slope, at(z, j * rows), <i32>get(heights, j));
    imbalance += lasso * abs(slope) + ridgePenalty * slope * slope;
  }
  return abs(imbalance + squaredResidual() - dot(y, residual, rows)) <= 1e-4 * responseLength * responseLength;
}

/** Of the last solution. */
export function squaredResidual(): f64 {
  return dot(residual, residual, rows);
}

/** The trace of the hat matrix of the last solution. */
export function degreesOfFreedom(): f64 {
  if (isDual) return dualDegreesOfFreedom();
  return ridge > 0 ? <f64>count - ridge * inverseTrace(count) : <f64>count;
}
