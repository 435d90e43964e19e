import { Matrix as MlMatrix, SingularValueDecomposition } from 'ml-matrix';
import { expect, test } from 'vitest';
import { bidiagonalise, fromLeftBasis } from '../../src/numeric/bidiagonal';
import { columnOf, fromColumns, transpose, zeros } from '../../src/numeric/matrix';
import { crossProduct, multiply } from '../../src/numeric/products';
import { singularValues, svd } from '../../src/numeric/svd';
import { seeded } from '../support/data';

const gap = (a, b) => a.reduce((most, value, index) => Math.max(most, Math.abs(value - b[index])), 0);

test('the vectors are orthonormal and their images orthogonal, with the values that ml-matrix finds', () => {
  for (let seed = 0; seed < 120; seed++) {
    const { below, normal, uniform } = seeded(seed);
    const matrix = zeros(1 + below(50), 1 + below(50));
    const density = [1, 0.3, 0.04][seed % 3];
    matrix.data = matrix.data.map(() => (uniform() < density ? normal() : 0));
    for (let copies = below(3) * 4; copies > 0; copies--) {
      columnOf(matrix, below(matrix.columns)).set(columnOf(matrix, below(matrix.columns)));
    }
    const { values, vectors } = svd(matrix);
    const identity = zeros(values.length, values.length).data.map((_, at) => Number(at % (values.length + 1) === 0));
    expect(gap(crossProduct(vectors).data, identity)).toBeLessThan(1e-13);
    const squares = identity.map((one, at) => one * values[at % values.length] ** 2);
    expect(gap(crossProduct(multiply(matrix, vectors)).data, squares)).toBeLessThan(1e-11);
    const tall = matrix.rows < matrix.columns ? transpose(matrix) : matrix;
    const along = Float64Array.from({ length: tall.columns }, normal);
    const form = bidiagonalise(tall, along);
    const { diagonal, upper, coordinates: c } = form;
    const product = fromLeftBasis(
      form,
      fromColumns([c.map((_, k) => diagonal[k] * c[k] + upper[k] * (c[k + 1] ?? 0))]),
    );
    expect(gap(product.data, multiply(tall, fromColumns([along])).data)).toBeLessThan(1e-12);
    const library = MlMatrix.from1DArray(matrix.columns, matrix.rows, matrix.data);
    const reference = new SingularValueDecomposition(library, { autoTranspose: true }).diagonal;
    expect(gap(singularValues(matrix), reference)).toBeLessThan(1e-12);
  }
});

test('a matrix that is not finite is refused, where a solver would hang', () => {
  expect(() => svd({ rows: 2, columns: 1, data: Float64Array.of(1, NaN) })).toThrow('must be finite');
});
