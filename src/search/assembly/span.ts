// What a swept tableau says of each slot. A member of the basis has −VIF on the diagonal, and a spare about 0.
import { diagonalPair, get, getPair, responsePair, rowStart, set, setEntry, setPair, square } from './heap';
import { readRow } from './triangle';

/** A smaller coefficient does not count as a part in a dependency. */
const FAINT = 1e-6;

function isSpare(at: usize, slot: usize): bool {
  return get(at + rowStart(slot) + slot) > -0.5;
}

/** The most that the spares could still explain, with coefficients no larger than their reaches. */
export function spareGains(at: usize, size: usize, reaches: usize, rounding: f64): f64 {
  let gains = 0.0;
  for (let slot: usize = 1; slot < size; slot++) {
    if (isSpare(at, slot)) gains += 2 * get(reaches + slot) * max(0, abs(get(at + rowStart(slot))) - rounding);
  }
  return gains;
}

/** Each slot's VIF, and how much dropping it would add to the residual, where there are no spares. */
export function dropCosts(at: usize, size: usize, costs: usize, vifs: usize): void {
  for (let slot: usize = 0; slot < size; slot += 2) {
    const pair = f64x2.neg(diagonalPair(at, slot));
    setPair(vifs + slot, pair);
    setPair(costs + slot, f64x2.div(square(responsePair(at, slot)), pair));
  }
}

/** Corrects `dropCosts` for the spares, which can stand in for a dropped slot. A dependent slot's VIF becomes `huge`. */
export function allowForSpares(
  at: usize,
  size: usize,
  reaches: usize,
  rounding: f64,
  huge: f64,
  costs: usize,
  vifs: usize,
  scratch: usize,
): void {
  const zero = f64x2.splat(0);
  const slopes = scratch;
  const row = scratch + ((size + 3) & ~1);
  for (let slot: usize = 0; slot < size; slot += 2) {
    setPair(slopes + slot, f64x2.abs(f64x2.div(responsePair(at, slot), getPair(vifs + slot))));
  }
  for (let spare: usize = 1; spare < size; spare++) {
    if (!isSpare(at, spare)) continue;
    readRow(at, size, spare, row);
    const reach = v128.load64_splat((reaches + spare) << 3);
    for (let slot: usize = 0; slot < size; slot += 2) {
      const weight = f64x2.abs(getPair(row + slot));
      const excess = f64x2.pmax(zero, f64x2.sub(weight, f64x2.splat(rounding)));
      const relief = f64x2.mul(f64x2.mul(f64x2.add(reach, reach), excess), getPair(slopes + slot));
      // With 0 first, `pmax` also clears the NaN of another spare's slot.
      setPair(costs + slot, f64x2.pmax(zero, f64x2.sub(getPair(costs + slot), relief)));
      const involved = f64x2.gt(weight, f64x2.splat(FAINT));
      setPair(vifs + slot, v128.bitselect(f64x2.splat(huge), getPair(vifs + slot), involved));
    }
    set(costs + spare, 0);
    set(vifs + spare, huge);
  }
}

/** Lists the response's slot, the spares and the slots with a pressure above 1, and counts them. */
export function listBlocked(at: usize, size: usize, pressures: usize, list: usize): usize {
  let count: usize = 1;
  setEntry(list, 0, 0);
  for (let slot: usize = 1; slot < size; slot++) {
    setEntry(list, count, slot);
    count += usize(get(pressures + slot) > 1) | usize(isSpare(at, slot));
  }
  return count;
}
