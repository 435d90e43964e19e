import type { FitOptions } from '../../stats/types';
import { choice, lambdaOption, type PenaltyFlags, pathOptionsOf, refuseFlags, withPenaltyOptions } from '../options';
import { coefficientsView, fitSummaryView } from '../views/fit';
import { lambdaChoiceView } from '../views/path';
import type { CommandSpec } from './command';

const METHODS: FitOptions['method'][] = ['ols', 'ridge', 'lasso', 'elastic-net', 'min-norm'];

export const fitCommand: CommandSpec<PenaltyFlags & FitOptions> = {
  name: 'fit',
  description: 'fit a model on all the predictors',
  options: (command) =>
    withPenaltyOptions(
      command.addOption(choice('--method <name>', 'how to fit', METHODS, 'ols')).addOption(lambdaOption),
    ),
  needsResponse: () => true,

  async run(file, flags) {
    const { method, intercept, standardize, alpha } = flags;
    const penalised = method !== 'ols' && method !== 'min-norm';
    if (!penalised) refuseFlags(flags, ['lambda', 'alpha', 'choose', 'folds'], '--method ridge, lasso or elastic-net');

    const pathOptions = penalised ? pathOptionsOf(method, flags) : undefined;
    const path = pathOptions && flags.lambda === undefined ? await file.ask('path', pathOptions) : undefined;
    const lambda = flags.lambda ?? path?.best.lambda;
    const fit = await file.ask('fit', { method, intercept, standardize, alpha, lambda });
    file.show({ ...fit, chosenBy: path?.best.by }, () => [
      coefficientsView(fit),
      [...(path ? lambdaChoiceView(path) : []), ...fitSummaryView(fit)],
    ]);
  },
};
