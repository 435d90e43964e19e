// With g the response's row of a tableau m, a pair of slots gains enough where m − gg′/gain is not positive definite on it.
import { diagonalPair, get, getPair, responsePair, rowStart, set, setPair, square } from './heap';

function indefinite(entries: v128, own: v128, scaled: v128, ownDiagonal: v128, diagonals: v128): v128 {
  return f64x2.ge(square(f64x2.sub(entries, f64x2.mul(own, scaled))), f64x2.mul(ownDiagonal, diagonals));
}

/** Whether adding some two slots to the regression would take at least `gain` off the residual. */
export function somePairGains(at: usize, size: usize, gain: f64, scratch: usize): bool {
  const scaled = scratch;
  const diagonals = scratch + ((size + 3) & ~1);
  const scale = f64x2.splat(1 / sqrt(gain));
  for (let slot: usize = 0; slot < size; slot += 2) {
    const own = f64x2.mul(responsePair(at, slot), scale);
    setPair(scaled + slot, own);
    setPair(diagonals + slot, f64x2.sub(diagonalPair(at, slot), square(own)));
  }
  for (let slot: usize = 1; slot < size; slot++) if (get(diagonals + slot) <= 0) return true;
  // No comparison holds of the response's slot, or of the padding.
  set(diagonals, NaN);
  set(diagonals + size, NaN);

  for (let slot: usize = 2; slot < size; slot += 2) {
    const upper = at + rowStart(slot);
    const lower = upper + slot + 2;
    const upperOwn = v128.load64_splat((scaled + slot) << 3);
    const lowerOwn = v128.load64_splat((scaled + slot + 1) << 3);
    const upperDiagonal = v128.load64_splat((diagonals + slot) << 3);
    const lowerDiagonal = v128.load64_splat((diagonals + slot + 1) << 3);
    let found = indefinite(v128.load64_splat((lower + slot) << 3), lowerOwn, upperOwn, lowerDiagonal, upperDiagonal);
    let i: usize = 0;
    do {
      const others = getPair(scaled + i);
      const otherDiagonals = getPair(diagonals + i);
      found = v128.or(found, indefinite(getPair(upper + i), upperOwn, others, upperDiagonal, otherDiagonals));
      found = v128.or(found, indefinite(getPair(lower + i), lowerOwn, others, lowerDiagonal, otherDiagonals));
      i += 2;
    } while (i < slot);
    if (v128.any_true(found)) return true;
  }
  return false;
}
