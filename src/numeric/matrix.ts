/** A dense matrix, stored column after column. */
export interface Matrix {
  rows: number;
  columns: number;
  data: Float64Array;
}

export const zeros = (rows: number, columns: number): Matrix => ({
  rows,
  columns,
  data: new Float64Array(rows * columns),
});

/** A view, not a copy. */
export const columnOf = ({ rows, data }: Matrix, index: number) => data.subarray(index * rows, (index + 1) * rows);

export function fromColumns(columns: ArrayLike<number>[], rows = columns[0]?.length ?? 0): Matrix {
  const matrix = zeros(rows, columns.length);
  for (const [index, column] of columns.entries()) matrix.data.set(column, index * rows);
  return matrix;
}

/** A copy of some columns, each times its own factor, down to a given height. */
export function pickColumns(
  { rows, data }: Matrix,
  indices: number[],
  factors?: ArrayLike<number>,
  height = rows,
): Matrix {
  const picked = new Float64Array(height * indices.length);
  for (let place = 0, at = 0; place < indices.length; place++) {
    const [start, factor] = [indices[place] * rows, factors ? factors[place] : 1];
    for (let row = start; row < start + height; row++) picked[at++] = data[row] * factor;
  }
  return { rows: height, columns: indices.length, data: picked };
}

export function transpose({ rows, columns, data }: Matrix): Matrix {
  const turned = new Float64Array(rows * columns);
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) turned[row * columns + column] = data[column * rows + row];
  }
  return { rows: columns, columns: rows, data: turned };
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** target += factor × source */
export function addScaled(target: Float64Array, factor: number, source: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}
