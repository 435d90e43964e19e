import { BasicPlatform, Chart, registerables } from 'chart.js';
import { expect, test } from 'vitest';
import { paintGuide } from '../../src/charts/guide';
import { drawPoints } from '../../src/charts/points';
import { withoutLevels } from '../../src/charts/without-levels';

Chart.register(...registerables);

/** Chart.js lays a chart out on anything that can measure text. */
function layOut(config) {
  const canvas = { width: 400, height: 300, getContext: () => pen };
  const known = { canvas, measureText: () => ({ width: 10 }) };
  const pen = new Proxy(known, { get: (target, key) => target[key] ?? (() => {}) });
  return new Chart(canvas, {
    ...config,
    platform: BasicPlatform,
    options: { ...config.options, animation: false, locale: 'en' },
  });
}

test('the axes of a scatter plot hold every point, in whatever order the rows are', () => {
  const points = { x: [5, -40, 90, 6], y: [1, 30, -20, 2], xTitle: 'x', yTitle: 'y', reference: 'zero' };
  const { x, y } = layOut(drawPoints(points, { calm: '#0072b2' })).scales;
  expect([x.min <= -40, x.max >= 90, y.min <= -20, y.max >= 30]).toEqual([true, true, true, true]);
});

test('the labels of an axis stay distinct over a narrow range', () => {
  const points = { x: [1_000_001, 1_000_004], y: [0.97821, 0.97829], xTitle: 'x', yTitle: 'y' };
  for (const { ticks } of Object.values(layOut(drawPoints(points, {})).scales)) {
    expect(ticks.length).toBeGreaterThan(1);
    expect(ticks.map(({ label }) => Number(String(label).replaceAll(',', '')))).toEqual(
      ticks.map(({ value }) => expect.closeTo(value, 9)),
    );
  }
});

test('a guide crosses the chart at its value, and is left out where that is off the axis', () => {
  const chart = layOut(drawPoints({ x: [0, 10], y: [0, 10], xTitle: '', yTitle: '' }, {}));
  const ends = [];
  const pen = new Proxy(
    {},
    {
      get:
        (_, key) =>
        (...at) =>
          ['moveTo', 'lineTo'].includes(String(key)) && ends.push(at),
    },
  );
  const { left, right, top, bottom } = chart.chartArea;
  for (const value of [5, 11, Infinity]) paintGuide({ ...chart, ctx: pen }, { axis: 'y', value }, {});
  expect(ends).toEqual([left, right].map((x) => [x, expect.closeTo((top + bottom) / 2)]));
});

test('hiding the levels of factors keeps the other correlations in order', () => {
  const values = Float32Array.of(1, 0.25, 0.5, 0.25, 1, 0.75, 0.5, 0.75, 1);
  expect(withoutLevels({ names: ['b', 'f=x', 'a'], terms: ['b', 'f', 'a'], values })).toEqual({
    names: ['b', 'a'],
    terms: ['b', 'a'],
    values: Float32Array.of(1, 0.5, 0.5, 1),
  });
});
