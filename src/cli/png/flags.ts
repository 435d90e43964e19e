import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../../table/input-error';
import type { Choices } from '../../table/types';
import { type PenaltyFlags, refuseFlags, type TradeOffFlags, varyOption, withLambdaRuleOptions } from '../options';
import { names, oneOrMoreOf } from '../values';

const OF_PREDICTORS = ['vif', 'correlations', 'scatter', 'eigenvalues'] as const;
const OF_RESPONSE = [
  'fitted',
  'residuals',
  'ridge-path',
  'ridge-error',
  'lasso-path',
  'lasso-error',
  'elastic-net-path',
  'elastic-net-error',
] as const;
/** The trade-off takes a search at each limit, so it is drawn only when it is named. */
const CHARTS = [...OF_PREDICTORS, ...OF_RESPONSE, 'trade-off'] as const;

export type ChartName = (typeof CHARTS)[number];

export interface ChartFlags extends PenaltyFlags, TradeOffFlags {
  chart?: ChartName[];
  pair?: string[];
}

function pair(text: string) {
  const listed = names(text);
  if (listed.length !== 2) throw new InvalidArgumentError('Expected two names, with a comma between them.');
  return listed;
}

export const withChartOptions = (command: Command) =>
  withLambdaRuleOptions(
    command
      .optionsGroup('With --format png:')
      .option('--chart <a,b>', `${CHARTS.join(', ')} (default: all but trade-off)`, oneOrMoreOf(CHARTS))
      .option('--pair <x,y>', 'the columns of the scatter plot (default: the most correlated)', pair)
      .addOption(varyOption()),
  );

export const isImageFile = (output: string) => /\.png$/i.test(output);

export function checkChartFlags(flags: ChartFlags & { format: string; output?: string }) {
  if (flags.format !== 'png') {
    refuseFlags(flags, ['chart', 'pair', 'vary', 'alpha', 'choose', 'folds'], '--format png');
  } else if (!flags.output || (isImageFile(flags.output) && flags.chart?.length !== 1)) {
    throw new InputError(
      `--format png needs --output FOLDER, or --output FILE.png with one --chart: ${CHARTS.join(', ')}.`,
    );
  }
}

export const chartsOf = ({ chart }: ChartFlags, { response }: Choices): ChartName[] =>
  chart ?? [...OF_PREDICTORS, ...(response === undefined ? [] : OF_RESPONSE)];

export const needsResponse = (chart: ChartName) => !(OF_PREDICTORS as readonly string[]).includes(chart);

export const showsSubset = (chart: ChartName) => ['vif', 'fitted', 'residuals'].includes(chart);
