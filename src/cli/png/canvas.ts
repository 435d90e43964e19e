import { applyTheme, createChart, framed } from '../../charts/chart';
import type { Drawing } from '../../charts/drawing';
import type { Theme } from '../../charts/theme';
import { InputError } from '../../table/input-error';

export interface Figure {
  /** In CSS pixels. */
  size: [width: number, height: number];
  draw(theme: Theme): unknown;
  note?: string;
}

const PIXEL_RATIO = 2;

/** The Japanese families come before the system's own fallback, which may give Chinese forms of the characters. */
const FONTS = `"Segoe UI", "Helvetica Neue", Inter, "Noto Sans", "Liberation Sans", "DejaVu Sans",
  "Yu Gothic", Meiryo, "Hiragino Sans", "Noto Sans CJK JP", sans-serif`.replace(/\s+/g, ' ');

/** The panel's light theme. */
const PAPER: Theme = {
  font: FONTS,
  text: '#1f1f1f',
  muted: '#5c5c5c',
  grid: '#80808030',
  faint: '#80808080',
  background: '#ffffff',
  tooltip: '#ffffff',
  calm: '#0072b2',
  alert: '#d55e00',
  severe: '#9c2f6f',
  series: ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'],
};

/** Returns a function from a figure to the bytes of its PNG. */
export async function openCanvas() {
  const { Canvas, GlobalFonts, ImageData } = await import('@napi-rs/canvas').catch(() => {
    throw new InputError('PNG needs the optional package @napi-rs/canvas. Install again, without --omit=optional.');
  });
  if (GlobalFonts.families.length === 0) throw new InputError('PNG needs a font, and this system has none installed.');
  Object.assign(globalThis, { ImageData, OffscreenCanvas: Canvas });
  applyTheme(PAPER);
  const blank = (width: number, height: number) => new Canvas(width, height) as unknown as HTMLCanvasElement;

  return ({ size, draw, note }: Figure) => {
    const drawing = draw(PAPER) as Drawing;
    drawing.options = { ...drawing.options, responsive: false, devicePixelRatio: PIXEL_RATIO };
    const chart = createChart(blank(...size), () => drawing);
    return (framed(chart, blank(1, 1), PAPER, note) as unknown as InstanceType<typeof Canvas>).encode('png');
  };
}
