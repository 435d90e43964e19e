import * as l10n from '@vscode/l10n';
import type { Correlations } from '../../../stats/types';
import { type Bar, largestToScale } from '../../bars';
import { exactly, fixed2, ratio, shortened, widthOf } from '../../format';
import { type Content, html, type Markup } from './markup';

const WIDTH = 800;
const LABEL_ROOM = 170;
const LABEL_WIDTH = 20;

const svg = (title: string, width: number, height: number, content: Content) =>
  html`<svg role="img" aria-label="${title}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${content}</svg>`;

/** Shortened to fit its room. */
function label(name: string): Markup {
  const shown = shortened(name, LABEL_WIDTH);
  return shown === name ? html`${name}` : html`${shown}<title>${name}</title>`;
}

/** A bar for each term on a log scale, with a dot at its VIF in the subset. */
export function vifChart(bars: Bar[], limit: number): Markup {
  const [top, step, right] = [24, 22, WIDTH - 64];
  const decades = Math.ceil(Math.log10(Math.max(10, largestToScale(bars, limit))));
  const isCut = (vif: number) => vif > 10 ** decades;
  const end = right - (bars.some(({ vif }) => isCut(vif)) ? 48 : 0);
  const x = (vif: number) => (isCut(vif) ? right : LABEL_ROOM + ((end - LABEL_ROOM) * Math.log10(vif)) / decades);
  const bottom = top + step * bars.length;
  const ticks = Array.from({ length: decades + 1 }, (_, power) => power).filter(
    (power) => power % Math.ceil(decades / 7) === 0,
  );
  return svg(l10n.t('Variance inflation factors'), WIDTH, bottom + 26, [
    ticks.map((power) => {
      const at = x(10 ** power);
      return html`<path class="grid" d="M${at} ${top}V${bottom}"/><text class="middle soft" x="${at}" y="${bottom + 14}">${exactly(10 ** power)}</text>`;
    }),
    limit < Infinity &&
      html`<path class="guide" d="M${x(limit)} ${top - 4}V${bottom}"/><text class="middle" x="${x(limit)}" y="10">${l10n.t('Limit {0}', limit)}</text>`,
    bars.map(({ name, vif, after }, row) => {
      const y = top + step * (row + 0.5);
      return html`<text class="end" x="${LABEL_ROOM - 10}" y="${y}">${label(name)}</text>
<rect class="${vif > limit || vif === Infinity ? 'orange' : 'grey'}" opacity=".7" x="${LABEL_ROOM}" y="${y - 7}" width="${Math.max(1, x(vif) - LABEL_ROOM)}" height="14" rx="2"/>
${isCut(vif) && html`<path class="cut" d="M${right - 20} ${y - 7}v14m6 0v-14"/>`}
<text class="end soft" x="${WIDTH}" y="${y}">${ratio(vif)}</text>
${after !== undefined && html`<circle class="blue" cx="${x(after)}" cy="${y}" r="5"/>`}`;
    }),
  ]);
}

export function heatMap({ names, values }: Correlations): Markup {
  const cell = Math.min(40, (WIDTH - LABEL_ROOM) / names.length);
  const side = cell * names.length;
  const middle = (index: number) => cell * (index + 0.5);
  const square = (row: number, column: number) => {
    const r = values[row * names.length + column];
    return html`<rect class="${r < 0 ? 'blue' : 'orange'}" opacity="${fixed2(Math.abs(r) * 0.85)}" x="${LABEL_ROOM + cell * column}" y="${cell * row}" width="${cell - 1}" height="${cell - 1}"/>${
      cell >= 30 &&
      html`<text class="middle" font-size="10" x="${LABEL_ROOM + middle(column)}" y="${middle(row)}">${fixed2(r)}</text>`
    }`;
  };
  return svg(
    l10n.t('Correlations'),
    LABEL_ROOM + side,
    side + 20 + 6.5 * Math.max(...names.map((name) => widthOf(shortened(name, LABEL_WIDTH)))),
    names.map(
      (name, row) => html`<text class="end" x="${LABEL_ROOM - 8}" y="${middle(row)}">${label(name)}</text>
<text class="end" transform="translate(${LABEL_ROOM + middle(row)} ${side + 8}) rotate(-50)">${label(name)}</text>
${names.map((_, column) => square(row, column))}`,
    ),
  );
}

/** Round values that span a range. */
function ticksOver(low: number, high: number): number[] {
  const rough = (high - low) / 6;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((multiple) => multiple * unit >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, at) => (first + at) * step);
}

export function fitChart(fitted: number[], actual: number[]): Markup {
  const [left, side, mostPoints] = [96, 380, 1000];
  const least = [...fitted, ...actual].reduce((a, b) => Math.min(a, b));
  const most = [...fitted, ...actual].reduce((a, b) => Math.max(a, b));
  const margin = (most - least) / 25 || 1;
  const along = (value: number) => (side * (value - least + margin)) / (most - least + 2 * margin);
  const stride = Math.ceil(fitted.length / mostPoints);
  return svg(l10n.t('Actual against fitted values'), left + side + left, side + 50, [
    ticksOver(least - margin, most + margin).map(
      (tick) => html`<path class="grid" d="M${left + along(tick)} 0V${side}M${left} ${side - along(tick)}h${side}"/>
<text class="middle soft" x="${left + along(tick)}" y="${side + 14}">${exactly(tick)}</text><text class="end soft" x="${left - 8}" y="${side - along(tick)}">${exactly(tick)}</text>`,
    ),
    html`<path class="guide" d="M${left} ${side}l${side} ${-side}"/>
<text class="middle" x="${left + side / 2}" y="${side + 38}">${l10n.t('Fitted')}</text>
<text class="middle" transform="translate(14 ${side / 2}) rotate(-90)">${l10n.t('Actual')}</text>
<g class="blue" fill-opacity=".45">${fitted.map(
      (value, row) =>
        row % stride === 0 && html`<circle cx="${left + along(value)}" cy="${side - along(actual[row])}" r="3"/>`,
    )}</g>`,
  ]);
}
