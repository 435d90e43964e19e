import type { Chart, ChartConfiguration, Scale } from 'chart.js';
import { brief } from '../report/format';
import type { Theme } from './theme';

export type Kind = 'bar' | 'scatter';

/** A Chart.js configuration, with what is painted by hand under and over its datasets. */
export interface Drawing<Type extends Kind = Kind> extends ChartConfiguration<Type> {
  under?(chart: Chart): void;
  over?(chart: Chart): void;
}

const MOST_TICKS = 8;

export const linearAxis = (title: string, theme: Theme) => ({
  type: 'linear' as const,
  title: { display: title !== '', text: title },
  grid: { color: theme.grid, tickLength: 4 },
  border: { display: false },
  ticks: { maxTicksLimit: MOST_TICKS, maxRotation: 0 },
});

/** Round values on a log scale: 1, 2, 5 over a short range, and powers of ten over a long one. */
export function logTicks(min: number, max: number) {
  const [first, last] = [Math.floor(Math.log10(min)), Math.ceil(Math.log10(max))];
  const step = Math.max(1, Math.ceil((last - first) / MOST_TICKS));
  const multiples = max / min <= 150 ? [1, 2, 5] : [1];
  const ticks: number[] = [];
  for (let power = Math.floor(first / step) * step; power <= last; power += step)
    ticks.push(...multiples.map((multiple) => Number(`${multiple}e${power}`)));
  return ticks.filter((value) => value >= min && value <= max);
}

export const logAxis = (title: string, theme: Theme, min: number, max: number) => ({
  ...linearAxis(title, theme),
  type: 'logarithmic' as const,
  min,
  max,
  ticks: { maxRotation: 0, callback: (value: number | string) => brief(Number(value)) },
  afterBuildTicks(scale: Scale) {
    scale.ticks = logTicks(min, max).map((value) => ({ value }));
  },
});
