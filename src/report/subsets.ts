import type { Design } from '../design/design';
import { termNumbers } from '../search/request';
import { asLevels, splitLevels } from '../search/split-levels';
import { compareFits } from '../stats/compare-fits';
import { subDesign } from '../stats/sub-design';
import { scoreSubset } from '../stats/subset';

/** A subset that names a level, such as `League=N`, was chosen level by level. */
export const namesALevel = ({ terms }: Design, names: string[]) =>
  names.some((name) => !terms.some((term) => term.name === name));

const holding = (design: Design, names: string[]) => (namesALevel(design, names) ? splitLevels(design) : design);

export const designOfSubset = (design: Design, names: string[]) => subDesign(holding(design, names), names);

export const compareFitsByName = (design: Design, names: string[]) =>
  compareFits(design, names, holding(design, names));

export function scoreByName(whole: Design, names: string[]) {
  const design = holding(whole, names);
  return scoreSubset(design, termNumbers(design, design === whole ? names : asLevels(whole, names)));
}
