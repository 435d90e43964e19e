import type { Matrix } from './matrix';
import { range } from './vector';
import { strip, workspace } from './workspace';

export interface PivotedQr {
  rank: number;
  /** Where each column of `r` came from. */
  order: number[];
  /** Q′ times the reordered matrix. Its first `rank` columns are upper triangular. */
  r: Matrix;
}

/**
 * A Householder QR that takes next the column with most left, measured in its own tolerance, and stops when none has more
 * than that. Columns past the end of `tolerances` are carried along and never chosen.
 */
export function pivotedQr(matrix: Matrix, tolerances: ArrayLike<number>): PivotedQr {
  const { rows, columns, data } = matrix;
  const { kernels, at, view, matrix: read } = workspace({ data, tolerances, order: range(columns) });
  const rank = kernels.pivotedQr(at.data, rows, columns, tolerances.length, at.tolerances, at.order);
  return { rank, order: Array.from(view('order')), r: read('data', rows, columns) };
}

/** Solves with the leading upper triangle of `r`, as large as `right` is long. */
export function solveUpper(r: Matrix, right: Float64Array): Float64Array {
  const x = right.slice();
  for (let column = x.length - 1; column >= 0; column--) {
    const start = column * r.rows;
    const value = x[column] / r.data[start + column];
    x[column] = value;
    for (let row = 0; row < column; row++) x[row] -= value * r.data[start + row];
  }
  return x;
}

/** The transposed inverse of the leading upper triangle of `r`. Its columns have the inner products (R′R)⁻¹. */
export function inverseTransposed(r: Matrix, size: number): Matrix {
  const { kernels, at, matrix } = workspace(
    { r: r.data.subarray(0, size * r.rows), result: size * size },
    strip * size,
  );
  for (let first = 0; first < size; first += strip)
    kernels.inverseStrip(at.r, r.rows, size, first, at.result, at.scratch);
  return matrix('result', size, size);
}
