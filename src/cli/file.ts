import { nameList } from '../report/format';
import type { Ask } from '../report/questions';
import { InputError } from '../table/input-error';
import type { Pool } from '../worker/pool';
import { openSession } from '../worker/session';
import { checkedChoices, choicesOf } from './choices';
import type { TableFlags } from './options';
import { note, print, throttled, toJson, warn, write } from './terminal';
import { doubtWarnings, tableView } from './views/table';

export type OpenFile = Awaited<ReturnType<typeof openFile>>;

/** Reads the table that a command is about, warns of its doubts, and refuses one that cannot be analysed. */
export async function openFile(path: string, flags: TableFlags, pool: Pool, needsResponse: boolean) {
  const { threads } = flags;
  const wanted = choicesOf(path, flags);
  const session = openSession({ path }, wanted, pool, { alone: true });
  const onReading = throttled((fraction: number) => `Reading: ${Math.round(100 * fraction)}%`);
  const reading = await session.read({ threads, onReading, keepConstants: flags.intercept === false });
  const { table, design, problem } = reading;
  const choices = checkedChoices(flags, wanted, reading);

  if (design && needsResponse && !design.response) {
    const numbers = table.columns.filter(({ kind }) => kind === 'numeric').map(({ name }) => name);
    const hint = numbers.length > 0 ? ` The numeric columns are ${nameList(numbers, 12)}.` : '';
    throw new InputError(`This command needs the column to predict: give --response NAME.${hint}`);
  }
  for (const warning of doubtWarnings(table, choices)) warn(warning);
  if (!design) throw new InputError(problem);
  if (design.response?.binary) {
    note(`note: ${design.response.name} takes two values, so a fit is a linear probability model.`);
  }

  const ask: Ask = (question, input, options) => session.ask(question, input, { ...options, threads, onReading });
  return {
    choices,
    ask,
    save: async (target: string, content: string | Uint8Array) =>
      (await import('../worker/write-atomically')).writeAtomically(target, content, path),
    /** Prints a result as JSON, or as the blocks of its readable form. */
    show(result: object, readable: () => Parameters<typeof print>) {
      if (flags.json) write(`${toJson({ table, response: choices.response ?? null, ...result })}\n`);
      else print(tableView(table), ...readable());
    },
  };
}
