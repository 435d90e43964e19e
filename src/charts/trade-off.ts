import * as l10n from '@vscode/l10n';
import { brief, rSquared } from '../report/format';
import type { TradeOffPoint } from '../search/types';
import type { Limits } from '../stats/types';
import { type Drawing, linearAxis } from './drawing';
import type { Theme } from './theme';

interface Curve {
  /** Feasible, and from strict to loose. */
  points: TradeOffPoint[];
  vary: keyof Limits;
  current: number;
}

export const feasiblePoints = (all: TradeOffPoint[]) =>
  all.filter(({ selection }) => selection.status !== 'infeasible').sort((a, b) => a.limit - b.limit);

export const limitTitle = (name: keyof Limits) =>
  name === 'maxVif' ? l10n.t('VIF limit') : l10n.t('Condition number limit');

export const limitName = (limit: number) => (limit < Infinity ? brief(limit) : l10n.t('None'));

/** The least range of the axis, so that a difference in the fifth decimal does not look like a cliff. */
const LEAST_R2_RANGE = 0.01;

/** Limits are evenly spaced, since they end in "none". */
export function drawTradeOff({ points, vary, current }: Curve, theme: Theme): Drawing<'scatter'> {
  const title = limitTitle(vary);
  const highest = Math.max(...points.map(({ selection }) => selection.r2 ?? 0));
  const colours = points.map(({ limit }) => (limit === current ? theme.alert : theme.calm));
  return {
    type: 'scatter',
    data: {
      datasets: [
        {
          data: points.map(({ selection }, x) => ({ x, y: selection.r2 })),
          showLine: true,
          borderColor: theme.calm,
          borderWidth: 1.5,
          pointBorderColor: colours,
          pointBackgroundColor: points.map(({ selection }, x) =>
            selection.status === 'optimal' ? colours[x] : theme.background,
          ),
          pointRadius: points.map(({ limit }) => (limit === current ? 6 : 4)),
          pointHoverRadius: 7,
        },
      ],
    },
    options: {
      interaction: { mode: 'nearest', axis: 'x', intersect: false },
      scales: {
        x: {
          ...linearAxis(title, theme),
          min: -0.5,
          max: points.length - 0.5,
          grid: { display: false },
          afterBuildTicks(scale) {
            scale.ticks = points.map((_, value) => ({ value }));
          },
          ticks: { maxRotation: 0, callback: (index) => limitName(points[Number(index)].limit) },
        },
        y: { ...linearAxis('R²', theme), suggestedMin: highest - LEAST_R2_RANGE },
      },
      plugins: {
        tooltip: {
          callbacks: {
            title: ([{ dataIndex }]) => `${title}: ${limitName(points[dataIndex].limit)}`,
            label({ dataIndex }) {
              const { r2, selected } = points[dataIndex].selection;
              return l10n.t('R² {0}; columns: {1}', rSquared(r2), selected.length);
            },
          },
        },
      },
    },
  };
}
