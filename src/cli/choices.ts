import { existsSync, readFileSync } from 'node:fs';
import type { Reading } from '../design/open-table';
import { nameList } from '../report/format';
import { choicesPath, mergeChoices, parseChoices } from '../table/choices';
import { InputError } from '../table/input-error';
import type { Choices, TableSummary } from '../table/types';
import { nearMatches } from './near-matches';
import type { TableFlags } from './options';
import { note, warn } from './terminal';

const NAMING = ['response', 'columns', 'exclude', 'categorical', 'numeric', 'keep'] as const;
const FLAGS = [
  ...NAMING,
  'encoding',
  'delimiter',
  'decimal',
  'headerRow',
  'missing',
  'skipRows',
  'padShortRows',
] as const;

function storedChoices(table: string, flag: TableFlags['choices']): Choices {
  const path = flag || choicesPath(table);
  if (flag === false || (!flag && !existsSync(path))) return {};
  try {
    const choices = parseChoices(readFileSync(path, 'utf8'));
    if (!flag) note(`note: Using the choices in ${path}; --no-choices ignores them.`);
    return choices;
  } catch (error) {
    throw new InputError(
      `${path}: ${(error as Error).message}${flag ? '' : ' Pass --no-choices to ignore this file.'}`,
    );
  }
}

/** The stored choices, with the flags on top. */
export function choicesOf(table: string, flags: TableFlags): Choices {
  const given: Choices = Object.fromEntries(FLAGS.filter((key) => key in flags).map((key) => [key, flags[key]]));
  const stored = storedChoices(table, flags.choices);
  const wanted = [given.response, ...(given.columns ?? []), ...(given.keep ?? [])];
  const exclude = stored.exclude?.filter((name) => !wanted.includes(name));
  const columns = given.columns ? undefined : stored.columns;
  return mergeChoices({ ...stored, exclude, columns }, given);
}

function unknownName(flag: string, name: string, known: string[]): InputError {
  const near = nearMatches(name, known).map((match) => `"${match}"`);
  const hint = near.length > 0 ? `Did you mean ${near.join(' or ')}?` : `The columns are ${nameList(known, 12)}.`;
  return new InputError(`--${flag}: there is no column "${name}". ${hint}`);
}

/** Why a name that the file does have cannot be kept in a subset. */
function whyNotKept(name: string, { columns }: TableSummary, { response }: Choices, splitLevels?: boolean) {
  const column = columns.find((column) => column.name === name);
  if (!column) return splitLevels ? undefined : 'is a level, which needs --split-levels.';
  if (name === response) return 'is the response.';
  return column.kind === 'ignored' ? `is set aside. ${column.reason}` : undefined;
}

/** A wrong name in a flag is an error. A stored one may only be out of date, so it is dropped with a warning. */
export function checkedChoices(flags: TableFlags, choices: Choices, { table, design }: Reading): Choices {
  const columns = table.columns.map(({ name }) => name);
  const levels = design?.terms.flatMap(({ name, levels = [] }) => levels.map((level) => `${name}=${level}`)) ?? [];
  const listOf = (names: string | string[] = []) => [names].flat();
  const twice = flags.numeric?.find((name) => flags.categorical?.includes(name));
  if (twice) throw new InputError(`"${twice}" is in both --numeric and --categorical.`);

  for (const key of NAMING) {
    const known = key === 'keep' ? [...columns, ...levels] : columns;
    for (const name of listOf(choices[key]).filter((name) => !known.includes(name))) {
      if (key === 'response' || listOf(flags[key]).includes(name)) throw unknownName(key, name, known);
      warn(`The stored choice "${key}" names "${name}", which is not a column of this file.`);
    }
  }
  for (const entry of choices.missing ?? []) {
    const [, name] = /^(.*\p{L}.*)=/u.exec(entry) ?? [];
    if (name && !columns.some((column) => entry.startsWith(`${column}=`))) {
      warn(`There is no column "${name}", so the missing code "${entry}" matches only cells with all of that text.`);
    }
  }
  for (const name of flags.keep ?? []) {
    const reason = whyNotKept(name, table, choices, flags.splitLevels);
    if (reason) throw new InputError(`--keep: "${name}" ${reason}`);
  }
  // Only a command that searches has a criterion, or a use for pins.
  const keep = choices.keep?.filter((name) => {
    if (!columns.includes(name) && !levels.includes(name)) return false;
    const reason = whyNotKept(name, table, choices, flags.splitLevels);
    if (reason && 'criterion' in flags) warn(`The stored choice "keep" is not followed: "${name}" ${reason}`);
    return !reason;
  });
  return { ...choices, keep };
}
