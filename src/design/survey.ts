import * as l10n from '@vscode/l10n';
import { InputError } from '../table/input-error';
import { findLayout, type Layout } from '../table/layout';
import { headOf, leadingLines, measureLines } from '../table/lines';
import { withPlainLineEnds } from '../table/records';
import type { Rules } from '../table/rules';
import type { Contents } from '../table/store';
import type { ColumnTally, Tally } from '../table/tally';
import type { Choices } from '../table/types';
import { READ_IN_FULL, readPart } from './part';
import { helpersFor, type Memory, type Pass, type PassOptions, runPass, tasksFor } from './pass';
import { excessOf, type Plan, planOf, rulesOf, serves } from './plan';
import { assignRoles, type Role } from './roles';

/** A file, read under one set of choices. */
export interface Survey extends Pass {
  contents: Contents;
  choices: Choices;
  head: string;
  layout: Layout;
  plan: Plan;
  roles: Role[];
}

const PREVIEW_BYTES = 2 ** 16;
const WORTH_SKIMMING = 2 ** 19;
const HEAD_LINES = 12;
/** Kinds settle in the first pass, or the next if it skimmed numbers; then levels; and then the columns in use. */
const MOST_PASSES = 5;

const layoutChoices = ({ delimiter, headerRow, padShortRows }: Choices) => `${[delimiter, headerRow, padShortRows]}`;

/** The tally of the first rows: at least `lines` of them, and then `bytes` more. */
function preview({ pieces }: Contents, layout: Layout, rules: Rules, lines: number, bytes: number): Tally {
  const utf8 = pieces[0].load();
  const start = leadingLines(utf8, measureLines(utf8, layout.firstDataLine + lines).size + bytes);
  return readPart(start, tasksFor(pieces, { rules, fields: [] }, layout.firstDataLine)(0)).tally;
}

/** Guesses the plan from the first rows: one look for the columns' kinds, and another for the levels of the text. */
function previewPlan(contents: Contents, layout: Layout, choices: Choices): Plan {
  const look = (roles?: Role[]) =>
    preview(contents, layout, rulesOf(layout, choices, roles), HEAD_LINES, PREVIEW_BYTES);
  let tally = look();
  let roles = assignRoles(tally, layout, choices);
  if (roles.some((role) => role.mark !== '.')) {
    tally = look(roles);
    roles = assignRoles(tally, layout, choices);
  }
  // More rows could only add to a table that is too wide, so its refusal need not wait for them.
  const refusal = contents.pieces.length > 1 && excessOf(roles, tally);
  if (refusal) throw new InputError(refusal);
  return planOf(roles, tally, layout, choices);
}

/** So few numbers that most cells are words, even if only the scanner's spot checks could see them. */
const isWordy = ({ numbers, texts }: ColumnTally) => numbers * 500 < texts;

/** The unused text columns whose first rows already rule out a category. The user's own labels may be anywhere. */
function skimmable(plan: Plan, contents: Contents, layout: Layout): number[] {
  const { columns, skipRows } = plan.rules;
  const unused = [...columns.keys()].filter((field) => {
    return !columns[field].mark && columns[field].missing.spellings.length === 0 && !plan.fields.includes(field);
  });
  if (unused.length === 0 || skipRows.length > 0 || contents.pieces[0].size < WORTH_SKIMMING) return [];
  const tally = preview(contents, layout, plan.rules, READ_IN_FULL, 0);
  return unused.filter((field) => {
    return tally.columns[field].labels.size >= columns[field].maxLabels && isWordy(tally.columns[field]);
  });
}

/**
 * Reads on a guess at the plan, then checks the guess against all that the read found, and reads again if it was wrong.
 * So the result never depends on the guess, and usually takes one pass: none, if only the choices have changed.
 */
export async function survey(
  contents: Contents,
  choices: Choices,
  options: PassOptions,
  last?: Survey,
  memory?: Memory,
): Promise<Survey> {
  const { pieces } = contents;
  if (!last) options.helpers?.start?.(helpersFor(pieces, options));
  const hasSameChoices = last && layoutChoices(last.choices) === layoutChoices(choices);
  const head = headOf(pieces, HEAD_LINES + (choices.headerRow ?? 0));
  const layout = hasSameChoices && last.head === head ? last.layout : findLayout(withPlainLineEnds(head), choices);

  // The last plan is the best guess, and keeps the parts made under it in use.
  const shape = (rules: Rules) =>
    JSON.stringify({ ...rules, titles: [], columns: rules.columns.map(({ missing }) => missing) });
  const isAlike = last !== undefined && shape(last.plan.rules) === shape(rulesOf(layout, choices));
  let plan = isAlike ? last.plan : previewPlan(contents, layout, choices);
  const isUnchanged =
    isAlike &&
    last.layout.firstDataLine === layout.firstDataLine &&
    last.contents.pieces.length === pieces.length &&
    last.contents.pieces.every((piece, index) => piece === pieces[index]);

  // An open document's parts are kept from read to read, and an edit to its first rows must not change them.
  let maySkim = !memory;
  for (let count = 0; count < MOST_PASSES; count++) {
    const isRead = isUnchanged && count === 0;
    if (!isRead && maySkim) plan = { ...plan, skimmed: skimmable(plan, contents, layout) };
    const { whole, starts } = isRead
      ? last
      : await runPass(pieces, tasksFor(pieces, plan, layout.firstDataLine), options, memory);
    const roles = assignRoles(whole.tally, layout, choices);
    const wanted = planOf(roles, whole.tally, layout, choices);
    const isCoded = whole.coded[0] || wanted.fields.length === 0;
    const hasSkimmedNumbers = plan.skimmed?.some((field) => !isWordy(whole.tally.columns[field]));
    if (hasSkimmedNumbers) maySkim = false;
    else if (isCoded && serves(plan, wanted, roles, whole.tally))
      return { contents, choices, head, layout, plan, roles, whole, starts };
    plan = wanted;
  }
  throw new InputError(l10n.t('The file kept changing while it was read. Try again.'));
}
