import * as l10n from '@vscode/l10n';
import type { Chart, Scale } from 'chart.js';
import { type Bar, largestToScale } from '../report/bars';
import { brief, ratio, shortened } from '../report/format';
import { type Drawing, logAxis } from './drawing';
import { paintGuide, ROOM_FOR_GUIDE_LABEL } from './guide';
import type { Theme } from './theme';

const BAR_PITCH = 19;
/** Of the chart's whole width, of which the labels may take a third. */
const PIXELS_PER_LABEL_CHARACTER = 21;

export interface Bars {
  /** Worst first. */
  bars: Bar[];
  limit: number;
}

export const heightOfBars = (count: number) => count * BAR_PITCH + 52;

const describe = ({ vif, after }: Bar) => [
  vif === Infinity
    ? l10n.t('An exact combination of other columns')
    : l10n.t('VIF {0}: the standard error is {1} times larger', ratio(vif), ratio(Math.sqrt(vif))),
  ...(after === undefined ? [] : [l10n.t('In the subset: {0}', ratio(after))]),
];

function paintValues(chart: Chart, { bars, limit }: Bars, theme: Theme) {
  const { ctx, scales } = chart;
  Object.assign(ctx, { textAlign: 'right', strokeStyle: theme.text, lineWidth: 1.5 });
  for (const [index, { vif, after }] of bars.entries()) {
    const y = scales.y.getPixelForValue(index);
    ctx.fillStyle = vif > limit ? theme.text : theme.muted;
    ctx.fillText(ratio(vif), chart.width - 2, y);
    ctx.fillStyle = theme.background;
    if (vif > scales.x.max) for (const inset of [9, 14]) ctx.fillRect(scales.x.right - inset, y - 7, 2, 14);
    if (after === undefined) continue;
    ctx.beginPath();
    ctx.arc(scales.x.getPixelForValue(Math.min(after, scales.x.max)), y, 3.5, 0, 2 * Math.PI);
    ctx.fill();
    ctx.stroke();
  }
}

function fittedLabel(this: Scale, index: number | string) {
  const room = Math.floor(this.chart.width / PIXELS_PER_LABEL_CHARACTER);
  return shortened(this.getLabelForValue(Number(index)), Math.max(8, Math.min(room, 32)));
}

export function drawBars({ bars: all, limit, most }: Bars & { most: number }, theme: Theme): Drawing<'bar'> {
  const bars = all.slice(0, most);
  const largest = Math.max(2, largestToScale(bars, limit));
  // Huge and infinite bars are cut short, clearly past the others, so that those near the limit stay readable.
  const end = bars[0]?.vif > largest ? Math.max(largest ** 1.2, 2.5 * largest) : largest ** 1.03;
  return {
    type: 'bar',
    data: {
      labels: bars.map(({ name }) => name),
      datasets: [
        {
          data: bars.map(({ vif }) => Math.min(vif, end)),
          backgroundColor: bars.map(({ vif }) =>
            vif === Infinity ? theme.severe : vif > limit ? theme.alert : theme.calm,
          ),
          maxBarThickness: 12,
          minBarLength: 2,
          borderRadius: 2,
        },
      ],
    },
    options: {
      indexAxis: 'y',
      layout: { padding: { top: ROOM_FOR_GUIDE_LABEL, right: 54 } },
      interaction: { mode: 'index', axis: 'y', intersect: false },
      scales: {
        x: logAxis('', theme, 1, end),
        y: {
          grid: { display: false },
          border: { color: theme.grid },
          ticks: { autoSkip: false, color: theme.text, callback: fittedLabel },
        },
      },
      plugins: {
        tooltip: {
          callbacks: {
            title: ([item]) => bars[item.dataIndex].name,
            label: (item) => describe(bars[item.dataIndex]),
          },
        },
      },
    },
    over(chart) {
      paintGuide(chart, { axis: 'x', value: limit, label: l10n.t('Limit {0}', brief(limit)) }, theme);
      paintValues(chart, { bars, limit }, theme);
    },
  };
}
