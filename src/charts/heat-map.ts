import type { Chart, Scale } from 'chart.js';
import { color } from 'chart.js/helpers';
import { shortened } from '../report/format';
import type { Correlations } from '../stats/types';
import type { Drawing } from './drawing';
import type { Theme } from './theme';

export interface Cell {
  row: number;
  column: number;
}

/** The least room for a label, in pixels. */
const LABEL_PITCH = 10;
export const LEGEND_WIDTH = 44;
const SMALLEST_NUMBERED_CELL = 25;
const WEAK = 0.5;

/** Gives the colour of a correlation. It is steeper than linear, so that the strong stand out from the middling. */
function shading(theme: Theme) {
  const [zero, positive, negative] = [theme.background, theme.alert, theme.calm].map((css) => color(css).rgb);
  return (value: number) => {
    const end = value > 0 ? positive : negative;
    const share = Math.abs(value || 0) ** 1.5;
    return {
      r: zero.r + (end.r - zero.r) * share,
      g: zero.g + (end.g - zero.g) * share,
      b: zero.b + (end.b - zero.b) * share,
    };
  };
}

/** One pixel for each cell: a chart element for each would take seconds at 400 columns. */
function imageOf(values: ArrayLike<number>, width: number, theme: Theme) {
  const shade = shading(theme);
  const pixels = new ImageData(width, values.length / width);
  const bytes = pixels.data.fill(255);
  for (let index = 0; index < values.length; index++) {
    const { r, g, b } = shade(values[index]);
    bytes[4 * index] = r;
    bytes[4 * index + 1] = g;
    bytes[4 * index + 2] = b;
  }
  const image = new OffscreenCanvas(pixels.width, pixels.height);
  image.getContext('2d')?.putImageData(pixels, 0, 0);
  return image;
}

export function heatImages({ names, values }: Correlations, theme: Theme) {
  const ramp = Array.from({ length: 101 }, (_, step) => 1 - step / 50);
  return { map: imageOf(values, names.length, theme), legend: imageOf(ramp, 1, theme) };
}

function paintLegend({ ctx, chartArea }: Chart, legend: OffscreenCanvas, theme: Theme) {
  const [left, top, height] = [chartArea.right + 12, chartArea.top + 5, Math.min(140, chartArea.height - 10)];
  ctx.drawImage(legend, left, top, 8, height);
  ctx.strokeRect(left, top, 8, height);
  ctx.fillStyle = theme.muted;
  for (const [step, text] of ['+1', '0', '−1'].entries()) ctx.fillText(text, left + 13, top + (step * height) / 2);
}

function paintNumbers({ ctx, scales, chartArea }: Chart, { names, values }: Correlations, theme: Theme) {
  const shade = shading(theme);
  ctx.textAlign = 'center';
  ctx.font = `${chartArea.width / names.length > 36 ? 12 : 10}px ${theme.font}`;
  for (const [index, value] of values.entries()) {
    const [row, column] = [Math.floor(index / names.length), index % names.length];
    if (row === column || Number.isNaN(value)) continue;
    const { r, g, b } = shade(value);
    const isLight = 0.3 * r + 0.59 * g + 0.11 * b > 110;
    ctx.fillStyle = Math.abs(value) < WEAK ? theme.text : isLight ? 'black' : 'white';
    const text = value
      .toFixed(2)
      .replace(/^-0\.00/, '0.00')
      .replace('0.', '.');
    ctx.fillText(text, scales.x.getPixelForValue(column), scales.y.getPixelForValue(row));
  }
}

/** The most room that a map has use for, in pixels. */
export const sideOfHeatMap = (columns: number) => 190 + 52 * columns;

/** Roughly, since the labels have yet to be measured. */
const mapSide = ({ height }: Chart) => Math.max(100, height - 90);

interface HeatMapData {
  correlations: Correlations;
  images: ReturnType<typeof heatImages>;
  cursor?: Cell;
}

export function drawHeatMap({ correlations, images, cursor }: HeatMapData, theme: Theme): Drawing<'scatter'> {
  const { names } = correlations;
  const fitsAcross = names.every((name) => name.length * names.length <= 30);
  const axis = (rotation: number) => ({
    type: 'linear' as const,
    min: -0.5,
    max: names.length - 0.5,
    grid: { display: false, tickLength: 2 },
    border: { display: false },
    afterBuildTicks(scale: Scale) {
      const step = Math.ceil((names.length * LABEL_PITCH) / mapSide(scale.chart));
      scale.ticks = names.flatMap((_, value) => (value % step ? [] : [{ value }]));
    },
    ticks: {
      autoSkip: false,
      color: theme.text,
      font: ({ chart }: { chart: Chart }) => ({ size: mapSide(chart) / names.length < 13 ? 9.5 : 11 }),
      minRotation: rotation,
      maxRotation: rotation,
      callback(this: Scale, value: number | string) {
        return shortened(names[Number(value)], Math.max(18, this.chart.width / 36));
      },
    },
  });
  return {
    type: 'scatter',
    data: { datasets: [] },
    options: {
      events: [],
      layout: { padding: { right: LEGEND_WIDTH, top: 2 } },
      scales: { x: axis(fitsAcross ? 0 : 90), y: { ...axis(0), reverse: true } },
    },
    under(chart) {
      const { ctx, chartArea: area } = chart;
      const [width, height] = [area.width / names.length, area.height / names.length];
      ctx.imageSmoothingEnabled = width < 1;
      ctx.drawImage(images.map, area.left, area.top, area.width, area.height);
      ctx.strokeStyle = theme.grid;
      ctx.strokeRect(area.left, area.top, area.width, area.height);
      paintLegend(chart, images.legend, theme);
      if (width >= SMALLEST_NUMBERED_CELL) paintNumbers(chart, correlations, theme);
      if (!cursor) return;
      const margin = Math.max(0, (6 - width) / 2);
      ctx.strokeStyle = theme.text;
      ctx.lineWidth = 2;
      const [left, top] = [area.left + cursor.column * width, area.top + cursor.row * height];
      ctx.strokeRect(left - margin, top - margin, width + 2 * margin, height + 2 * margin);
    },
  };
}
