import * as l10n from '@vscode/l10n';
import { measure } from '../report/format';
import type { Diagnosis } from '../stats/types';
import { type Drawing, logAxis } from './drawing';
import { paintGuide } from './guide';
import type { Theme } from './theme';

export interface Spectrum {
  diagnosis: Diagnosis;
  limit: number;
}

export function drawEigenvalues({ diagnosis: { eigenvalues, rank }, limit }: Spectrum, theme: Theme): Drawing<'bar'> {
  const positive = eigenvalues.slice(0, rank).filter((value) => value > 0);
  const largest = positive[0] ?? 1;
  const floor = largest / limit;
  const bottom = Math.min(positive.at(-1) ?? 1, floor || Infinity) / 3;
  const colour = (value: number, index: number) =>
    index >= positive.length ? theme.severe : value < floor ? theme.alert : theme.calm;
  return {
    type: 'bar',
    data: {
      labels: eigenvalues.map((_, index) => index + 1),
      datasets: [
        {
          data: eigenvalues.map((_, index) => positive[index] ?? bottom),
          backgroundColor: eigenvalues.map(colour),
          minBarLength: 3,
          maxBarThickness: 28,
          ...(eigenvalues.length > 60 && { barPercentage: 1, categoryPercentage: 1 }),
        },
      ],
    },
    options: {
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: { grid: { display: false }, border: { color: theme.grid }, ticks: { maxRotation: 0, autoSkipPadding: 12 } },
        y: logAxis(l10n.t('Eigenvalue'), theme, bottom, largest * 1.5),
      },
      plugins: {
        tooltip: { callbacks: { label: (item) => measure(positive[item.dataIndex] ?? 0) } },
      },
    },
    over: (chart) => paintGuide(chart, { axis: 'y', value: floor }, theme),
  };
}
