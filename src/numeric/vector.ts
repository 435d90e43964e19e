import { dot } from './matrix';

export const norm = (vector: Float64Array) => Math.sqrt(dot(vector, vector));

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Many times quicker than `Array.from`, which goes through an iterator. */
export function toArray(vector: Float64Array): number[] {
  const array = new Array<number>(vector.length);
  for (let index = 0; index < vector.length; index++) array[index] = vector[index];
  return array;
}

export const range = (length: number) => [...Array(length).keys()];

/** The index of the first smallest value. */
export const indexOfLeast = (values: number[]) =>
  values.reduce((least, value, index) => (value < values[least] ? index : least), 0);

/** The indices of the values farthest from 0, farthest first, with no zeros. Quicker than a sort when few are wanted. */
export function largest(values: ArrayLike<number>, count: number): number[] {
  const best: number[] = [];
  let bar = 0;
  for (let index = 0; index < values.length; index++) {
    const size = Math.abs(values[index]);
    if (!(size > bar)) continue;
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && Math.abs(values[best[place - 1]]) < size; place--) best[place] = best[place - 1];
    best[place] = index;
    if (best.length === count) bar = Math.abs(values[best[count - 1]]);
  }
  return best;
}

/** In rising order, with no repeats. */
export const rising = (values: Iterable<number>) => [...new Set(values)].sort((a, b) => a - b);
