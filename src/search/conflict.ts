import type { Design } from '../design/design';
import { rising } from '../numeric/vector';
import { basisOfTerms, scaledVifs } from '../stats/inflation';
import { scoreSubset } from '../stats/subset';
import type { Limits } from '../stats/types';
import { LIMIT_SLACK } from './tolerances';
import type { Conflict } from './types';

/** Whether some terms are independent and within the limits, judged from the QR factor. */
export function withinLimits(design: Design, terms: number[], { maxVif, maxCond }: Limits): boolean {
  const largest = Math.max(1, ...scaledVifs(design, terms, basisOfTerms(design, terms)));
  if (largest === Infinity || largest > Math.min(maxVif, maxCond) * LIMIT_SLACK) return false;
  return maxCond === Infinity || scoreSubset(design, terms).conditionNumber <= maxCond * LIMIT_SLACK;
}

/**
 * Terms that break a limit together, though no fewer of them would. Those that come last in the list are the first
 * to be cleared. `needs` is for all the terms given.
 */
export function conflictAmong(design: Design, terms: number[], limits: Limits): Conflict | undefined {
  if (withinLimits(design, terms, limits)) return undefined;
  let suspects = terms;
  // Clearing many at a time takes about log n trials for each member of the conflict.
  for (let step = terms.length; step > 1; ) {
    step = Math.ceil(step / 2);
    for (let end = suspects.length; end > 0; end -= step) {
      const rest = [...suspects.slice(0, Math.max(0, end - step)), ...suspects.slice(end)];
      if (!withinLimits(design, rest, limits)) suspects = rest;
    }
  }
  const { maxVif, conditionNumber } = scoreSubset(design, terms);
  return {
    columns: rising(suspects).map((term) => design.terms[term].name),
    needs: { maxVif, maxCond: conditionNumber },
  };
}
