import { expect, test } from 'vitest';
import { logTicks } from '../../src/charts/drawing';
import * as format from '../../src/report/format';

const formats = { ...format };

test.each([
  ['fixed4', 0.73644, '0.7364'],
  ['fixed4', -1e-12, '0.0000'],
  ['rSquared', 0.73644, '0.7364'],
  ['rSquared', 0.9999893, '0.999989'],
  ['rSquared', 1 - 1e-15, '1.0000'],
  ['rSquared', 1, '1.0000'],
  ['rSquared', -0.25, '-0.2500'],
  ['fixed2', -0.5, '-0.50'],
  ['ratio', 4.1017, '4.10'],
  ['ratio', 502.954, '503.0'],
  ['ratio', 6131.3386, '6,131'],
  ['ratio', 1.5e19, '1.5e19'],
  ['measure', 2.062878, '2.063'],
  ['measure', 999.97, '1,000'],
  ['measure', -3.2e-7, '-3.200e-7'],
  ['brief', 1e-4, '1e-4'],
  ['brief', 1e10, '1e10'],
  ['brief', 0.30000000000000004, '0.3'],
  ['brief', 123456.7, '123,457'],
  ['exactly', 2000.005, '2,000.005'],
  ['exactly', 1_000_500, '1.0005e6'],
  ['exactly', -0.1 * 3, '-0.3'],
  ['count', -1234567, '-1,234,567'],
  ['rSquaredBound', 0.68401, '0.6841'],
  ['pValue', 3e-9, '<0.0001'],
  ['duration', 0.0001, '1 ms'],
])('%s shows %s as %s', (name, value, text) => {
  expect(formats[name](value)).toBe(text);
});

test.each(['count', 'fixed2', 'fixed4', 'ratio', 'measure', 'brief', 'pValue', 'duration'])(
  '%s never shows NaN, null or Infinity as words',
  (name) => {
    expect([NaN, null, undefined, Infinity].map((value) => formats[name](value))).toEqual(['–', '–', '–', '∞']);
  },
);

test('a bound is never rounded below itself', () => {
  expect([format.roundedUp(0.68401, 4), format.roundedUp(0.684, 4)]).toEqual([0.6841, 0.684]);
});

test('a long name keeps both of its ends, and whole characters', () => {
  expect(format.shortened('𠮷田𠮷𠮷', 5)).toBe('𠮷…𠮷');
  expect(format.shortened('最寄り駅までの道路距離（キロメートル）', 22)).toBe('最寄り駅ま…メートル）');
});

test('a log axis has a few round ticks over any range', () => {
  expect(logTicks(1, 40)).toEqual([1, 2, 5, 10, 20]);
  expect(logTicks(3e-4, 20)).toEqual([0.001, 0.01, 0.1, 1, 10]);
  expect(logTicks(1, 1e19)).toEqual([1, 1e3, 1e6, 1e9, 1e12, 1e15, 1e18]);
});
