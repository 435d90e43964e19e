import type { SubsetScore, TermDiagnosis } from '../stats/types';

/** A longer bar is cut short, so that those near the limit stay readable. */
const LARGEST_TO_SCALE = 1e5;

export interface Bar {
  name: string;
  vif: number;
  /** Its VIF in the subset, if it is in the subset. */
  after?: number;
}

/** The largest value that an axis must show to scale: of the bars, and the limit. */
export const largestToScale = (bars: Bar[], limit: number) =>
  Math.max(limit < Infinity ? limit : 1, ...bars.map(({ vif }) => vif).filter((vif) => vif <= LARGEST_TO_SCALE));

/** Past this many, bars that are all infinite say nothing. */
const MOST_INFINITE_BARS = 12;

export const allInfinite = (terms: TermDiagnosis[]) =>
  terms.length > MOST_INFINITE_BARS && terms.every(({ scaledVif }) => scaledVif === Infinity);

const worstFirst = (bars: Bar[]) => bars.sort((a, b) => b.vif - a.vif || 0);

export function barsOfTerms(terms: TermDiagnosis[], subset?: SubsetScore) {
  const after = new Map(subset?.selected.map((name, index) => [name, subset.vifs[index]]));
  return worstFirst(terms.map(({ name, scaledVif }) => ({ name, vif: scaledVif, after: after.get(name) })));
}

export const barsOfSubset = (subset?: SubsetScore) =>
  worstFirst(subset?.selected.map((name, index) => ({ name, vif: subset.vifs[index] })) ?? []);
