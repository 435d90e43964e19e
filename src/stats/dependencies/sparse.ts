import { addScaled, columnOf, type Matrix } from '../../numeric/matrix';
import { range } from '../../numeric/vector';

/** Some columns, and the share of the target's variance that they leave. */
export interface Explanation {
  columns: number[];
  unexplained: number;
}

/** Correlations cannot resolve a smaller share than this. */
const floor = 1e-13;
/** A column with less than this share left adds nothing to those already taken. */
const spent = 1e-11;

/** The column that explains most of what the target has left; −1 for none. */
function mostUseful(shared: Float64Array, left: Float64Array): number {
  let best = -1;
  let most = floor;
  for (let column = 0; column < left.length; column++) {
    const gain = left[column] > spent ? (shared[column] * shared[column]) / left[column] : 0;
    if (gain <= most) continue;
    best = column;
    most = gain;
  }
  return best;
}

/** Scales an axis, and takes it out of what each column has left and what it shares with the target. */
function takeOut(axis: Float64Array, scale: number, target: number, shared: Float64Array, left: Float64Array): void {
  const along = axis[target] * scale;
  for (let column = 0; column < axis.length; column++) {
    const share = axis[column] * scale;
    axis[column] = share;
    left[column] -= share * share;
    shared[column] -= along * share;
  }
}

/**
 * A search of the pool that adds the column that explains most, again and again, by extending a Cholesky factor of the
 * correlations. It serves one target after another, passing over the columns of the target's own term.
 */
export function forwardSearch(correlations: Matrix, pool: number[], steps: number) {
  const [whole, shared, left, ...axes] = range(steps + 3).map(() => new Float64Array(correlations.rows));
  for (const column of pool) whole[column] = 1;
  return (target: number, own: number[]): Explanation[] => {
    shared.set(columnOf(correlations, target));
    left.set(whole);
    for (const column of own) left[column] = 0;
    const path: Explanation[] = [];
    for (const [step, axis] of axes.entries()) {
      const best = shared[target] > floor ? mostUseful(shared, left) : -1;
      if (best < 0) break;
      const unexplained = Math.max(floor, shared[target] - shared[best] ** 2 / left[best]);
      path.push({ columns: [...(path.at(-1)?.columns ?? []), best], unexplained });
      if (path.length === steps) break;
      axis.set(columnOf(correlations, best));
      for (let earlier = 0; earlier < step; earlier++) addScaled(axis, -axes[earlier][best], axes[earlier]);
      takeOut(axis, 1 / Math.sqrt(left[best]), target, shared, left);
    }
    return path;
  };
}

/** Goodnight's sweep on the lower triangle: moves a column into the regression (sign 1) or out of it (sign −1). */
function sweep(table: Float64Array, size: number, pivot: number, sign: number, line: Float64Array): void {
  for (let i = 0; i < size; i++) line[i] = i < pivot ? table[pivot * size + i] : table[i * size + pivot];
  const inverse = 1 / line[pivot];
  for (let i = 0; i < size; i++) {
    const multiple = line[i] * inverse;
    for (let j = 0; j <= i; j++) table[i * size + j] -= multiple * line[j];
  }
  for (let i = 0; i < size; i++) table[i < pivot ? pivot * size + i : i * size + pivot] = sign * line[i] * inverse;
  table[pivot * size + pivot] = -inverse;
}

/** Drops the column that is missed least, again and again. It finds groups that explain much only together. */
export function backwardSteps(correlations: Matrix, target: number, candidates: number[]): Explanation[] {
  const all = [...candidates, target];
  const size = all.length;
  const table = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) table[i * size + j] = correlations.data[all[i] * correlations.rows + all[j]];
  }
  const line = new Float64Array(size);
  const held: number[] = [];
  for (let place = 0; place < candidates.length; place++) {
    if (table[place * size + place] <= spent) continue;
    sweep(table, size, place, 1, line);
    held.push(place);
  }
  const loss = (place: number) => table[(size - 1) * size + place] ** 2 / -table[place * size + place];
  const path: Explanation[] = [];
  while (held.length > 0) {
    path.push({ columns: held.map((place) => all[place]), unexplained: Math.max(floor, table[size * size - 1]) });
    const least = held.reduce((best, place) => (loss(place) < loss(best) ? place : best));
    held.splice(held.indexOf(least), 1);
    sweep(table, size, least, -1, line);
  }
  return path;
}
