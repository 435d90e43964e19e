import type { Design, Term } from '../design/design';
import type { Factor } from '../numeric/factor';
import { columnOf, type Matrix, pickColumns, zeros } from '../numeric/matrix';
import { crossProduct } from '../numeric/products';
import { norm, range } from '../numeric/vector';
import { memo } from './memo';

/** What reducing the rows to a factor may lose, as a share of a column's spread. */
const arithmeticError = 1e-13;
/** What storing a value may lose, as a share of its size: R and spreadsheets write 15 digits. */
const storageError = 5e-15;

/** A short matrix whose columns have the inner products of the table's. */
export interface Columns {
  matrix: Matrix;
  /** 0 for a column that holds nothing but rounding error. */
  lengths: Float64Array;
  /** The length below which a remainder of each column is rounding error. */
  noise: Float64Array;
}

function measured(matrix: Matrix, { count, means }: Factor): Columns {
  const lengths = means.map((_, index) => norm(columnOf(matrix, index)));
  const noise = means.map(
    (mean, index) => arithmeticError * lengths[index] + storageError * Math.sqrt(count) * Math.abs(mean),
  );
  return { matrix, noise, lengths: lengths.map((length, index) => (length > noise[index] ? length : 0)) };
}

export const centred = memo((factor: Factor) => measured(factor.r, factor));

/** The columns as given: one more row puts their means back. */
export const uncentred = memo((factor: Factor) => {
  const matrix = zeros(factor.r.rows + 1, factor.r.columns);
  for (const [index, mean] of factor.means.entries()) {
    const column = columnOf(matrix, index);
    column[0] = Math.sqrt(factor.count) * mean;
    column.set(columnOf(factor.r, index), 1);
  }
  return measured(matrix, factor);
});

/** The correlations of all columns of the factor. A constant column has 0 with every one, itself included. */
export const correlationMatrix = memo((factor: Factor) => {
  const { matrix, lengths } = centred(factor);
  return crossProduct(pickColumns(matrix, range(matrix.columns), lengths.map(reciprocal)));
});

export const reciprocal = (value: number) => (value > 0 ? 1 / value : 0);

/** The term that each column belongs to; undefined for the response. */
export const termsByColumn = memo((design: Design) => {
  const owners: Term[] = [];
  for (const term of design.terms) for (const column of term.columns) owners[column] = term;
  return owners;
});

export const predictorColumns = (design: Design) => design.terms.flatMap((term) => term.columns);
