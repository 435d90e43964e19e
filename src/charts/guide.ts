import type { Chart } from 'chart.js';
import type { Theme } from './theme';

/** A line across a chart, at a value on one of its axes. */
interface Guide {
  axis: 'x' | 'y';
  value: number;
  /** For a vertical line. It goes in the padding above the chart, where it hides no data. */
  label?: string;
  /** Solid and strong, where others are dashed. */
  bold?: boolean;
}

export const ROOM_FOR_GUIDE_LABEL = 20;

export function paintGuide({ ctx, scales, chartArea: area, width }: Chart, guide: Guide, theme: Theme) {
  const { axis, value, label, bold } = guide;
  if (value < scales[axis].min || value > scales[axis].max) return;
  const at = scales[axis].getPixelForValue(value);
  ctx.save();
  ctx.strokeStyle = bold ? theme.text : theme.muted;
  ctx.lineWidth = bold ? 2 : 1;
  ctx.setLineDash(bold ? [] : [4, 3]);
  ctx.beginPath();
  ctx.moveTo(axis === 'x' ? at : area.left, axis === 'x' ? area.top : at);
  ctx.lineTo(axis === 'x' ? at : area.right, axis === 'x' ? area.bottom : at);
  ctx.stroke();
  ctx.restore();
  if (!label) return;
  const half = ctx.measureText(label).width / 2;
  ctx.fillStyle = theme.text;
  ctx.textAlign = 'center';
  ctx.fillText(label, Math.min(Math.max(at, area.left + half), width - half), area.top - 9);
}
