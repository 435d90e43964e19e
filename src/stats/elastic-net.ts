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
export function elasticNet(model: Model, alpha: number, lambdas: number[], withQuality: boolean) {
  const { z, y, covariances } = momentsOf(model);
  const { rows, columns: size } = z;
  const { count } = model.factor;
  const precision = (1e-13 * model.source.lengths[model.response]) / Math.sqrt(count);
  const { kernels, at, matrix } = workspace(
    { z: z.data, y, covariances, result: size * lambdas.length },
    size * (2 * size + 16) + 9 * rows,
  );
  kernels.start(at.z, rows, size, at.y, at.covariances, at.scratch);
  const [df, rss]: number[][] = [[], []];
  for (const [index, lambda] of lambdas.entries()) {
    const result = at.result + 8 * size * index;
    if (!kernels.solve(lambda * alpha, lambda * (1 - alpha), precision, result)) {
      throw new InputError(
        l10n.t('The columns are too nearly dependent for a penalty as small as {0}. Use a larger λ, or ridge.', lambda),
      );
    }
    if (!withQuality) continue;
    df.push(kernels.degreesOfFreedom());
    rss.push(count * kernels.squaredResidual(result));
  }
  const slopes = matrix('result', size, lambdas.length);
  const units = model.scales.map((scale) => scale * Math.sqrt(count));
  for (let start = 0; start < slopes.data.length; start += size) {
    for (let place = 0; place < size; place++) slopes.data[start + place] *= units[place];
  }
  return { slopes, df, rss };
}
