import { type Matrix, transpose } from './matrix';
import { workspace } from './workspace';

/** a′b */
export function crossProduct(a: Matrix, b = a): Matrix {
  const { kernels, at, matrix } = workspace(
    { a: a.data, b: a === b ? 0 : b.data, result: a.columns * b.columns },
    8 * a.rows,
  );
  kernels.crossProduct(at.a, a.columns, a === b ? at.a : at.b, b.columns, a.rows, at.result, at.scratch);
  return matrix('result', a.columns, b.columns);
}

export const multiply = (a: Matrix, b: Matrix) => crossProduct(transpose(a), b);
