import * as l10n from '@vscode/l10n';
import { columnOf } from '../../numeric/matrix';
import type { Design } from '../design';
import { MOST_CODES, wordsOf } from '../labels';
import type { Survey } from '../survey';
import { asCategory, asNumeric, hasChosenKind, type Raise } from './raise';

const CATEGORY_NAME =
  /(^|[^a-z])(code|type|p?class|subclass|group|category|cat|kind|region|origin|zone|district|state|country|site|race|ethnicity|status|season|brand|occupation|treatment|id)$|コード|区分|種別|分類/i;
const AMOUNT_NAME =
  /(^|[^a-z])(n|num|number|count|age|years?|score|rating|qual|quality|cond|size|rank|level|dose|children)([^a-z]|$)|[^su]s$|数/i;

/** More columns than this that run over a few numbers are the items of a questionnaire. */
const MOST_RUNS = 4;

/** How often each value occurs, if they are a few whole numbers; otherwise empty. */
function countCodes(values: Float64Array): Map<number, number> {
  const codes = new Map<number, number>();
  for (const value of values) {
    codes.set(value, (codes.get(value) ?? 0) + 1);
    if (!Number.isInteger(value) || value < 0 || codes.size > MOST_CODES) return new Map();
  }
  return codes.size >= 3 && codes.size * 3 <= values.length ? codes : new Map();
}

/** Codes run up from 0 or 1. So do counts, but those tail off. */
function isRun(codes: Map<number, number>): boolean {
  const [values, counts] = [[...codes.keys()], [...codes.values()]];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return low <= 1 && high - low < Math.min(codes.size, 6) && Math.min(...counts) * 10 > Math.max(...counts);
}

const essence = (level: string) =>
  level
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+|\.$/g, '');

export function categoryDoubts({ layout, choices }: Survey, { terms, sample }: Design, raise: Raise) {
  const spanOf = (name: string) => layout.spans[layout.names.indexOf(name)];
  const few = terms
    .filter(({ levels }) => !levels)
    .map(({ name, columns }) => ({ name, codes: countCodes(columnOf(sample, columns[0])) }))
    .filter(({ codes }) => codes.size > 0);
  const runs = few.filter(({ name, codes }) => isRun(codes) && !AMOUNT_NAME.test(wordsOf(name)));
  for (const column of few) {
    const { name, codes } = column;
    const isLikely = CATEGORY_NAME.test(wordsOf(name)) || (runs.length <= MOST_RUNS && runs.includes(column));
    if (!isLikely || hasChosenKind(name, choices)) continue;
    const message = l10n.t(
      '"{0}" has only {1} whole values, which may be codes for categories. It was read as a number.',
      name,
      codes.size,
    );
    raise('integer-codes', name, spanOf(name), message, asCategory(name), asNumeric(name));
  }

  for (const { name, levels = [] } of terms) {
    const spellings = new Map<string, string>();
    // Single letters and genotypes such as Aa differ in case on purpose.
    const second = levels.find((level) => {
      if (spellings.has(essence(level))) return !/^(.)\1?$/.test(essence(level)) || level.length > 2;
      spellings.set(essence(level), level);
      return false;
    });
    if (second === undefined) continue;
    const message = l10n.t(
      '"{0}" and "{1}" in "{2}" were read as different levels.',
      `${spellings.get(essence(second))}`,
      second,
      name,
    );
    raise('similar-levels', name, spanOf(name), message, [
      l10n.t('Keep them apart'),
      { ignore: [`similar-levels:${name}`] },
    ]);
  }
}
