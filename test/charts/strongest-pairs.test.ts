import { expect, test } from 'vitest';
import { strongestPairs } from '../../src/charts/strongest-pairs';
import { seeded } from '../support/data';

test.each([1, 7, 5000])('the %i strongest pairs are those of a full sort, less any with a constant column', (most) => {
  const { uniform } = seeded(most);
  const names = Array.from({ length: 40 }, (_, index) => `x${index}`);
  const values = new Float32Array(names.length ** 2).map((_, index) => (index % 40 === 3 ? NaN : 2 * uniform() - 1));
  const all = names
    .flatMap((y, row) => names.slice(0, row).map((x, column) => ({ x, y, correlation: values[row * 40 + column] })))
    .filter(({ correlation }) => !Number.isNaN(correlation))
    .sort((a, b) => Math.abs(b.correlation) - Math.abs(a.correlation));
  expect(strongestPairs({ names, terms: names, values }, most)).toEqual(all.slice(0, most));
});
