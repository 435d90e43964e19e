// Which candidate to branch on: the one for which dropping costs much, and keeping rules out much.
// The powers are those that gave the smallest trees over a range of tables and limits.
import { diagonalPair, get, getPair, responsePair, setPair, square } from './heap';

/** As shares of the gap. They let a candidate that costs or gains nothing be branched on for its collinearity alone. */
const LEAST_COST = 0.015;
const LEAST_GAIN = 0.1;
/** The weight of a candidate that the others determine exactly. */
const DEPENDENT = 1e6;

/** `growths` has how many times each slot would raise the largest eigenvalue, or is 0 where that has no limit. */
export function bestBranch(
  residuals: usize,
  size: usize,
  gap: f64,
  costs: usize,
  vifs: usize,
  pressures: usize,
  growths: usize,
  merits: usize,
): usize {
  const dependent = f64x2.splat(DEPENDENT);
  for (let slot: usize = 0; slot < size; slot += 2) {
    const cost = f64x2.add(getPair(costs + slot), f64x2.splat(LEAST_COST * gap));
    const explained = f64x2.div(square(responsePair(residuals, slot)), diagonalPair(residuals, slot));
    const gain = f64x2.add(explained, f64x2.splat(LEAST_GAIN * gap));
    const vif = getPair(vifs + slot);
    const pressure = square(getPair(pressures + slot));
    let rulingOut = f64x2.mul(square(pressure), f64x2.pmin(square(vif), dependent));
    if (growths) {
      const growth = f64x2.sub(f64x2.mul(getPair(growths + slot), f64x2.splat(6)), f64x2.splat(5));
      rulingOut = f64x2.mul(f64x2.mul(pressure, f64x2.pmin(vif, dependent)), square(square(growth)));
    }
    setPair(merits + slot, f64x2.mul(f64x2.mul(square(square(cost)), gain), rulingOut));
  }
  let best: usize = 1;
  let most = -1.0;
  for (let slot: usize = 1; slot < size; slot++) {
    if (!(get(merits + slot) > most)) continue;
    most = get(merits + slot);
    best = slot;
  }
  return best;
}
