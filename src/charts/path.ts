import * as l10n from '@vscode/l10n';
import type { Chart, Scale } from 'chart.js';
import { brief, measure, shortened } from '../report/format';
import type { Path } from '../stats/types';
import { type Drawing, linearAxis, logAxis } from './drawing';
import { paintGuide, ROOM_FOR_GUIDE_LABEL } from './guide';
import type { Theme } from './theme';

export interface PathData {
  path: Path;
  /** The user's own λ, beside the chosen one. */
  lambda?: number;
}

const WEAKEST_SHOWN = 1e-5;

export const ruleName = (rule: Path['best']['by']) =>
  ({ gcv: l10n.t('GCV'), 'cv-min': l10n.t('CV minimum'), 'cv-1se': l10n.t('CV, one standard error') })[rule];

export const standardised = (path: Path, step: number, column: number) =>
  path.coefficients[step][column] * path.scales[column];

/** Columns by the size of their standardised coefficient at the chosen λ, and then at the weakest penalty. */
export function byImportance(path: Path) {
  const chosen = Math.max(
    0,
    path.lambdas.findLastIndex((lambda) => lambda >= path.best.lambda),
  );
  const larger = (step: number, a: number, b: number) =>
    Math.abs(standardised(path, step, b)) - Math.abs(standardised(path, step, a));
  return [...path.names.keys()].sort((a, b) => larger(chosen, a, b) || larger(path.lambdas.length - 1, a, b));
}

/** Far below the chosen λ, a path shows only how rounding error is fitted, on a scale that would hide the rest. */
export function inView(path: Path): Path {
  return { ...path, lambdas: path.lambdas.filter((lambda) => lambda >= Math.min(path.best.lambda, 1) * WEAKEST_SHOWN) };
}

const lambdaAxis = ({ lambdas }: Path, theme: Theme) => {
  const positive = lambdas.filter((lambda) => lambda > 0);
  return logAxis(l10n.t('Penalty λ'), theme, Math.min(...positive), Math.max(...positive));
};

/** The two charts are read one above the other, so their λ axes must start at the same place. */
function afterFit(scale: Scale) {
  scale.width = Math.max(scale.width, 64);
}

function paintMarkers(chart: Chart, { path, lambda }: PathData, theme: Theme, label?: string) {
  paintGuide(chart, { axis: 'x', value: path.best.lambda, label }, theme);
  if (lambda !== undefined) paintGuide(chart, { axis: 'x', value: lambda, bold: true }, theme);
}

/** Painted by hand: as datasets, hundreds of lines would make dragging λ slow. */
function paintLines({ ctx, scales }: Chart, path: Path, columns: number[], theme: Theme) {
  const xs = path.lambdas.map((lambda) => scales.x.getPixelForValue(lambda));
  ctx.strokeStyle = theme.faint;
  ctx.lineWidth = columns.length > 100 ? 0.5 : 1;
  for (const column of columns) {
    ctx.beginPath();
    for (const [step, x] of xs.entries()) ctx.lineTo(x, scales.y.getPixelForValue(standardised(path, step, column)));
    ctx.stroke();
  }
}

export function drawPath({ path: whole, lambda }: PathData, theme: Theme): Drawing<'scatter'> {
  const path = inView(whole);
  const order = byImportance(path);
  const named = order.slice(0, theme.series.length);
  let [low, high] = [0, 0];
  for (const step of path.lambdas.keys())
    for (const column of order) {
      low = Math.min(low, standardised(path, step, column));
      high = Math.max(high, standardised(path, step, column));
    }
  return {
    type: 'scatter',
    data: {
      datasets: named.map((column, rank) => ({
        label: shortened(path.names[column], 22),
        data: path.lambdas.map((x, step) => ({ x, y: standardised(path, step, column) })).reverse(),
        showLine: true,
        pointRadius: 0,
        borderWidth: 1.75,
        borderColor: theme.series[rank],
        backgroundColor: theme.series[rank],
      })),
    },
    options: {
      parsing: false,
      layout: { padding: { top: ROOM_FOR_GUIDE_LABEL } },
      interaction: { mode: 'nearest', intersect: false },
      scales: {
        x: lambdaAxis(path, theme),
        y: {
          ...linearAxis(l10n.t('Standardised coefficient'), theme),
          suggestedMin: low,
          suggestedMax: high,
          afterFit,
        },
      },
      plugins: {
        legend: { display: true, onClick: () => {} },
        tooltip: { callbacks: { label: ({ dataset, parsed }) => `${dataset.label}: ${measure(parsed.y)}` } },
      },
    },
    under: (chart) => paintLines(chart, path, order.slice(named.length), theme),
    over: (chart) =>
      paintMarkers(chart, { path, lambda }, theme, `${ruleName(path.best.by)}: λ = ${brief(path.best.lambda)}`),
  };
}

export function drawError({ path: whole, lambda }: PathData, theme: Theme): Drawing<'scatter'> {
  const path = inView(whole);
  const { cv, gcv, lambdas } = path;
  const curve = (errors: number[], borderColor: string, borderWidth: number) => ({
    data: lambdas
      .map((x, step) => ({ x, y: errors[step] }))
      .filter(({ y }) => Number.isFinite(y))
      .reverse(),
    showLine: true,
    pointRadius: 0,
    borderColor,
    borderWidth,
  });
  const band = cv ? [-1, 1].map((side) => cv.error.map((error, step) => error + side * cv.se[step])) : [];
  const title = cv ? l10n.t('Mean squared error') : l10n.t('GCV');
  const errors = (cv?.error ?? gcv).slice(0, lambdas.length).filter((error) => error > 0 && error < Infinity);
  const [least, most] = [Math.min(...errors), Math.max(...errors)];
  // On a linear axis, the error at a heavy penalty would flatten the minimum.
  const errorAxis = most > 10 * least ? logAxis(title, theme, least / 1.5, most * 1.2) : linearAxis(title, theme);
  return {
    type: 'scatter',
    data: { datasets: [curve(cv?.error ?? gcv, theme.calm, 2), ...band.map((edge) => curve(edge, theme.faint, 1))] },
    options: {
      parsing: false,
      interaction: { mode: 'nearest', intersect: false },
      scales: { x: lambdaAxis(path, theme), y: { ...errorAxis, afterFit } },
      plugins: {
        tooltip: { callbacks: { label: ({ parsed }) => `λ = ${brief(parsed.x)}: ${measure(parsed.y)}` } },
      },
    },
    over: (chart) => paintMarkers(chart, { path, lambda }, theme),
  };
}
