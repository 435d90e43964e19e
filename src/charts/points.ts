import * as l10n from '@vscode/l10n';
import { measure, shortened } from '../report/format';
import type { FitComparison } from '../stats/types';
import { type Drawing, linearAxis } from './drawing';
import { paintGuide } from './guide';
import type { Theme } from './theme';

export interface Points {
  x: number[];
  y: number[];
  xTitle: string;
  yTitle: string;
  /** Where the points would lie under a perfect fit. */
  reference?: 'zero' | 'diagonal';
}

export function pointsOfFit({ fitted, actual }: FitComparison): Record<'fitted' | 'residuals', Points> {
  const across = { x: fitted, xTitle: l10n.t('Fitted') };
  const residuals = Array.from(actual, (value, row) => value - fitted[row]);
  return {
    fitted: { ...across, y: actual, yTitle: l10n.t('Actual'), reference: 'diagonal' },
    residuals: { ...across, y: residuals, yTitle: l10n.t('Residual'), reference: 'zero' },
  };
}

/** Fitted to the points: in a small plot, going on to round numbers can leave most of it empty. */
function axisOf(values: number[], title: string, theme: Theme) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = 0.04 * (most - least);
  const axis = linearAxis(title, theme);
  const ticks = { ...axis.ticks, includeBounds: false, autoSkipPadding: 8 };
  return { ...axis, min: least - margin, max: most + margin, ticks };
}

export function drawPoints({ x, y, xTitle, yTitle, reference }: Points, theme: Theme): Drawing<'scatter'> {
  const crowded = x.length > 500;
  const diagonal = [Math.min(...x), Math.max(...x)].map((end) => ({ x: end, y: end }));
  return {
    type: 'scatter',
    data: {
      datasets: [
        {
          data: Array.from(x, (value, row) => ({ x: value, y: y[row] })),
          backgroundColor: `${theme.calm}${crowded ? '66' : 'b0'}`,
          pointRadius: crowded ? 1.5 : 2.5,
          pointBorderWidth: 0,
        },
        {
          data: reference === 'diagonal' ? diagonal : [],
          showLine: true,
          pointRadius: 0,
          borderColor: theme.muted,
          borderWidth: 1,
          borderDash: [4, 3],
        },
      ],
    },
    options: {
      scales: { x: axisOf(x, shortened(xTitle, 40), theme), y: axisOf(y, shortened(yTitle, 30), theme) },
      plugins: {
        tooltip: { callbacks: { label: ({ parsed }) => `${measure(parsed.x)}, ${measure(parsed.y)}` } },
      },
    },
    over: (chart) => reference === 'zero' && paintGuide(chart, { axis: 'y', value: 0 }, theme),
  };
}
