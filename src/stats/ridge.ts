// Ridge from the bidiagonal form Z′/√n = PBW′, after Eldén: each λ costs one pass along B, and no singular vectors.
import { type Bidiagonal, bidiagonalise, fromLeftBasis, svdOf } from '../numeric/bidiagonal';
import { columnOf, dot, type Matrix, pickColumns, transpose } from '../numeric/matrix';
import { pivotedQr } from '../numeric/pivoted-qr';
import { range } from '../numeric/vector';
import { memo } from './memo';
import { basisOfModel, type Model } from './model';
import { workspace } from './workspace';

/** The model cut to its rank. Row i of P belongs to the model's column `places[i]`. */
const reducedOf = memo((model: Model) => {
  const { order, r, effects } = basisOfModel(model);
  const [rank, size] = [effects.length, order.length];
  let places = order;
  let z = pickColumns(r, range(size + 1), [...places.map((place) => model.scales[place]), 1], rank);
  if (!model.standardize) {
    // Columns in wildly different units keep their digits only if they fall from large to small.
    const graded = pivotedQr(z, new Float64Array(size).fill(1e-150));
    places = graded.order.slice(0, size).map((index) => order[index]);
    z = graded.r;
  }
  return { form: bidiagonalise(transpose({ ...z, columns: size }), columnOf(z, size)), places };
});

/** The singular values of Z/√n, up to its rank. */
export const singularValuesOf = (model: Model) => svdOf(reducedOf(model).form).values;

/**
 * B(B′B + λ)⁻¹c for each λ, where `coordinates` holds one c for all, or one for each. With each, its squared residual
 * and degrees of freedom. They are views, which last until the next solution.
 */
function solve(
  { diagonal, upper, coordinates }: Pick<Bidiagonal, 'diagonal' | 'upper' | 'coordinates'>,
  lambdas: number[],
) {
  const [size, count] = [diagonal.length, lambdas.length];
  const { kernels, at, view } = workspace(
    { diagonal, upper, coordinates, weights: size * count, quality: 2 * count },
    3 * size,
  );
  for (let index = 0; index < count; index++) {
    const offset = 8 * size * index;
    const c = at.coordinates + (coordinates.length > size ? offset : 0);
    kernels.solveRidge(
      at.diagonal,
      at.upper,
      c,
      size,
      lambdas[index],
      at.weights + offset,
      at.quality + 16 * index,
      at.scratch,
    );
  }
  return { weights: { rows: size, columns: count, data: view('weights') }, quality: view('quality') };
}

/** The fit at each λ. Its `weights` on P are a view, which lasts until the next solution. */
export function ridgeQualities(model: Model, lambdas: number[]) {
  const { rss } = basisOfModel(model);
  const { weights, quality } = solve(reducedOf(model).form, lambdas);
  return {
    weights,
    rss: lambdas.map((_, index) => rss + quality[2 * index]),
    df: lambdas.map((_, index) => quality[2 * index + 1]),
  };
}

/** Slopes in the file's units, a column for each λ. At λ = 0 it is the minimum-norm fit. */
export function ridge(model: Model, lambdas: number[]): { slopes: Matrix; rss: number[]; df: number[] } {
  const { form, places } = reducedOf(model);
  const { weights, rss, df } = ridgeQualities(model, lambdas);
  const slopes = fromLeftBasis(form, weights);
  const { scales } = model;
  const { rows, data } = slopes;
  const inOrder = new Float64Array(rows);
  for (let start = 0; start < data.length; start += rows) {
    for (let i = 0; i < rows; i++) inOrder[places[i]] = data[start + i] * scales[places[i]];
    data.set(inOrder, start);
  }
  return { slopes, rss, df };
}

/** B′ and the rows of P, all back to front, which makes B′ upper bidiagonal as B is. */
const transposedOf = memo((form: Bidiagonal) => ({
  diagonal: form.diagonal.toReversed(),
  upper: form.upper.map((_, k, upper) => upper[upper.length - 2 - k] ?? 0),
  coordinates: transpose(fromLeftBasis(form)).data.reverse(),
}));

/** Each coefficient's variance over what least squares would give it if the columns were orthogonal. */
export function ridgeVifs(model: Model, lambda: number): number[] {
  const { form, places } = reducedOf(model);
  // A coefficient weighs the response by B′(BB′ + λ)⁻¹ times its row of P.
  const { weights } = solve(
    transposedOf(form),
    places.map(() => lambda),
  );
  const vifs = places.map(() => 0);
  for (const [index, place] of places.toReversed().entries()) {
    const length = model.source.lengths[model.columns[place]] * model.scales[place];
    vifs[place] = dot(columnOf(weights, index), columnOf(weights, index)) * length ** 2;
  }
  return vifs;
}
