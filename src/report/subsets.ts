import type { Design } from '../design/design';
import { termNumbers } from '../search/request';
import { splitLevels } from '../search/split-levels';
import { compareFits } from '../stats/compare-fits';
import { subDesign } from '../stats/sub-design';
import { scoreSubset } from '../stats/subset';

/** A subset that names a level, such as `League=N`, was chosen level by level. */
const holding = (design: Design, names: string[]) =>
  names.every((name) => design.terms.some((term) => term.name === name)) ? design : splitLevels(design);

export const designOfSubset = (design: Design, names: string[]) => subDesign(holding(design, names), names);

export const compareFitsByName = (design: Design, names: string[]) =>
  compareFits(design, names, holding(design, names));

export function scoreByName(whole: Design, names: string[]) {
  const design = holding(whole, names);
  // A factor that is named whole beside another's levels stands for the levels that code it.
  const levelsOf = (name: string) =>
    whole.terms.find((term) => term.name === name)?.columns.map((column) => whole.names[column]) ?? name;
  return scoreSubset(design, termNumbers(design, design === whole ? names : names.flatMap(levelsOf)));
}
