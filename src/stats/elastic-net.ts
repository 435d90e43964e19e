import * as l10n from '@vscode/l10n';
import { columnOf, dot, pickColumns } from '../numeric/matrix';
import { InputError } from '../table/input-error';
import { memo } from './memo';
import type { Model } from './model';
import { workspace } from './workspace';

/** Z/√n, y/√n and Z′y/n. */
const momentsOf = memo(({ source, columns, scales, response, factor }: Model) => {
  const z = pickColumns(source.matrix, columns, scales);
  const y = pickColumns(source.matrix, [response], [1 / Math.sqrt(factor.count)]).data;
  return { z, y, covariances: columns.map((_, place) => dot(columnOf(z, place), y)) };
});

/** The least lasso penalty at which every coefficient is 0. */
export const emptyingPenalty = (model: Model) =>
  momentsOf(model).covariances.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** Slopes in the file's units, a column for each λ. It is quickest when the λs fall. */
export function elasticNet(model: Model, alpha: number, lambdas: number[], wantDf: boolean) {
  const { z, y, covariances } = momentsOf(model);
  const { rows, columns: size } = z;
  const { count } = model.factor;
  const { kernels, at, matrix } = workspace(
    { z: z.data, y, covariances, result: size * lambdas.length },
    size * (2 * size + 16) + 9 * rows,
  );
  kernels.start(at.z, rows, size, at.y, at.covariances, at.scratch);
  const solve = (lambda: number, index: number) =>
    kernels.solve(lambda * alpha, lambda * (1 - alpha), at.result + 8 * size * index);
  // Rounding hides which columns a tiny penalty prefers, so they are found on the way down to it.
  const emptying = emptyingPenalty(model) / alpha;
  for (let lambda = emptying / 10; lambda > Math.max(lambdas[0], emptying * 1e-15); lambda /= 10) solve(lambda, 0);
  const [df, rss]: number[][] = [[], []];
  for (const [index, lambda] of lambdas.entries()) {
    if (!solve(lambda, index)) {
      throw new InputError(
        l10n.t('The columns are too nearly dependent for a penalty as small as {0}. Use a larger λ, or ridge.', lambda),
      );
    }
    rss.push(count * kernels.squaredResidual());
    if (wantDf) df.push(kernels.degreesOfFreedom());
  }
  const slopes = matrix('result', size, lambdas.length);
  const units = model.scales.map((scale) => scale * Math.sqrt(count));
  for (let start = 0; start < slopes.data.length; start += size) {
    for (let place = 0; place < size; place++) slopes.data[start + place] *= units[place];
  }
  return { slopes, df, rss };
}
