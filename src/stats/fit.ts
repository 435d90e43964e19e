import * as l10n from '@vscode/l10n';
import type { Design } from '../design/design';
import { addScaled, columnOf, dot, fromColumns } from '../numeric/matrix';
import { solveUpper } from '../numeric/pivoted-qr';
import { norm } from '../numeric/vector';
import { InputError } from '../table/input-error';
import { criteria } from './criteria';
import { exactDependencies } from './dependencies';
import { basisOfModel, equationsOf, gcvOf, type Model, modelOf, type NamedModel, standardisers } from './model';
import { path } from './path';
import { alphaOf, lambdaInOtherTools, penalisedFits } from './penalty';
import { ridge, ridgeVifs } from './ridge';
import { criticalT, twoSidedP } from './student';
import { type Coefficient, type Fit, type FitOptions, interceptName, type PenaltyMethod } from './types';

interface Solution {
  slopes: Float64Array;
  df: number;
  rss: number;
}

/** Puts values that follow the basis into the order of the model's columns. */
function inModelOrder(model: Model, values: ArrayLike<number>): Float64Array {
  const result = new Float64Array(values.length);
  for (const [index, place] of basisOfModel(model).order.entries()) result[place] = values[index];
  return result;
}

/** Least squares; where that has many answers, the shortest. */
function unpenalised(model: Model): Solution {
  const { independent, dependent, r, effects, rss } = basisOfModel(model);
  const slopes = dependent.length ? ridge(model, [0]).slopes.data : inModelOrder(model, solveUpper(r, effects));
  return { slopes, df: independent.length, rss };
}

function summarise(model: NamedModel, method: Fit['method'], { slopes, df, rss }: Solution): Fit {
  const { factor, source, response, intercept, names } = model;
  const { count } = factor;
  const free = count - df - Number(intercept);
  const scales = standardisers(model);
  const inference = { se: null, t: null, p: null, lower: null, upper: null };
  const coefficients: Coefficient[] = names.map((name, place) => ({
    name,
    estimate: slopes[place],
    standardized: scales[place] ? slopes[place] * scales[place] : null,
    ...inference,
  }));
  const [estimate] = equationsOf(model, fromColumns([slopes])).intercepts;
  if (intercept) coefficients.unshift({ name: interceptName, estimate, standardized: null, ...inference });
  const scores = criteria({
    count,
    df,
    intercept,
    rss,
    tss: source.lengths[response] ** 2,
    noise: source.noise[response],
  });
  const spread =
    free > 1e-9 ? { residualSd: Math.sqrt(rss / free) } : { residualSd: null, adjustedR2: null, aic: null, bic: null };
  return { method, coefficients, df, ...scores, ...spread };
}

/** The standard error of each coefficient, the intercept first, for errors of unit variance. */
function unitErrors(model: Model): number[] {
  const { independent, dual } = basisOfModel(model);
  const slopes = inModelOrder(
    model,
    independent.map((_, place) => norm(columnOf(dual, place))),
  );
  const leverage = new Float64Array(dual.rows);
  for (const [place, column] of independent.entries())
    addScaled(leverage, model.factor.means[column], columnOf(dual, place));
  return model.intercept ? [Math.sqrt(1 / model.factor.count + dot(leverage, leverage)), ...slopes] : [...slopes];
}

function whyNotUnique(design: Design, model: Model): string {
  const unknowns = model.columns.length + Number(model.intercept);
  const { count } = model.factor;
  if (unknowns > count) {
    return l10n.t(
      'Least squares has no unique answer, because there are {0} coefficients and only {1} rows. Use the minimum-norm fit (min-norm) or ridge.',
      unknowns,
      count,
    );
  }
  const reason = exactDependencies(design)[0]?.equation;
  return reason
    ? l10n.t(
        'Least squares has no unique answer, because the columns are exactly dependent: {0}. Leave one of them out, or use the minimum-norm fit (min-norm) or ridge.',
        reason,
      )
    : l10n.t(
        'Least squares has no unique answer, because the columns are exactly dependent. Use the minimum-norm fit (min-norm) or ridge.',
      );
}

function leastSquares(design: Design, model: NamedModel): Fit {
  if (basisOfModel(model).dependent.length) throw new InputError(whyNotUnique(design, model));
  const result = summarise(model, 'ols', unpenalised(model));
  const { residualSd } = result;
  if (residualSd === null) return result;
  const free = model.factor.count - result.coefficients.length;
  const reach = criticalT(free);
  const errors = unitErrors(model);
  const coefficients = result.coefficients.map((coefficient, index) => {
    const { estimate } = coefficient;
    const se = residualSd * errors[index];
    const t = se === 0 && estimate === 0 ? null : estimate / se;
    const p = t === null ? null : twoSidedP(t, free);
    return { ...coefficient, se, t, p, lower: estimate - reach * se, upper: estimate + reach * se };
  });
  return { ...result, coefficients };
}

function penalised(design: Design, model: NamedModel, options: FitOptions & { method: PenaltyMethod }): Fit {
  const alpha = alphaOf(options.method, options.alpha);
  const lambda = options.lambda ?? path(design, { ...options, choose: 'gcv' }).best.lambda;
  if (!(lambda >= 0 && lambda < Infinity))
    throw new InputError(l10n.t('Lambda must be a finite number that is not negative.'));
  const fits = lambda > 0 ? penalisedFits(model, alpha, [lambda]) : undefined;
  const solution = fits ? { slopes: fits.slopes.data, df: fits.df[0], rss: fits.rss[0] } : unpenalised(model);
  const result = summarise(model, options.method, solution);
  if (alpha === 0) {
    const slopes = result.coefficients.slice(Number(model.intercept));
    for (const [place, vif] of ridgeVifs(model, lambda).entries()) slopes[place].ridgeVif = vif;
  }
  return {
    ...result,
    lambda,
    gcv: gcvOf(model, solution.rss, solution.df),
    lambdaIn: lambdaInOtherTools(model, alpha, lambda),
  };
}

/** A penalised fit with no `lambda` takes the one that GCV chooses. */
export function fit(design: Design, options: FitOptions): Fit {
  const { method } = options;
  const model = modelOf(design, options);
  if (method === 'ols') return leastSquares(design, model);
  if (method === 'min-norm') return summarise(model, method, unpenalised(model));
  return penalised(design, model, { ...options, method });
}
