import { type Command, Option } from 'commander';
import type { Input } from '../report/questions';
import type { Criterion, Method, SelectOptions } from '../search/types';
import type { Limits, PathOptions } from '../stats/types';
import { InputError } from '../table/input-error';
import type { Choices } from '../table/types';
import { delimiter, limit, names, penalty, repeated, seconds, share, whole } from './values';

export const METHODS: Method[] = [
  'exact',
  'forward',
  'backward',
  'drop-vif',
  'cutting-plane',
  'miqp-r2',
  'miqp-inverse',
  'misdp',
];
const CRITERIA: Criterion[] = ['rss', 'bic', 'aic', 'adj-r2'];

export interface TableFlags extends Choices {
  /** The path of the file of choices, or false to ignore the one beside the table. */
  choices?: string | false;
  threads?: number;
  json?: boolean;
  /** Without one, constant columns are predictors too. */
  intercept?: boolean;
  /** With it, levels are names too. */
  splitLevels?: boolean;
}
export type LimitFlags = Partial<Limits>;
export type SearchFlags = LimitFlags & Omit<SelectOptions, keyof Limits>;
export type TradeOffFlags = LimitFlags & { vary?: 'vif' | 'cond' };
export type PenaltyFlags = Omit<PathOptions, 'method'> & { folds?: number };

export const choice = (flags: string, description: string, choices: readonly string[], fallback?: string) =>
  new Option(flags, description).choices(choices).default(fallback);

export const withTableOptions = (command: Command) =>
  command
    .argument('<file>', 'a CSV or TSV file')
    .optionsGroup('The table:')
    .option('--response <name>', 'the column to predict')
    .option('--columns <a,b>', 'use only these predictors', names)
    .option('--exclude <a,b>', 'leave these columns out', names)
    .option('--categorical <a,b>', 'treat these columns as factors', names)
    .option('--numeric <a,b>', 'treat these columns as numbers', names)
    .option('--missing <code>', 'a further code for a missing value, as in --missing=-200 (repeatable)', repeated)
    .option('--skip-rows <label>', 'leave out rows that hold this label, such as Total (repeatable)', repeated)
    .option('--pad-short-rows', 'read the fields that a short row lacks as missing, and keep the row')
    .option('--no-pad-short-rows', 'leave such a row out, with no warning')
    .option('--delimiter <character>', 'or tab, comma, semicolon, pipe or space', delimiter)
    .addOption(choice('--decimal <mark>', 'the decimal mark', ['.', ',']))
    .option('--header-row <n>', 'the line that holds the names, or 0 for none', whole(0))
    .option('--encoding <name>', 'such as utf-8, shift_jis or windows-1252')
    .option('--choices <file>', 'read choices from this file (default: <file>.collinearity.json, if there is one)')
    .option('--no-choices', 'ignore that file')
    .optionsGroup('General:')
    .option('--threads <n>', 'the most threads to use (default: one for each core)', whole(0, 1024))
    .option('--json', 'print JSON')
    .helpOption('-h, --help', 'show this help');

export const withLimitOptions = (command: Command) =>
  command
    .option('--max-vif <limit>', 'the largest VIF allowed, or Infinity (default: 10 if neither limit is given)', limit)
    .option('--max-cond <limit>', 'the largest condition number allowed, λmax/λmin of the correlations', limit);

export const withSearchOptions = (command: Command) =>
  withLimitOptions(command)
    .addOption(choice('--method <name>', 'how to search', METHODS, 'exact'))
    .addOption(choice('--criterion <name>', 'what makes a subset best', CRITERIA, 'rss'))
    .option('--keep <a,b>', 'columns that the subset must hold', names)
    .option('--max-size <n>', 'the most columns in the subset', whole(0))
    .option('--top <n>', 'find this many best subsets', whole(1, 1000))
    .option('--split-levels', 'choose the levels of a factor one by one')
    .option('--time-limit <seconds>', 'for each search', seconds, 60);

export const varyOption = () => choice('--vary <limit>', 'the limit to trade off', ['vif', 'cond']);

export const withLambdaRuleOptions = (command: Command) =>
  command
    .option('--alpha <share>', "the elastic net's share of lasso (default: 0.5)", share)
    .addOption(
      choice('--choose <rule>', 'how to choose λ (default: gcv, or cv-min with --folds)', ['gcv', 'cv-min', 'cv-1se']),
    )
    .option('--folds <k>', 'cross-validate with this many folds (default: 10)', whole(2, 100));

export const withPenaltyOptions = (command: Command) =>
  withLambdaRuleOptions(command)
    .option('--no-intercept', 'fit no intercept')
    .option('--no-standardize', 'penalise the columns in their own units');

export const lambdaOption = new Option('--lambda <value>', 'the penalty (default: chosen as by `path`)')
  .argParser(penalty)
  .conflicts(['choose', 'folds']);

export const limitsOf = ({ maxVif, maxCond }: LimitFlags): Limits => ({
  maxVif: maxVif ?? (maxCond === undefined ? 10 : Infinity),
  maxCond: maxCond ?? Infinity,
});

export function variedLimit({ vary, maxVif, maxCond }: TradeOffFlags): keyof Limits {
  const onlyCond = maxVif === undefined && maxCond !== undefined;
  return (vary ? vary === 'cond' : onlyCond) ? 'maxCond' : 'maxVif';
}

export function selectOptionsOf(flags: SearchFlags, { keep }: Choices): SelectOptions {
  const { method, criterion, timeLimit, maxSize, top, splitLevels } = flags;
  if (top !== undefined && top > 1 && method !== 'exact') throw new InputError('--top needs --method exact.');
  return { ...limitsOf(flags), method, criterion, timeLimit, maxSize, top, splitLevels, keep };
}

export function pathOptionsOf(method: PathOptions['method'], flags: PenaltyFlags): Input<'path'> {
  const { intercept, standardize, alpha, folds } = flags;
  if (method !== 'elastic-net') refuseFlags(flags, ['alpha'], '--method elastic-net');
  return { method, intercept, standardize, alpha, folds, choose: flags.choose ?? (folds ? 'cv-min' : 'gcv') };
}

/** A flag that would have no effect is a mistake. */
export function refuseFlags<Flags>(flags: Flags, names: (keyof Flags & string)[], needs: string) {
  const given = names.find((name) => flags[name] !== undefined);
  if (given) throw new InputError(`--${given} needs ${needs}.`);
}
