import * as l10n from '@vscode/l10n';
import { readCell } from '../table/cell';
import type { Layout } from '../table/layout';
import { MAX_CODED_COLUMNS, MAX_MAGNITUDE, MIN_MAGNITUDE } from '../table/limits';
import { missingRule } from '../table/missing';
import type { Rules } from '../table/rules';
import { type ColumnTally, rangeOf, type Tally } from '../table/tally';
import type { Choices } from '../table/types';
import { countLevels, maxLabelsOf, type Role } from './roles';

/** What a pass over the file does. Plain data. */
export interface Plan {
  rules: Rules;
  /** The fields to put in the factor. A gap drops its row, except in a category, where it is a level. */
  fields: number[];
  /** A text column whose gaps drop rows too: the response. */
  strictField?: number;
  /** Text columns that are known to have too many words to be categories, so that most need no reading. */
  skimmed?: number[];
}

/** Up to this many coded columns, those left out are factored as well, so that bringing them back needs no read. */
const ROOM_FOR_SPARES = 400;

const isInUse = ({ part }: Role) => part === 'predictor' || part === 'response' || part === 'constant';

const codedCount = (roles: Role[], tally: Tally) =>
  roles.reduce((sum, { mark, field, missing }) => {
    return sum + (mark ? 1 : Math.max(1, countLevels(tally.columns[field]) - (missing ? 0 : 1)));
  }, 0);

/** Without roles, every column is read as numbers, which is enough to tell what it holds. */
export function rulesOf(layout: Layout, choices: Choices, roles?: Role[]): Rules {
  const { delimiter, titles, fullWidth, padShortRows, startsWithValue } = layout;
  const columns = layout.names.map((name, field) => ({
    mark: roles ? roles[field].mark : ('.' as const),
    maxLabels: maxLabelsOf(name, choices),
    missing: missingRule(name, choices.missing),
  }));
  return { delimiter, titles, fullWidth, padShortRows, startsWithValue, columns, skipRows: choices.skipRows ?? [] };
}

export function excessOf(roles: Role[], tally: Tally): string | undefined {
  const count = codedCount(roles.filter(isInUse), tally);
  if (count <= MAX_CODED_COLUMNS) return undefined;
  return l10n.t(
    'The analysis would have at least {0} columns once categories are coded, and the limit is {1}. Choose fewer columns.',
    count,
    MAX_CODED_COLUMNS,
  );
}

/** Why no factor can be made of these columns, if so. */
export function refusalOf(roles: Role[], tally: Tally): string | undefined {
  const inUse = roles.filter(isInUse);
  const response = inUse.find((role) => role.part === 'response');
  if (response && tally.rows > 0 && response.missing === tally.rows) {
    return l10n.t('The response "{0}" has no values.', response.name);
  }
  if (response && !response.mark && countLevels(tally.columns[response.field]) > 2) {
    return l10n.t(
      'The response "{0}" is text with more than two values. Choose a numeric column, or one with two values.',
      response.name,
    );
  }
  for (const { name, field, mark } of inUse) {
    const size = Math.max(...rangeOf(tally.columns[field]).map(Math.abs));
    if (mark && tally.columns[field].count > 0 && size > 0 && (size > MAX_MAGNITUDE || size < MIN_MAGNITUDE)) {
      return l10n.t('The values of "{0}" reach {1}, too large or small to square. Change its units.', name, size);
    }
  }
  return excessOf(roles, tally);
}

export function planOf(roles: Role[], tally: Tally, layout: Layout, choices: Choices): Plan {
  const rules = rulesOf(layout, choices, roles);
  if (refusalOf(roles, tally)) return { rules, fields: [] };
  const spares = roles.filter((role) => isInUse(role) || (role.part === 'spare' && !(role.mark && role.missing)));
  const hasRoom = codedCount(spares, tally) <= ROOM_FOR_SPARES && !refusalOf(spares.map(asPredictor), tally);
  const strict = roles.find((role) => role.part === 'response' && !role.mark && role.missing > 0);
  const fields = (hasRoom ? spares : roles.filter(isInUse)).map((role) => role.field);
  return { rules, fields, strictField: strict?.field };
}

const asPredictor = (role: Role): Role => ({ ...role, part: 'predictor' });

/** Titles serve only to spot the header among the rows. If no row can be taken for it, renaming a column needs no read. */
function isUntouchedBy({ titles, columns }: Rules, tally: Tally): boolean {
  const lacksTitle = ({ labels }: ColumnTally, field: number) =>
    labels.size < columns[field].maxLabels && !labels.has(titles[field]) && readCell(titles[field]).kind === 'text';
  return tally.headers === 0 && tally.columns.some(lacksTitle);
}

/** Whether a pass made under `done` has the columns that these roles need, over the same rows as `wanted` would. */
export function serves(done: Plan, wanted: Plan, roles: Role[], tally: Tally): boolean {
  const titles = isUntouchedBy(wanted.rules, tally) ? done.rules.titles : wanted.rules.titles;
  if (JSON.stringify(done.rules) !== JSON.stringify({ ...wanted.rules, titles })) return false;
  const isRefused = wanted.fields.length === 0 && roles.some(isInUse);
  if (isRefused) return true;
  const factored = new Set(done.fields);
  const suits = (role: Role) =>
    isInUse(role) ? factored.has(role.field) : !(factored.has(role.field) && role.mark && role.missing);
  return done.strictField === wanted.strictField && roles.every(suits);
}
