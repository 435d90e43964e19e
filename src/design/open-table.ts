import * as l10n from '@vscode/l10n';
import type { Factor } from '../numeric/factor';
import { InputError } from '../table/input-error';
import type { Store } from '../table/store';
import type { Choices, LineEdit, Span } from '../table/types';
import { pickFactor } from './assemble';
import type { Coded } from './coded';
import { columnSpans, type TableRecord, tableRecords } from './locate';
import { type Memory, type PassOptions, runPass, tasksFor } from './pass';
import { type Reading, toReading } from './reading';
import { type Survey, survey } from './survey';

export type { Reading, TableRecord };

export interface ReadOptions extends PassOptions {
  /** Keeps constant numeric columns in the design, as a fit with no intercept needs. */
  keepConstants?: boolean;
}

/** Nothing is read until it is asked for, and then only what has changed. Calls may overlap. */
export interface OpenTable {
  /** The same object until the text or the choices change. Throws if the file cannot be read as a table at all. */
  read(options?: ReadOptions): Promise<Reading>;
  /** A factor for each fold of the complete rows, with the design's columns. */
  folds(count: number, options?: ReadOptions): Promise<Factor[]>;
  choose(choices: Choices): void;
  edit(edits: LineEdit[]): void;
  /** The ranges whose removal deletes a column and keeps every other byte. */
  columnSpans(name: string): Promise<Span[]>;
  /** Walks the file, a piece at a time. */
  records(options?: ReadOptions): Promise<Iterable<TableRecord>>;
}

/** The folds' factors together may hold this many numbers. */
const MAX_FOLD_CELLS = 2 ** 26;

/** A column with no name of its own is numbered by its place, so a deletion could pass its choices to another. */
function refuseRenaming({ names, titles }: Survey['layout'], field: number, choices: Choices) {
  const renamed = names.filter((_, at) => at > field && (!titles[at] || titles[at] === titles[field]));
  const entries = Object.values(choices).flat();
  const isChosen = (name: string) => entries.some((entry) => `${entry}=`.startsWith(`${name}=`));
  if (renamed.length === 0 || ![names[field], ...renamed].some(isChosen)) return;
  throw new InputError(
    l10n.t(
      'Deleting "{0}" would renumber columns that your choices name. Leave it out of the analysis, or first give each column a name of its own.',
      names[field],
    ),
  );
}

export function openTable(store: Store, firstChoices: Choices, pause?: PassOptions['pause']): OpenTable {
  const memory: Memory | undefined = store.edit && { parts: new WeakMap(), merges: new WeakMap() };
  let choices = firstChoices;
  let version = 0;
  let latest: ReturnType<typeof stateOf> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function stateOf(surveyed: Survey, of: number) {
    const readings = new Map<boolean, ReturnType<typeof toReading>>();
    function resultOf(keepConstants = false) {
      const result = readings.get(keepConstants) ?? toReading(surveyed, keepConstants);
      readings.set(keepConstants, result);
      return result;
    }
    return { survey: surveyed, version: of, resultOf, folds: [] as (Coded | undefined)[] };
  }

  /** One read at a time, so that those who ask together share its result. */
  function current(options: PassOptions = {}) {
    const turn = queue.then(async () => {
      options.signal?.throwIfAborted();
      if (latest?.version === version) return latest;
      const [of, chosen] = [version, choices];
      const contents = await store.contents(chosen.encoding);
      latest = stateOf(await survey(contents, chosen, { pause, ...options }, latest?.survey, memory), of);
      return latest;
    });
    queue = turn.catch(() => {});
    return turn;
  }

  async function folds(count: number, options: ReadOptions = {}) {
    const state = await current(options);
    const { reading, keys } = state.resultOf(options.keepConstants);
    if (reading.problem) throw new InputError(reading.problem);
    const rows = reading.table.rowsUsed;
    const isTooLarge = Math.min(rows, count * keys.length) * keys.length > MAX_FOLD_CELLS;
    const most = Math.min(rows, isTooLarge ? Math.floor(MAX_FOLD_CELLS / keys.length ** 2) : 10_000);
    if (!Number.isInteger(count) || count < 2 || count > most) {
      throw new InputError(l10n.t('For this table, the number of folds must be a whole number from 2 to {0}.', most));
    }
    if (state.folds.length !== count) {
      const { contents, plan, layout, starts } = state.survey;
      const taskOf = tasksFor(contents.pieces, plan, layout.firstDataLine);
      const dealing = (index: number) => {
        const { carry, rowsBefore } = starts[index];
        return { ...taskOf(index), carry, folds: { count, rowsBefore } };
      };
      state.folds = (await runPass(contents.pieces, dealing, { pause, ...options })).whole.coded;
    }
    return state.folds.map((fold) => pickFactor(fold as Coded, keys));
  }

  return {
    read: async (options = {}) => (await current(options)).resultOf(options.keepConstants).reading,
    folds,
    choose(next) {
      if (JSON.stringify(next) !== JSON.stringify(choices)) version++;
      choices = next;
    },
    edit(edits) {
      if (!store.edit) throw new Error('Only a table opened from text can be edited.');
      store.edit(edits);
      version += edits.length;
    },
    async columnSpans(name) {
      const { survey: surveyed } = await current();
      const field = surveyed.layout.names.indexOf(name);
      if (field < 0) throw new InputError(l10n.t('There is no column named "{0}".', name));
      refuseRenaming(surveyed.layout, field, choices);
      return columnSpans(surveyed, field);
    },
    records: async (options) => tableRecords((await current(options)).survey),
  };
}
