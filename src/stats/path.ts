import * as l10n from '@vscode/l10n';
import type { Design } from '../design/design';
import type { Factor } from '../numeric/factor';
import { columnOf } from '../numeric/matrix';
import { indexOfLeast, range, toArray } from '../numeric/vector';
import { InputError } from '../table/input-error';
import { withBaseline } from './baseline';
import { emptyingPenalty } from './elastic-net';
import { pooledError, squaredErrors, trainingFactors } from './folds';
import { gcvOf, type Model, modelOf, modelOn, type NamedModel, standardisers } from './model';
import { alphaOf, penalisedFits } from './penalty';
import { ridgeQualities, singularValuesOf } from './ridge';
import type { Path, PathOptions } from './types';

const points = 100;

const logSpaced = (from: number, to: number, count: number) =>
  range(count).map((index) => from * (to / from) ** (index / (count - 1)));

/** From almost no fit to almost least squares. The point nearest to GCV's minimum is moved onto it. */
function ridgeLambdas(model: Model): number[] {
  const values = singularValuesOf(model).filter((value) => value > 0);
  const lambdas = logSpaced(100 * (values[0] ?? 1) ** 2, (values.at(-1) ?? 1) ** 2 / 1000, points);
  function leastGcv(grid: number[]) {
    const { rss, df } = ridgeQualities(model, grid);
    return indexOfLeast(grid.map((_, index) => gcvOf(model, rss[index], df[index])));
  }
  const best = leastGcv(lambdas);
  if (best === 0 || best === points - 1) return lambdas;
  let ratio = lambdas[0] / lambdas[1];
  for (let zoom = 0; zoom < 4; zoom++, ratio **= 0.1) {
    const finer = logSpaced(lambdas[best] * ratio, lambdas[best] / ratio, 21).slice(1, -1);
    lambdas[best] = finer[leastGcv(finer)];
  }
  return lambdas;
}

/** From the empty model down, over glmnet's range. */
function lassoLambdas(model: Model, alpha: number): number[] {
  const first = emptyingPenalty(model) / alpha || 1;
  return logSpaced(first, first * (model.factor.count > model.columns.length ? 1e-4 : 1e-2), points);
}

/** Each training set is centred and scaled afresh, so that nothing leaks from the rows held out. */
function crossValidate(model: NamedModel, alpha: number, lambdas: number[], folds: Factor[]): NonNullable<Path['cv']> {
  const errors = trainingFactors(folds).map((factor, index) => {
    const training = modelOn(withBaseline(factor, model.baseline), model.columns, model.response, model);
    const heldOut = withBaseline(folds[index], model.baseline);
    return squaredErrors(heldOut, penalisedFits(training, alpha, lambdas, false));
  });
  const pooled = lambdas.map((_, index) =>
    pooledError(
      folds,
      errors.map((row) => row[index]),
    ),
  );
  const error = pooled.map((point) => point.error);
  const least = indexOfLeast(error);
  const within = error.findIndex((value) => value <= error[least] + pooled[least].se);
  return {
    folds: folds.length,
    error,
    se: pooled.map(({ se }) => se),
    lambdaMin: lambdas[least],
    lambda1se: lambdas[within],
  };
}

/** With `folds`, the factors of a partition of the design's rows, the path is cross-validated too. */
export function path(design: Design, options: PathOptions, folds: Factor[] = []): Path {
  const { method, choose: by = 'gcv' } = options;
  const model = modelOf(design, options);
  const alpha = alphaOf(method, options.alpha);
  const filled = folds.every(({ count }) => count > 0) ? folds : folds.filter(({ count }) => count > 0);
  if (by !== 'gcv' && filled.length < 2)
    throw new InputError(l10n.t('Cross-validation needs at least two folds with rows in them.'));

  const lambdas = alpha === 0 ? ridgeLambdas(model) : lassoLambdas(model, alpha);
  const { slopes, intercepts, df, rss } = penalisedFits(model, alpha, lambdas);
  const gcv = lambdas.map((_, index) => gcvOf(model, rss[index], df[index]));
  const cv = filled.length > 1 ? crossValidate(model, alpha, lambdas, filled) : undefined;
  const lambda = !cv || by === 'gcv' ? lambdas[indexOfLeast(gcv)] : by === 'cv-min' ? cv.lambdaMin : cv.lambda1se;
  return {
    method,
    names: model.names,
    lambdas,
    coefficients: lambdas.map((_, index) => toArray(columnOf(slopes, index))),
    scales: standardisers(model),
    intercepts,
    df,
    gcv,
    ...(cv && { cv }),
    best: { lambda, by },
  };
}
