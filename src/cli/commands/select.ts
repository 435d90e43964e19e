import { Option } from 'commander';
import type { Answer } from '../../report/questions';
import type { Method, Selection, SelectOptions } from '../../search/types';
import type { OpenFile } from '../file';
import { stopOnInterrupt } from '../interrupt';
import {
  METHODS,
  type SearchFlags,
  selectOptionsOf,
  type TradeOffFlags,
  variedLimit,
  varyOption,
  withSearchOptions,
} from '../options';
import { search } from '../search';
import { throttled, warn } from '../terminal';
import { oneOrMoreOf, whole } from '../values';
import { omissionsView, tradeOffView, validationView } from '../views/alternatives';
import { fitComparisonView } from '../views/fit';
import { methodsView, selectionView, topView } from '../views/selection';
import { type CommandSpec, LIMIT_BROKEN } from './command';

interface SelectFlags extends SearchFlags, TradeOffFlags {
  fit?: boolean;
  compare?: boolean;
  methods?: Method[];
  why?: boolean;
  tradeOff?: boolean;
  validate?: boolean;
  folds?: number;
}

function warnOnce() {
  const seen = new Set<string>();
  return (rows: Answer<'compareMethods'>) => {
    for (const { warning } of rows) if (warning && !seen.has(warning) && seen.add(warning)) warn(warning);
  };
}

/** What the flags ask for besides the subset. After Ctrl-C, no more searches start. */
async function extras(
  { ask }: OpenFile,
  flags: SelectFlags,
  options: SelectOptions,
  { selected, status }: Selection,
  signal: AbortSignal,
) {
  const { methods = METHODS, folds = 5 } = flags;
  const feasible = status !== 'infeasible';
  async function when<Result>(wanted: boolean | undefined, answer: () => Promise<Result>) {
    if (!wanted || signal.aborted) return undefined;
    return answer().catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
  }
  const saying = (doing: string) => ({ signal, onProgress: throttled(() => `${doing}…`) });

  return {
    fits: flags.fit && feasible ? await ask('compareFits', { terms: selected }) : undefined,
    methods: await when(flags.compare, () =>
      ask('compareMethods', { ...options, methods }, { signal, onProgress: warnOnce() }),
    ),
    omissions: await when(flags.why && feasible, () =>
      ask('omissions', { ...options, selected }, saying('Forcing in each column left out')),
    ),
    tradeOff: await when(flags.tradeOff, () =>
      ask('tradeOff', { ...options, vary: variedLimit(flags) }, saying('Searching at each limit')),
    ),
    validation: await when(flags.validate && feasible, () =>
      ask('validate', { ...options, folds }, saying('Searching in each fold')),
    ),
  };
}

export const selectCommand: CommandSpec<SelectFlags> = {
  name: 'select',
  description: 'find the subset that fits best within the limits, with a proof',
  options: (command) =>
    withSearchOptions(command)
      .optionsGroup('Also show:')
      .option('--fit', 'least squares on the subset beside the full model')
      .option('--compare', 'what each method chooses')
      .addOption(
        new Option('--methods <a,b>', 'compare only these').argParser(oneOrMoreOf(METHODS)).implies({ compare: true }),
      )
      .option('--why', 'why each column is left out, and what forcing it in would cost')
      .option('--trade-off', 'the best R² at each value of the limit')
      .addOption(varyOption().implies({ tradeOff: true }))
      .option('--validate', 'held-out error, with the selection redone in each fold')
      .addOption(
        new Option('--folds <k>', 'validate with this many folds (default: 5)')
          .argParser(whole(2, 100))
          .implies({ validate: true }),
      ),
  needsResponse: ({ method, fit, why, tradeOff, validate }) =>
    method !== 'drop-vif' || Boolean(fit || why || tradeOff || validate),

  async run(file, flags) {
    const options = selectOptionsOf(flags, file.choices);
    const signal = stopOnInterrupt();
    const selection = await search(file, options, signal);
    const { status, selected, top = [] } = selection;
    if (status === 'infeasible') process.exitCode = LIMIT_BROKEN;
    const stopped = signal.aborted;

    const more = await extras(file, flags, options, selection, signal);
    const showGreedy = !flags.json && !signal.aborted && flags.method === 'exact' && status !== 'infeasible';
    const greedy = () =>
      file.ask('compareMethods', { ...options, top: undefined, methods: ['drop-vif', 'forward'] }, { signal });
    const methods =
      more.methods ?? (showGreedy ? [{ method: flags.method, selection }, ...(await greedy())] : undefined);

    file.show({ ...selection, limits: { maxVif: options.maxVif, maxCond: options.maxCond }, ...more }, () => [
      ...selectionView(selection, options, stopped),
      methods && methodsView(methods, selected),
      ...(top.length > 1 ? topView(top, options.criterion) : []),
      more.fits && fitComparisonView(more.fits),
      more.omissions && omissionsView(more.omissions, selected.length, options),
      more.tradeOff && tradeOffView(more.tradeOff, variedLimit(flags)),
      ...(more.validation ? validationView(more.validation) : []),
    ]);
  },
};
