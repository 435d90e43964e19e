import * as l10n from '@vscode/l10n';
import { readCell } from '../../table/cell';
import { inColumn } from '../../table/missing';
import { TOTAL } from '../../table/spellings';
import { totalOf } from '../../table/tally';
import { keyOf, rowAt } from '../locate';
import { doubtfulSign, otherMark } from '../marks';
import type { Role } from '../roles';
import type { Survey } from '../survey';
import { asCategory, asNumeric, type Fix, hasChosenKind, listed, type Raise } from './raise';

/** Finding a cell means loading its piece, so only this many stray words are pointed at; the rest, at their header. */
const MOST_LOCATED = 20;

/** If the first stray words are all on one line, it gets one doubt in place of one for each, and is returned. */
function lineOfWords(survey: Survey, roles: Role[], raise: Raise): number | undefined {
  const isSettled = (name: string) =>
    hasChosenKind(name, survey.choices) || survey.choices.ignore?.includes(`stray-word:${name}`);
  const used = roles.filter(({ name, part }) => part !== 'unusable' && !isSettled(name));
  const lines = new Set(used.map(({ field }) => [...survey.whole.tally.columns[field].labels.values()][0]?.line));
  const [line] = lines;
  if (used.length < 2 || lines.size > 1 || line === undefined) return undefined;
  const message = l10n.t(
    'Line {0} has words in every numeric column, which were read as missing. If it starts a second table, save that in a file of its own.',
    line + 1,
  );
  const leaveOut: Fix = [l10n.t('Leave such rows out'), { skipRows: [keyOf(survey, line)] }];
  raise('stray-word', '', rowAt(survey, line).whole, message, leaveOut);
  return line;
}

function strayWords(survey: Survey, roles: Role[], raise: Raise) {
  const { layout, choices, whole } = survey;
  const { columns, rows } = whole.tally;
  const raised = lineOfWords(survey, roles, raise);
  const affected = roles.filter(({ name, field, part, missing }) => {
    return (
      columns[field].labels.size > 0 && !hasChosenKind(name, choices) && (part !== 'unusable' || missing * 2 > rows)
    );
  });
  for (const [index, { name, field, missing: lost }] of affected.entries()) {
    const { labels, gaps } = columns[field];
    const words = [...labels.keys()].filter((word) => !TOTAL.test(word) && labels.get(word)?.line !== raised);
    if (words.length === 0) continue;
    const line = labels.get(words[0])?.line ?? 0;
    const message = l10n.t(
      '"{0}" on line {1} is not a number, but "{2}" is a numeric column. Such cells were read as missing: {3}.',
      words[0].slice(0, 60),
      line + 1,
      name,
      lost - totalOf(gaps),
    );
    const span = index < MOST_LOCATED ? rowAt(survey, line).spanOf(field) : layout.spans[field];
    const isLevel = (word: string) => survey.roles.some((role) => !role.mark && columns[role.field].labels.has(word));
    // A number among the spellings of missing would take the cells of the same value with it.
    const canList = words.length <= 5 && words.every((word) => readCell(word).kind !== 'number');
    const accept = canList
      ? { missing: words.map((word) => (isLevel(word) ? inColumn(name, word) : word)) }
      : { ignore: [`stray-word:${name}`] };
    const shown = listed(words.map((word) => word.slice(0, 20)));
    raise('stray-word', name, span, message, [l10n.t('Treat {0} as missing', shown), accept], asCategory(name));
  }
}

function doubtfulMarks({ layout, whole }: Survey, roles: Role[], raise: Raise) {
  const doubtful = roles.filter((role) => role.isMarkInDoubt);
  if (doubtful.length === 0) return;
  const { field, mark } = doubtful[0];
  const written = doubtfulSign(whole.tally.columns[field]);
  const names = listed(doubtful.map(({ name }) => name));
  const message =
    mark === written
      ? l10n.t('Numbers such as 1{0}234 in {1} could be read either way. They were read as decimals.', written, names)
      : l10n.t('Numbers such as 1{0}234 in {1} could be read either way. They were read as thousands.', written, names);
  raise(
    'ambiguous-number',
    '',
    layout.spans[field],
    message,
    [l10n.t('Read 1{0}234 as a decimal', written), { decimal: written }],
    [l10n.t('Read 1{0}234 as thousands', written), { decimal: otherMark(written) }],
  );
}

function mixedUnits(survey: Survey, { name, field, part }: Role, raise: Raise) {
  const { units, numbers } = survey.whole.tally.columns[field];
  const isPartlyPercent = units.has('%') && totalOf(units) < numbers;
  if (part === 'unusable' || (units.size < 2 && !isPartlyPercent)) return;
  const message = l10n.t(
    'The numbers in "{0}" are not all in one unit ({1}), and were read without conversion.',
    name,
    listed([...units.keys()]),
  );
  const leaveOut: Fix = [l10n.t('Leave "{0}" out of the analysis', name), { exclude: [name] }];
  raise('mixed-units', name, survey.layout.spans[field], message, leaveOut);
}

/** Text that is largely numbers, such as measurements among many "<LOD". */
function numbersInText({ layout, whole }: Survey, { name, field }: Role, raise: Raise) {
  const { labels, numbers, texts } = whole.tally.columns[field];
  const different = [...labels.keys()].filter((label) => readCell(label).kind === 'number').length;
  if (numbers * 10 < texts || different < 5 || different * 2 < labels.size) return;
  const message = l10n.t('"{0}" holds numbers, but was read as text because most of its cells are words.', name);
  raise('numbers-in-text', name, layout.spans[field], message, asNumeric(name));
}

export function numberDoubts(survey: Survey, raise: Raise) {
  const wanted = survey.roles.filter(({ part }) => part !== 'spare');
  const numeric = wanted.filter(({ mark }) => mark);
  strayWords(survey, numeric, raise);
  doubtfulMarks(survey, numeric, raise);
  for (const role of wanted) {
    if (role.mark) mixedUnits(survey, role, raise);
    else if (!hasChosenKind(role.name, survey.choices)) numbersInText(survey, role, raise);
  }
}
