import * as l10n from '@vscode/l10n';
import { InputError } from '../table/input-error';
import { elasticNet } from './elastic-net';
import { equationsOf, type Model } from './model';
import { ridge } from './ridge';
import type { Fit, PenaltyMethod } from './types';

/** The penalty is λ(α‖b‖₁ + (1 − α)‖b‖²/2), so that α = 0 is ridge and α = 1 is the lasso. */
export function alphaOf(method: PenaltyMethod, alpha = 0.5): number {
  if (method !== 'elastic-net') return Number(method === 'lasso');
  if (!(alpha >= 0 && alpha <= 1)) throw new InputError(l10n.t('Alpha must be a number from 0 to 1.'));
  return alpha;
}

/** The equation at each λ. The elastic net's degrees of freedom are dear, and are left out unless wanted. */
export function penalisedFits(model: Model, alpha: number, lambdas: number[], wantDf = true) {
  const { slopes, df, rss } = alpha === 0 ? ridge(model, lambdas) : elasticNet(model, alpha, lambdas, wantDf);
  return { ...equationsOf(model, slopes), df, rss };
}

export function lambdaInOtherTools(model: Model, alpha: number, lambda: number): Fit['lambdaIn'] {
  const { count } = model.factor;
  // glmnet scales the response to unit variance, which changes the weight of the ridge part alone.
  const weight = alpha + ((1 - alpha) * model.source.lengths[model.response]) / Math.sqrt(count);
  return {
    glmnet: lambda * weight,
    glmnetAlpha: alpha / weight,
    sklearn: alpha === 0 ? count * lambda : lambda,
    mass: alpha === 0 && model.standardize && model.intercept ? count * lambda : null,
  };
}
