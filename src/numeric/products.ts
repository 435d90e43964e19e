import { type Matrix, transpose } from './matrix';
import { strip, workspace } from './workspace';

/** a′b */
export function crossProduct(a: Matrix, b = a): Matrix {
  const { kernels, at, matrix } = workspace(
    { a: a.data, b: a === b ? 0 : b.data, result: a.columns * b.columns },
    strip * a.rows,
  );
  for (let first = 0; first < a.columns; first += strip) {
    kernels.crossStrip(at.a, a.columns, a === b ? at.a : at.b, b.columns, a.rows, first, at.result, at.scratch);
  }
  return matrix('result', a.columns, b.columns);
}

export const multiply = (a: Matrix, b: Matrix) => crossProduct(transpose(a), b);
