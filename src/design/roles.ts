import * as l10n from '@vscode/l10n';
import { type Mark, readCell } from '../table/cell';
import type { Layout } from '../table/layout';
import { MAX_CODED_COLUMNS, MAX_LEVELS } from '../table/limits';
import { BOOLEAN_SPELLINGS } from '../table/spellings';
import { type ColumnTally, isNumeric, rangeOf, type Tally, totalOf } from '../table/tally';
import type { Choices } from '../table/types';
import { whyOnlyLabels } from './labels';
import { markChooser } from './marks';

/** What a column is, and what part it plays. */
export interface Role {
  name: string;
  field: number;
  /** Absent for text. */
  mark?: Mark;
  /** Whether nothing in the file settles the mark. */
  isMarkInDoubt: boolean;
  /** A `spare` column could be a predictor, but the user has left it out. */
  part: 'predictor' | 'response' | 'constant' | 'spare' | 'unusable';
  reason?: string;
  missing: number;
}

/** True, false, yes and no are the same level in any case. */
export function levelKey(label: string): string {
  const lower = label.toLowerCase();
  return BOOLEAN_SPELLINGS.has(lower) ? lower : label;
}

export const countLevels = ({ labels }: ColumnTally) => new Set([...labels.keys()].map(levelKey)).size;

/** Beside + as a level, - is a level too, as in a factorial design. */
export const hasSignLevels = ({ labels, gaps }: ColumnTally) => labels.has('+') && gaps.has('-') && gaps.size === 1;

/** Ticket numbers and the like: many are words, and those are nearly all different. */
function whyNotNumbers({ labels, numbers, texts }: ColumnTally): string | undefined {
  const words = [...labels.keys()].filter((label) => /^[a-z]/i.test(label));
  if (words.length > 20 && texts * 10 > numbers) return l10n.t('It mixes numbers with many different words.');
}

function whyNotLevels(column: ColumnTally, rows: number): string | undefined {
  const present = rows - column.missing;
  const levels = countLevels(column);
  const dates = [...column.labels].filter(([label]) => readCell(label).kind === 'date');
  if (totalOf(new Map(dates)) * 2 > totalOf(column.labels)) return l10n.t('It holds dates or times.');
  if (levels === present && levels > 1) return l10n.t('It has different text in every row.');
  if (levels > MAX_LEVELS || (levels > 6 && levels * 2 > present) || (levels > 100 && levels * 5 > present)) {
    return l10n.t('It has too many different values to be a category.');
  }
}

export const constantReason = () => l10n.t('It has the same value in every row used.');

/** Decides every column's role from all that is known of the file. */
export function assignRoles(tally: Tally, layout: Layout, choices: Choices): Role[] {
  const chooseMark = markChooser(tally, layout.delimiter, choices.decimal);
  const [columns, exclude, categorical, numeric, keep] = (
    ['columns', 'exclude', 'categorical', 'numeric', 'keep'] as const
  ).map((list) => new Set(choices[list]));

  return layout.names.map((name, field): Role => {
    const column = tally.columns[field];
    const asNumbers = !categorical.has(name) && (numeric.has(name) || isNumeric(column));
    const missing = asNumbers ? tally.rows - column.count : hasSignLevels(column) ? 0 : column.missing;
    const base = { name, field, missing, ...(asNumbers ? chooseMark(column) : { isMarkInDoubt: false }) };
    if (name === choices.response) return { ...base, part: 'response' };

    const isAskedFor = [columns, categorical, numeric, keep].some((list) => list.has(name));
    let reason: string | undefined;
    if (missing === tally.rows) reason = l10n.t('It has no values.');
    else if (missing * 2 > tally.rows && !isAskedFor) reason = l10n.t('It is missing in over half of the rows.');
    else if (asNumbers)
      reason = isAskedFor ? undefined : (whyOnlyLabels(column, field, layout) ?? whyNotNumbers(column));
    else if (!categorical.has(name)) reason = whyNotLevels(column, tally.rows);
    if (reason) return { ...base, part: 'unusable', reason };

    if (exclude.has(name) || (choices.columns && !columns.has(name))) {
      return { ...base, part: 'spare', reason: l10n.t('You left it out.') };
    }
    const [low, high] = rangeOf(column);
    // Set aside before rows are dropped, so that its gaps cost nothing.
    if (asNumbers && low === high)
      return { ...base, part: missing ? 'unusable' : 'constant', reason: constantReason() };
    return { ...base, part: 'predictor' };
  });
}

export const maxLabelsOf = (name: string, choices: Choices) =>
  1 + (choices.categorical?.includes(name) ? MAX_CODED_COLUMNS : MAX_LEVELS + 8);
