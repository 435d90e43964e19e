import { expect, test } from 'vitest';
import { columnOf, dot } from '../../src/numeric/matrix';
import { fit } from '../../src/stats/fit';
import { heldOutError } from '../../src/stats/folds';
import { path } from '../../src/stats/path';
import { subDesign } from '../../src/stats/sub-design';
import { InputError } from '../../src/table/input-error';
import { designOf, seeded } from '../support/data';
import { describeShared } from '../support/shared';
import {
  caseDesign,
  collinearTable,
  estimates,
  expectDigits,
  expected,
  foldsOf,
  named,
  rowsOf,
  sharedDesign,
} from './cases';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const methods = ['ridge', 'lasso', 'elastic-net'];

function residuals({ y, ...xs }, [intercept, ...slopes]) {
  return y.map((value, row) => Object.values(xs).reduce((rest, x, j) => rest - slopes[j] * x[row], value - intercept));
}

test("ridge has MASS's coefficients, and gives glmnet's λ", () => {
  const { k, coef, glmnet_equiv_lambda, glmnet_equiv, glmnet_lambda_1 } = expected['ridge-lambda'];
  const ridge = (lambda) => fit(caseDesign('ridge-lambda'), { method: 'ridge', lambda });
  expectDigits(estimates(ridge(k)), coef, 12);
  expectDigits(estimates(ridge(k)), glmnet_equiv, 8);
  expectDigits([ridge(k).lambdaIn.glmnet, ridge(k).lambdaIn.mass], [glmnet_equiv_lambda, 1], 12);
  expectDigits(estimates(ridge(k / glmnet_equiv_lambda)), glmnet_lambda_1, 7);
});

test('the lasso and the elastic net meet the conditions of an optimum, on tall, wide and dependent tables', () => {
  for (let seed = 0; seed < 60; seed++) {
    const { below } = seeded(seed);
    const { y, ...xs } = collinearTable(seed, 4 + below(40), 2 + below(40), seed % 4 ? 0.3 : 0.003);
    if (seed % 2) Object.assign(xs, { copy: xs.x1, total: xs.x1.map((value, row) => value + xs.x2[row]) });
    const alpha = seed % 3 ? 1 : 0.6;
    const { lambdas, coefficients, intercepts } = path(designOf({ ...xs, y }, 'y'), { method: 'elastic-net', alpha });
    for (const index of [0, 20, 60, 99]) {
      const errors = residuals({ ...xs, y }, [intercepts[index], ...coefficients[index]]);
      const breaches = Object.values(xs).map((x, j) => {
        const sd = Math.sqrt(mean(x.map((value) => value ** 2)) - mean(x) ** 2);
        const slope = coefficients[index][j] * sd;
        const pull = mean(x.map((value, row) => value * errors[row])) / sd / lambdas[index] - (1 - alpha) * slope;
        return slope ? Math.abs(pull - alpha * Math.sign(slope)) : Math.abs(pull) - alpha;
      });
      expect(Math.max(...breaches), `seed ${seed}`).toBeLessThan(1e-7);
    }
  }
});

test('as λ vanishes, the lasso of a wide table settles on one exact fit', () => {
  for (let seed = 0; seed < 20; seed++) {
    const design = designOf(collinearTable(seed, 10 + seed, 50), 'y');
    const [small, tiny] = [1e-9, 1e-14].map((lambda) => estimates(fit(design, { method: 'lasso', lambda })));
    expect(tiny, `seed ${seed}`).toEqual(small.map((value) => expect.closeTo(value, 4)));
  }
});

test('where rounding swamps λ, the lasso fits no worse than at a larger one, or is refused', () => {
  let answered = 0;
  for (let seed = 0; seed < 60; seed++) {
    const { y, ...xs } = collinearTable(seed, 7 + (seed % 30), 12 + (seed % 30), 1e-5);
    const shifted = Object.entries(xs).map(([name, x], j) => [name, x.map((value) => (value + 3) * 10 ** (j % 5))]);
    const design = designOf({ ...Object.fromEntries(shifted), y }, 'y');
    const r2At = (lambda) => fit(design, { method: 'lasso', lambda, intercept: false, standardize: false }).r2;
    try {
      expect(r2At(1e-12), `seed ${seed}`).toBeGreaterThan(r2At(1e-2) - 1e-6);
      answered++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  expect(answered).toBeGreaterThan(10);
});

test.each(methods)('a point of the %s path is the fit at its λ, and GCV picks the best', (method) => {
  const design = designOf(collinearTable(1, 50, 20), 'y');
  const { lambdas, coefficients, intercepts, df, gcv, best } = path(design, { method });
  const single = fit(design, { method, lambda: lambdas[50] });
  expectDigits(
    [...estimates(single), single.df, single.gcv],
    [intercepts[50], ...coefficients[50], df[50], gcv[50]],
    8,
  );
  expect(lambdas).toEqual([...new Set(lambdas)].sort((a, b) => b - a));
  expect(gcv[lambdas.indexOf(best.lambda)]).toBe(Math.min(...gcv));
  expect(fit(design, { method }).lambda).toBe(best.lambda);
});

test.each(methods)('cross-validating %s from factors equals refitting on the rows', (method) => {
  const table = collinearTable(2, 31, 6);
  const design = designOf(table, 'y');
  const { cv, lambdas, best } = path(design, { method, choose: 'cv-1se' }, foldsOf(design, 4));
  const rows = [...table.y.keys()];
  const errors = [0, 1, 2, 3].flatMap((fold) => {
    const training = designOf(
      rowsOf(
        table,
        rows.filter((row) => row % 4 !== fold),
      ),
      'y',
    );
    const held = rowsOf(
      table,
      rows.filter((row) => row % 4 === fold),
    );
    return residuals(held, estimates(fit(training, { method, lambda: lambdas[40] })));
  });
  expectDigits(cv.error[40], mean(errors.map((error) => error ** 2)), 10);
  expect(best).toEqual({ lambda: cv.lambda1se, by: 'cv-1se' });
  expect(cv.lambda1se).toBeGreaterThanOrEqual(cv.lambdaMin);
});

test('the held-out error of an equation', () => {
  const { factor } = designOf({ a: [1, 2, 3], b: [0, 1, 0], y: [4, 4, 9] });
  expect(heldOutError(factor, 2, [0], [2], 1)).toBeCloseTo(1 + 1 + 4, 12);
});

test('unstandardised ridge keeps its digits when units differ by 16 orders of magnitude', () => {
  for (const columns of [6, 30]) {
    const { y, ...xs } = collinearTable(3, 60, columns);
    const entries = Object.entries(xs).map(([name, x], j) => [name, x.map((value) => value * [1, 1e-8, 1e8][j % 3])]);
    const options = { intercept: false, standardize: false };
    const ridge = fit(designOf({ ...Object.fromEntries(entries), y }, 'y'), {
      ...options,
      method: 'ridge',
      lambda: 1e-16,
    });
    // Ridge is least squares with a row √(nλ) added for each column.
    const padded = entries.map(([name, x], j) => [
      name,
      [...x, ...entries.map((_, k) => (j === k ? Math.sqrt(60e-16) : 0))],
    ]);
    const augmented = designOf({ ...Object.fromEntries(padded), y: [...y, ...Array(columns).fill(0)] }, 'y');
    expectDigits(estimates(ridge), estimates(fit(augmented, { ...options, method: 'ols' })), 8);
  }
});

test.each([
  [{ method: 'ridge', lambda: -1 }, 'Lambda must be'],
  [{ method: 'lasso', lambda: NaN }, 'Lambda must be'],
  [{ method: 'elastic-net', alpha: 2 }, 'Alpha must be'],
])('%o is refused', (options, message) => expect(() => fit(caseDesign('aic'), options)).toThrow(message));

test('cross-validation without folds is refused', () => {
  expect(() => path(caseDesign('aic'), { method: 'ridge', choose: 'cv-min' })).toThrow('at least two folds');
});

// Intercept, standardize and alpha at λ = 2; then glmnet's λ and alpha, and its Hits, Walks and PutOuts there.
// With no intercept, its matrix is model.matrix(Salary ~ . - 1).
const glmnet = [
  [true, true, 0, 900.52044765, 0, [0.6003289881, 1.2221525942, 0.10425550955]],
  [true, true, 0.5, 451.26022382, 0.0022160162744, [0.76406064806, 1.4916504611, 0.14480783229]],
  [true, true, 1, 2, 1, [6.1111473474, 5.0823321238, 0.27783688087]],
  [true, false, 0, 900.52044765, 0, [7.4394346528, 5.936191346, 0.29353804571]],
  [true, false, 0.5, 451.26022382, 0.0022160162744, [7.5368226437, 6.0068252402, 0.29244218084]],
  [true, false, 1, 2, 1, [7.4670865851, 6.1680226535, 0.28380688901]],
  [false, true, 0, 1399.9297415, 0, [0.68028836943, 1.3435257125, 0.10973683071]],
  [false, true, 0.5, 700.96487076, 0.0014266050151, [0.80000137732, 1.5439881613, 0.14692720497]],
  [false, true, 1, 2, 1, [5.9885521305, 5.0642386066, 0.27885897702]],
  [false, false, 0, 1399.9297415, 0, [7.0318977137, 5.987365618, 0.29724653648]],
  [false, false, 0.5, 700.96487076, 0.0014266050151, [7.1236171762, 6.0415958614, 0.29608528701]],
  [false, false, 1, 2, 1, [7.2454069087, 6.1335314917, 0.28540488494]],
];

describeShared('penalised fits of Hitters', () => {
  const design = sharedDesign('real/hitters', 'Salary');

  test('ridge at k = 0.1', () => {
    const { coefficients, df, gcv, lambdaIn } = fit(design, { method: 'ridge', lambda: 0.1 });
    expect(named(coefficients, 'Hits').estimate).toBeCloseTo(2.062878279, 9);
    expect(df).toBeCloseTo(11.479549, 6);
    expect(gcv).toBeCloseTo(110447.643, 3);
    expect(Math.max(...coefficients.map(({ ridgeVif = 0 }) => ridgeVif))).toBeCloseTo(2.0136, 4);
    expectDigits([lambdaIn.sklearn, lambdaIn.mass], [26.3, 26.3], 14);
  });

  test('the lasso at λ = 10, and its first λ', () => {
    const { coefficients, df, lambdaIn } = fit(design, { method: 'lasso', lambda: 10 });
    expect(named(coefficients, 'Hits').estimate).toBeCloseTo(2.009240155, 8);
    expect(coefficients.slice(1).filter(({ estimate }) => estimate !== 0)).toHaveLength(9);
    expect({ df, ...lambdaIn }).toMatchObject({ df: 9, glmnet: 10, sklearn: 10, mass: null });
    expect(path(design, { method: 'lasso' }).lambdas[0]).toBeCloseTo(255.2820965, 7);
  });

  test.each(glmnet)(
    'glmnet agrees: intercept %s, standardize %s, alpha %d',
    (intercept, standardize, alpha, ...theirs) => {
      const { coefficients, lambdaIn } = fit(design, {
        method: 'elastic-net',
        lambda: 2,
        intercept,
        standardize,
        alpha,
      });
      const slopes = ['Hits', 'Walks', 'PutOuts'].map((name) => named(coefficients, name).estimate);
      expectDigits([lambdaIn.glmnet, lambdaIn.glmnetAlpha, ...slopes], theirs.flat(), 7);
    },
  );

  test('cv.glmnet agrees, given the same folds and λs', () => {
    const { cv } = path(design, { method: 'lasso' }, foldsOf(design, 5));
    expectDigits(
      [cv.lambdaMin, cv.lambda1se, cv.error[29], cv.se[29]],
      [2.2203134882, 100.68851919, 119081.89302, 23625.449595],
      7,
    );
  });
});

test('with more active columns than rows, the elastic net is optimal and its df is the trace of its hat matrix', () => {
  let crowded = 0;
  for (let seed = 0; seed < 60; seed++) {
    const [rows, alpha, unit] = [4 + (seed % 17), [0.001, 0.05, 0.5, 0.95][seed % 4], [1e-3, 1, 1e5][seed % 3]];
    const table = collinearTable(seed, rows, 40 + 3 * seed, seed % 2 ? 0.01 : 1);
    const design = designOf({ ...table, copy: table.x1, y: table.y.map((value) => value * unit) }, 'y');
    const { lambdas, coefficients, intercepts, df } = path(design, { method: 'elastic-net', alpha });
    const [x, y] = [
      design.terms.map((_, j) => columnOf(design.sample, j)),
      columnOf(design.sample, design.terms.length),
    ];
    const sds = x.map((values, j) =>
      Math.sqrt(values.reduce((sum, v) => sum + (v - design.factor.means[j]) ** 2, 0) / rows),
    );
    for (const at of [20, 60, 99]) {
      const [lambda, slopes] = [lambdas[at], coefficients[at]];
      const residual = y.map((value, row) =>
        slopes.reduce((left, b, j) => left - b * x[j][row], value - intercepts[at]),
      );
      for (const [j, slope] of slopes.entries()) {
        const pull = (dot(x[j], residual) / rows / sds[j] - lambda * (1 - alpha) * slope * sds[j]) / (lambda * alpha);
        expect(slope ? Math.abs(pull - Math.sign(slope)) : Math.abs(pull) - 1, `seed ${seed}`).toBeLessThan(1e-6);
      }
      const active = design.names.filter((_, j) => slopes[j]);
      const ridge = fit(subDesign(design, active), { method: 'ridge', lambda: lambda * (1 - alpha) });
      expect(df[at]).toBeCloseTo(ridge.df, 6);
      expect(fit(design, { method: 'elastic-net', alpha, lambda }).df).toBeCloseTo(ridge.df, 6);
      crowded += Number(active.length > 2 * rows + 4);
    }
  }
  expect(crowded).toBeGreaterThan(50);
});
