import { Matrix as MlMatrix, SingularValueDecomposition } from 'ml-matrix';
import { bidiagonalise, type Svd, svdOf } from './bidiagonal';
import { columnOf, dot, fromColumns, type Matrix, transpose, zeros } from './matrix';
import { range } from './vector';

/** ml-matrix is quick enough up to this many columns; past it, the SIMD kernel is many times quicker. */
const mostForLibrary = 16;

const columnsOf = (matrix: Matrix) => range(matrix.columns).map((index) => columnOf(matrix, index));

function byLibrary(matrix: Matrix, wantVectors: boolean): Svd {
  const { diagonal, rightSingularVectors } = new SingularValueDecomposition(
    new MlMatrix(columnsOf(matrix)).transpose(),
    {
      computeLeftSingularVectors: false,
      computeRightSingularVectors: wantVectors,
    },
  );
  return { values: diagonal, vectors: fromColumns(wantVectors ? rightSingularVectors.transpose().to2DArray() : []) };
}

/** For a matrix with no more columns than rows. ml-matrix refuses an empty one, and can hang on one with a NaN. */
function decompose(matrix: Matrix, wantVectors: boolean): Svd {
  if (matrix.columns === 0) return { values: [], vectors: zeros(0, 0) };
  if (!Number.isFinite(dot(matrix.data, matrix.data))) throw new RangeError('A matrix to decompose must be finite.');
  return matrix.columns <= mostForLibrary ? byLibrary(matrix, wantVectors) : svdOf(bidiagonalise(matrix), wantVectors);
}

/** Largest first. */
export const singularValues = (matrix: Matrix) =>
  decompose(matrix.rows < matrix.columns ? transpose(matrix) : matrix, false).values;

/** A value and a vector for every column, even of a wide matrix. */
export const svd = (matrix: Matrix) =>
  decompose(matrix.rows < matrix.columns ? fromColumns(columnsOf(matrix), matrix.columns) : matrix, true);
