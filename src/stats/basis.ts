import { triangularise } from '../numeric/factor';
import { columnOf, dot, type Matrix, pickColumns } from '../numeric/matrix';
import { inverseTransposed, pivotedQr } from '../numeric/pivoted-qr';
import { crossProduct } from '../numeric/products';
import { norm, range, sum } from '../numeric/vector';
import type { Columns } from './columns';
import { memo } from './memo';

/** The rank decision: which columns are independent to machine precision, and what the others are made of. */
export interface Basis {
  independent: number[];
  dependent: number[];
  /** Where each of those, the independent ones first, was in the list that was given. */
  order: number[];
  /** Q′ times the independent columns (a triangle), the dependent ones, and then the response. */
  r: Matrix;
  /** A column for each independent one. Their inner products are (X′X)⁻¹. */
  dual: Matrix;
  /** The rounding error of every column of the factor. */
  noise: Float64Array;
  /** The response's coordinates in the basis, and the squared length of what is left of it. */
  effects: Float64Array;
  rss: number;
}

/** Most tables are plainly of full rank, which shows without pivoting, and so at a fraction of the cost. */
function decompose(matrix: Matrix, noise: number[]) {
  const size = noise.length;
  if (size <= matrix.rows) {
    const r = triangularise(matrix);
    if (noise.every((least, place) => Math.abs(r.data[place * r.rows + place]) > least)) {
      const dual = inverseTransposed(r, size);
      // With each column in units of its noise, this bounds 1/σ² of the smallest singular value.
      const bound = sum(noise.map((least, place) => (least * norm(columnOf(dual, place))) ** 2));
      if (bound < 1) return { rank: size, order: range(size), r, dual };
    }
  }
  const pivoted = pivotedQr(matrix, noise);
  return { ...pivoted, dual: inverseTransposed(pivoted.r, pivoted.rank) };
}

export function basisOf({ matrix, noise }: Columns, columns: number[], response?: number): Basis {
  const {
    rank,
    order: pivots,
    r,
    dual,
  } = decompose(
    pickColumns(matrix, response === undefined ? columns : [...columns, response]),
    columns.map((column) => noise[column]),
  );
  const order = pivots.slice(0, columns.length);
  const ordered = order.map((place) => columns[place]);
  const independent = ordered.slice(0, rank);
  const dependent = ordered.slice(rank);
  const target = columnOf(r, columns.length);
  const residual = target.subarray(rank);
  return {
    independent,
    dependent,
    order,
    r,
    dual,
    noise,
    effects: target.subarray(0, rank),
    rss: dot(residual, residual),
  };
}

/** For each dependent column, its weights on the independent ones; those that are rounding error are 0. */
export const weightsOf = memo(({ independent, dependent, r, dual, noise }: Basis) => {
  const rank = independent.length;
  if (dependent.length === 0) return [];
  const sensitivities = independent.map((_, place) => norm(columnOf(dual, place)));
  const all = crossProduct(
    dual,
    pickColumns(
      r,
      dependent.map((_, index) => rank + index),
      undefined,
      rank,
    ),
  );
  return dependent.map((column, index) => {
    const weights = columnOf(all, index);
    let error = noise[column] ** 2;
    for (let place = 0; place < rank; place++) error += (weights[place] * noise[independent[place]]) ** 2;
    // Leaving a column out would lengthen the remainder by its weight over its sensitivity.
    const least = Math.sqrt(error);
    for (let place = 0; place < rank; place++) {
      if (!(Math.abs(weights[place]) > least * sensitivities[place])) weights[place] = 0;
    }
    return weights;
  });
});

/** The columns that take part in an exact dependency. */
export const dependentMembers = memo((basis: Basis): ReadonlySet<number> => {
  const weights = weightsOf(basis);
  const used = basis.independent.filter((_, place) => weights.some((row) => row[place] !== 0));
  return new Set([...basis.dependent, ...used]);
});
