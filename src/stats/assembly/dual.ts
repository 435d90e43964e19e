// The elastic net where far more columns are active than there are rows. It solves for the residual r, since
// b = shrink(Z′r)/ridge: Newton's method on a convex, piecewise quadratic function, which ends once its signs hold.
import { dotEach } from '../../numeric/assembly/columns';
import { addScaled, at, copy, dot, get, set } from '../../numeric/assembly/vectors';
import { factorise, inverseTrace, rowOf, solveBackward, solveForward } from './cholesky';

const MOST_STEPS = 500;

let z: usize = 0;
let y: usize = 0;
let rows = 0;
let size = 0;
let lasso: f64 = 0;
let ridge: f64 = 0;
let residual: usize = 0;
let step: usize = 0;
/** Z′ times each of those two. */
let gradient: usize = 0;
let change: usize = 0;
/** 0 for a column that is not active. */
let signs: usize = 0;
/** The lower triangle of Σ zz′, and Σ sign·z, over the active columns. */
let outer: usize = 0;
let signed: usize = 0;

/** `work` holds 3·columns + height·(height + 3) numbers. Returns where the caller puts the first residual. */
export function startDual(matrix: usize, height: i32, columns: i32, response: usize, work: usize): usize {
  z = matrix;
  y = response;
  rows = height;
  size = columns;
  lasso = 0;
  gradient = work;
  change = at(work, size);
  signs = at(change, size);
  residual = at(signs, size);
  step = at(residual, rows);
  signed = at(step, rows);
  outer = at(signed, rows);
  memory.fill(work, 0, at(outer, rows * rows) - work);
  return residual;
}

function project(vector: usize, result: usize): void {
  dotEach(z, rows, size, vector, rows, result);
}

function shrink(value: f64): f64 {
  return copysign(max(0, abs(value) - lasso), value);
}

function takeSigns(): void {
  for (let j = 0; j < size; j++) {
    const sign = Math.sign(shrink(get(gradient, j)));
    const old = get(signs, j);
    if (sign === old) continue;
    const column = at(z, j * rows);
    set(signs, j, sign);
    addScaled(signed, sign - old, column, rows);
    for (let i = 0; i < rows; i++)
      addScaled(at(outer, i * rows), (abs(sign) - abs(old)) * get(column, i), column, i + 1);
  }
}

/** The step to the residual that these signs would give: (Σ zz′ + ridge·I)r = ridge·y + lasso·Σ sign·z. */
function aimStep(): void {
  for (let i = 0; i < rows; i++) {
    copy(rowOf(i), at(outer, i * rows), i);
    set(rowOf(i), i, get(outer, i * rows + i) + ridge);
    set(step, i, ridge * get(y, i) + lasso * get(signed, i));
  }
  factorise(rows, ridge, 0);
  solveForward(step, 0, rows);
  solveBackward(step, rows);
  addScaled(step, -1, residual, rows);
  project(step, change);
}

function signsHold(): bool {
  for (let j = 0; j < size; j++) {
    const value = get(gradient, j) + get(change, j);
    const sign = get(signs, j);
    if ((sign === 0 ? abs(value) - lasso : lasso - sign * value) > 1e-10 * lasso) return false;
  }
  return true;
}

/** The function's slope at this share of the step. */
function slopeAt(share: f64): f64 {
  let penalties: f64 = 0;
  for (let j = 0; j < size; j++) penalties += get(change, j) * shrink(get(gradient, j) + share * get(change, j));
  return dot(step, residual, rows) - dot(step, y, rows) + share * dot(step, step, rows) + penalties / ridge;
}

/** Just past the least value along the step, so that a sign changes. */
function bestShare(): f64 {
  let low: f64 = 0;
  let high: f64 = 1;
  for (let halving = 0; halving < 60 && high - low > high / 16; halving++) {
    const middle = (low + high) / 2;
    if (slopeAt(middle) < 0) low = middle;
    else high = middle;
  }
  return high;
}

/** Writes the coefficients. Returns whether it reached the optimum. */
export function solveDual(lassoPenalty: f64, ridgePenalty: f64, result: usize): bool {
  // The residual shrinks with the penalty, so this keeps the signs of the last solution to start from.
  const shrinkage = lasso > 0 ? lassoPenalty / lasso : 1;
  for (let i = 0; i < rows; i++) set(residual, i, shrinkage * get(residual, i));
  lasso = lassoPenalty;
  ridge = ridgePenalty;
  project(residual, gradient);
  let isOptimal = false;
  for (let steps = 0; steps < MOST_STEPS && !isOptimal; steps++) {
    takeSigns();
    aimStep();
    isOptimal = signsHold();
    const share = isOptimal ? 1.0 : bestShare();
    addScaled(residual, share, step, rows);
    addScaled(gradient, share, change, size);
  }
  for (let j = 0; j < size; j++) if (get(signs, j) !== 0) set(result, j, shrink(get(gradient, j)) / ridge);
  return isOptimal;
}

export function dualDegreesOfFreedom(): f64 {
  return <f64>rows - ridge * inverseTrace(rows);
}
