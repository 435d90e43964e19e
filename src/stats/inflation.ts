import type { Design } from '../design/design';
import { triangularise } from '../numeric/factor';
import { columnOf, pickColumns } from '../numeric/matrix';
import { singularValues } from '../numeric/svd';
import { norm, sum } from '../numeric/vector';
import { type Basis, basisOf, dependentMembers } from './basis';
import { centred } from './columns';
import { memo } from './memo';
import { orthonormalised } from './orthonormal';

export function basisOfTerms(design: Design, terms: number[]): Basis {
  const { live } = orthonormalised(design);
  const columns = terms.flatMap((term) => live[term]);
  return basisOf(centred(design.factor), columns, design.response?.column);
}

export const fullBasis = memo((design: Design) => basisOfTerms(design, [...design.terms.keys()]));

/** GVIF^(1/df) of each term, among the terms of the basis. Logarithms keep a factor with many levels in range. */
export function scaledVifs(design: Design, terms: number[], basis: Basis): number[] {
  const { live, remainders } = orthonormalised(design);
  const members = dependentMembers(basis);
  const places = new Map(basis.independent.map((column, place) => [column, place]));
  return terms.map((term) => {
    const columns = live[term];
    if (columns.length === 0 || columns.some((column) => members.has(column))) return Infinity;
    if (terms.length === 1) return 1;
    const own = columns.map((column) => places.get(column) as number);
    if (own.length === 1) return Math.max(1, (norm(columnOf(basis.dual, own[0])) * remainders[columns[0]]) ** 2);
    // GVIF is the determinant of the term's block of X′X times that of its block of the inverse.
    const r = triangularise(pickColumns(basis.dual, own));
    const logs = columns.map((column, index) => Math.log(Math.abs(columnOf(r, index)[index]) * remainders[column]));
    return Math.max(1, Math.exp((2 * sum(logs)) / columns.length));
  });
}

/** The eigenvalues of the terms' correlation matrix, largest first, and exactly 0 past its rank. */
export function eigenvalues(design: Design, terms: number[], rank: number): number[] {
  const { live, matrix } = orthonormalised(design);
  const columns = terms.flatMap((term) => (live[term].length ? live[term] : design.terms[term].columns));
  const values = terms.length > 1 && rank > 0 ? singularValues(pickColumns(matrix, columns)) : columns.map(() => 1);
  return columns.map((_, index) => (index < rank ? values[index] ** 2 : 0));
}

export function conditionNumber(values: number[]): number {
  const least = values.at(-1);
  if (least === undefined) return 1;
  return least > 0 ? values[0] / least : Infinity;
}
