import { columnOf, type Matrix, pickColumns, zeros } from './matrix';
import { range } from './vector';
import { workspace } from './workspace';

/** matrix = P·B·W′, where B is upper bidiagonal. The orthonormal P and W are kept as reflectors. */
export interface Bidiagonal {
  diagonal: Float64Array;
  /** As long as the diagonal, and so ending in 0. */
  upper: Float64Array;
  leftReflectors: Matrix;
  rightReflectors: Matrix;
  /** W′ times the vector that was given. */
  coordinates: Float64Array;
}

/** Singular values, largest first, and a right singular vector for each, or none if they were not asked for. */
export interface Svd {
  values: number[];
  vectors: Matrix;
}

/** For a matrix with no more columns than rows. `along` has an entry for each column. */
export function bidiagonalise({ rows, columns, data }: Matrix, along?: Float64Array): Bidiagonal {
  const { kernels, at, view, matrix } = workspace({
    data,
    diagonal: columns,
    upper: columns,
    across: columns * columns,
    along: along ?? columns,
    pending: 2 * rows + columns,
  });
  for (let k = 0; k < columns; k++) {
    kernels.bidiagonalStep(k, at.data, rows, columns, at.diagonal, at.upper, at.across, at.along, at.pending);
  }
  return {
    diagonal: view('diagonal').slice(),
    upper: view('upper').slice(),
    leftReflectors: matrix('data', rows, columns),
    rightReflectors: matrix('across', columns, columns),
    coordinates: view('along').slice(),
  };
}

/** P × weights, or P itself. */
export function fromLeftBasis({ leftReflectors: { rows, columns, data } }: Bidiagonal, weights?: Matrix): Matrix {
  const count = weights?.columns ?? columns;
  const { kernels, at, view, matrix } = workspace({ data, result: rows * count });
  const result = view('result');
  if (weights) for (let index = 0; index < count; index++) result.set(columnOf(weights, index), index * rows);
  kernels.reflectBack(at.data, rows, columns, 0, at.result, count, !weights);
  return matrix('result', rows, count);
}

/** The SVD of the matrix that was bidiagonalised. */
export function svdOf({ diagonal, upper, rightReflectors }: Bidiagonal, wantVectors = false): Svd {
  const size = diagonal.length;
  const top = diagonal.reduce((most, value, k) => Math.max(most, Math.abs(value), Math.abs(upper[k])), 0);
  // A power of two changes no digit, and keeps fourth powers in range.
  const unit = 2 ** Math.ceil(Math.log2(top || 1));
  const { kernels, at, view } = workspace({
    values: diagonal.map((value) => value / unit),
    upper: upper.map((value) => value / unit),
    reflectors: wantVectors ? rightReflectors.data : 0,
    vectors: wantVectors ? size * size : 0,
  });
  if (wantVectors) kernels.reflectBack(at.reflectors, size, size, 1, at.vectors, size, true);
  if (!kernels.diagonalise(at.values, at.upper, size, wantVectors ? at.vectors : 0)) {
    throw new RangeError('The singular value decomposition did not converge.');
  }
  const values = view('values').map(Math.abs);
  const order = range(size).sort((a, b) => values[b] - values[a]);
  return {
    values: order.map((index) => values[index] * unit),
    vectors: wantVectors ? pickColumns({ ...rightReflectors, data: view('vectors') }, order) : zeros(0, 0),
  };
}
