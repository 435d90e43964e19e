import { decimals, type Maybe, rSquared, widthOf } from '../report/format';
import { harmless } from './terminal';

export type Cell = string | Maybe;

const isAbsent = (value: Maybe): value is null | undefined =>
  value === null || value === undefined || Number.isNaN(value);

/** Unlike the panel's, these numbers can be pasted into a program, and an absent one leaves its cell empty. */
export function number(value: Maybe, digits = 5): string {
  if (isAbsent(value)) return '';
  if (!Number.isFinite(value)) return value > 0 ? '∞' : '-∞';
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e9)) return value.toExponential(digits - 2);
  return String(size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

export const fixed = (value: Maybe, places = 4) => (isAbsent(value) ? '' : decimals(places)(value));

export const explained = (value: Maybe) => (isAbsent(value) ? '' : rSquared(value));

export const vif = (value: number) => (value < 1e6 ? fixed(value, 2) : number(value, 4));

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Lines of aligned columns. A heading that starts with `<` is aligned left, and any other right. */
export function table(headings: string[], rows: Cell[][]): string[] {
  const show = (cell: Cell) => (typeof cell === 'string' ? harmless(cell) : number(cell));
  const lines = [headings.map((heading) => heading.replace(/^</, '')), ...rows].map((row) => row.map(show));
  const widths = headings.map((_, column) => Math.max(...lines.map((line) => widthOf(line[column]))));
  const align = (cell: string, column: number) => {
    const padding = ' '.repeat(widths[column] - widthOf(cell));
    return headings[column].startsWith('<') ? cell + padding : padding + cell;
  };
  return lines.map((line) => line.map(align).join('  ').trimEnd());
}

/** `label value` pairs on one line, less those with no value. */
export const figures = (pairs: Record<string, string>) =>
  Object.entries(pairs)
    .filter(([, value]) => value !== '')
    .map(([label, value]) => `${label} ${value}`)
    .join(' · ');
