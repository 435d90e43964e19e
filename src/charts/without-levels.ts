import type { Correlations } from '../stats/types';

/** More levels than this would crowd out the numeric columns, so they start hidden. */
const MOST_LEVELS = 12;

/** Whether a map still has a pair to show without the levels, and whether it starts so. */
export function levelChoice(all: Correlations) {
  const numeric = withoutLevels(all);
  const levels = numeric.names.length > 1 ? all.names.length - numeric.names.length : 0;
  return { numeric, canHide: levels > 0, startsHidden: levels > MOST_LEVELS };
}

/** The correlations among the columns that are not levels of a factor, in the same order. */
export function withoutLevels({ names, terms, values }: Correlations): Correlations {
  const kept = [...names.keys()].filter((index) => names[index] === terms[index]);
  const among = new Float32Array(kept.length ** 2);
  for (const [row, from] of kept.entries())
    for (const [column, to] of kept.entries()) among[row * kept.length + column] = values[from * names.length + to];
  const keptNames = kept.map((index) => names[index]);
  return { names: keptNames, terms: keptNames, values: among };
}
