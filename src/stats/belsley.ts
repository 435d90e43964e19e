import type { Design } from '../design/design';
import { columnOf, pickColumns, transpose } from '../numeric/matrix';
import { svd } from '../numeric/svd';
import { norm, toArray } from '../numeric/vector';
import { dependentMembers } from './basis';
import { centred, predictorColumns, reciprocal, uncentred } from './columns';
import { fullBasis } from './inflation';
import { type Diagnosis, interceptName } from './types';

/** Past this, the square table of proportions is too large to read and costs more than all other diagnostics. */
const mostColumns = 500;

/** Turns loadings into their weighted squares, as shares of the total. */
function intoShares(loadings: Float64Array, weights: number[]): void {
  let total = 0;
  for (let index = 0; index < loadings.length; index++) {
    loadings[index] = loadings[index] ** 2 * weights[index];
    total += loadings[index];
  }
  const scale = reciprocal(total);
  for (let index = 0; index < loadings.length; index++) loadings[index] *= scale;
}

/** Belsley's condition indices, rising, and the share of each coefficient's variance that goes with each. */
export function belsley(design: Design): Diagnosis['belsley'] {
  const columns = predictorColumns(design);
  if (columns.length > mostColumns || columns.length >= design.factor.count) {
    return { names: [], indices: [], proportions: [] };
  }
  const { matrix, lengths } = uncentred(design.factor);
  const scales = [0, ...columns.map((column) => reciprocal(lengths[column]))];
  const unit = pickColumns(matrix, [0, ...columns], scales);
  // The first row holds the means, so the intercept at unit length is the first axis.
  unit.data[0] = 1;
  const { values, vectors } = svd(unit);

  const basis = fullBasis(design);
  const rank = basis.independent.length + 1;
  const members = dependentMembers(basis);
  const weights = values.map((value, index) => (index < rank ? Math.max(value, Number.EPSILON) ** -2 : 0));
  const nullWeights = values.map((_, index) => Number(index >= rank));
  const shares = transpose(vectors);
  for (let place = 0; place < shares.columns; place++) {
    const [parts, column] = [columnOf(shares, place), columns[place - 1]];
    const unbounded =
      place === 0 ? norm(parts.subarray(rank)) > 1e-9 : members.has(column) || !centred(design.factor).lengths[column];
    // The variance of a member of an exact dependency is infinite, and all of it goes with the infinite indices.
    intoShares(parts, unbounded ? nullWeights : weights);
  }
  const proportions = transpose(shares);
  return {
    names: [interceptName, ...columns.map((column) => design.names[column])],
    indices: values.map((value, index) => (index < rank ? values[0] / value : Infinity)),
    proportions: values.map((_, index) => toArray(columnOf(proportions, index))),
  };
}
