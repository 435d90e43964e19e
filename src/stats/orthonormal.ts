import type { Design } from '../design/design';
import { columnOf, zeros } from '../numeric/matrix';
import { workspace } from '../numeric/workspace';
import { centred } from './columns';
import { memo } from './memo';

/**
 * The factor's columns at unit length, with those of each term made orthonormal, so that nothing depends on how a
 * category is coded. A column with no variance left is all zero.
 */
export const orthonormalised = memo(({ factor, terms, response }: Design) => {
  const { matrix: source, noise } = centred(factor);
  const matrix = zeros(source.rows, source.columns);
  /** The length of each column once the earlier ones of its term are taken out; 0 where nothing is left. */
  const remainders = new Float64Array(source.columns);
  const { rows } = source;
  const widest = Math.max(1, ...terms.map((term) => term.columns.length));
  const { kernels, at, view } = workspace({ basis: rows * widest }, widest);
  const basis = { rows, columns: widest, data: view('basis') };
  for (const group of [...terms.map((term) => term.columns), response ? [response.column] : []]) {
    let groupNoise = 0;
    for (const [place, index] of group.entries()) {
      const column = columnOf(basis, place);
      column.set(columnOf(source, index));
      groupNoise += noise[index];
      remainders[index] = kernels.extendBasis(at.basis, rows, place, groupNoise, at.scratch);
      matrix.data.set(column, index * rows);
    }
  }
  /** The columns of each term that have something left. */
  const live = terms.map((term) => term.columns.filter((column) => remainders[column] > 0));
  return { matrix, remainders, live };
});
