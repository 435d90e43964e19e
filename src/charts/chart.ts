import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip,
} from 'chart.js';
import type { Drawing } from './drawing';
import type { Theme } from './theme';

Chart.register(BarController, ScatterController, BarElement, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, LogarithmicScale, Legend, Tooltip);
Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false, locale: 'en' });
Object.assign(Chart.defaults.plugins.legend, { display: false, position: 'bottom' });
Object.assign(Chart.defaults.plugins.legend.labels, { boxWidth: 12, boxHeight: 2 });

const FONT_SIZE = 11;
const MARGIN = 12;
const NOTE_HEIGHT = 20;

export function applyTheme({ font, text, muted, tooltip, faint }: Theme) {
  Chart.defaults.color = muted;
  Object.assign(Chart.defaults.font, { family: font, size: FONT_SIZE });
  Object.assign(Chart.defaults.plugins.tooltip, {
    backgroundColor: tooltip,
    titleColor: text,
    bodyColor: text,
    borderColor: faint,
    borderWidth: 1,
    cornerRadius: 3,
    displayColors: false,
  });
}

/** `latest` gives the drawing as it now is, for a chart that is updated in place. */
export function createChart(canvas: HTMLCanvasElement, latest: () => Drawing) {
  const layer = (name: 'under' | 'over') => (chart: Chart) => {
    chart.ctx.save();
    chart.ctx.font = `${FONT_SIZE}px ${Chart.defaults.font.family}`;
    chart.ctx.textBaseline = 'middle';
    latest()[name]?.(chart);
    chart.ctx.restore();
  };
  const { type, data, options } = latest();
  const painting = { id: 'painting', beforeDatasetsDraw: layer('under'), afterDatasetsDraw: layer('over') };
  return new Chart(canvas, { type, data, options, plugins: [painting] }) as Chart;
}

/** Copies a chart to `image`, on the theme's background: light text on a clear image vanishes in a document. */
export function framed(chart: Chart, image: HTMLCanvasElement, { background, font, muted }: Theme, note = '') {
  const { width, height, currentDevicePixelRatio: ratio } = chart;
  image.width = (width + 2 * MARGIN) * ratio;
  image.height = (height + 2 * MARGIN + (note ? NOTE_HEIGHT : 0)) * ratio;
  const pen = image.getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = background;
  pen.fillRect(0, 0, image.width, image.height);
  pen.drawImage(chart.canvas, Math.round(MARGIN * ratio), Math.round(MARGIN * ratio));
  pen.scale(ratio, ratio);
  Object.assign(pen, { fillStyle: muted, font: `${FONT_SIZE}px ${font}`, textAlign: 'center' });
  pen.fillText(note, MARGIN + width / 2, MARGIN + height + NOTE_HEIGHT - 4, width);
  return image;
}
