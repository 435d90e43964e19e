import * as l10n from '@vscode/l10n';
import type { Limits } from '../stats/types';

export type Maybe = number | null | undefined;

const formatter = (finite: (value: number) => string) => (value: Maybe) => {
  if (value === null || value === undefined || Number.isNaN(value)) return '–';
  if (Number.isFinite(value)) return finite(value);
  return value > 0 ? '∞' : '-∞';
};

const scientific = (value: number, decimals: number) => value.toExponential(decimals).replace('e+', 'e');
/** By hand, since Intl takes longer to start than a small table takes to analyse. */
const grouped = (digits: string) => digits.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

export const decimals = (places: number) => formatter((value) => value.toFixed(places).replace(/^-(?=[0.]+$)/, ''));

export const count = formatter((value) => grouped(value.toFixed(0)));
export const fixed2 = decimals(2);
export const fixed4 = decimals(4);

/** Four decimals, and more for a fit so close that it would read as a perfect one. */
export const rSquared = formatter((value) => {
  const nines = Math.floor(-Math.log10(1 - value));
  return decimals(nines >= 4 && nines <= 12 ? nines + 2 : 4)(value);
});

/** A VIF or a condition number: from 1 to anything. */
export const ratio = formatter((value) => {
  if (value >= 1e6) return scientific(value, 1);
  return value >= 1000 ? count(value) : value.toFixed(value >= 100 ? 1 : 2);
});

/** Four significant digits, for values in the file's units. */
export const measure = formatter((value) => {
  const size = Math.abs(value);
  if (size === 0) return '0';
  if (size >= 1e7 || size < 1e-4) return scientific(value, 3);
  return size >= 999.95 ? count(value) : value.toPrecision(4);
});

const withoutZeros = (digits: number) =>
  formatter((value) => {
    const size = Math.abs(value);
    if (size !== 0 && (size >= 1e6 || size < 1e-3)) return scientific(value, digits - 2).replace(/\.?0+e/, 'e');
    return grouped(String(Number(value.toPrecision(Math.max(digits, size.toFixed(0).length)))));
  });

/** No trailing zeros, for limits and penalties. */
export const brief = withoutZeros(4);

/** A round number in full, so that the ticks of an axis differ even far from zero. */
export const exactly = withoutZeros(12);

export const pValue = formatter((value) => (value < 1e-4 ? '<0.0001' : value.toFixed(4)));

export const duration = formatter((seconds) =>
  seconds < 1 ? l10n.t('{0} ms', Math.max(1, Math.round(seconds * 1000))) : l10n.t('{0} s', seconds.toFixed(1)),
);

/** An upper bound must not be rounded below itself. */
export const roundedUp = (value: number, digits: number) => Math.ceil(value * 10 ** digits - 1e-9) / 10 ** digits;

/** Nothing for a bound of 1, which says nothing. */
export const rSquaredBound = (bound: number | null) =>
  bound === null || roundedUp(bound, 4) >= 1 ? undefined : fixed4(roundedUp(bound, 4));

/** East Asian characters and emoji are twice as wide as Latin letters, and combining marks take no room. */
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6]/g;
export const widthOf = (text: string) => text.replace(WIDE, '  ').replace(/\p{Mn}/gu, '').length;

function fitting(characters: string[], room: number): string[] {
  let width = 0;
  return characters.filter((character) => {
    width += widthOf(character);
    return width <= room;
  });
}

/** Cut in the middle, since long names often differ only at their ends. */
export function shortened(name: string, room: number) {
  if (widthOf(name) <= room) return name;
  const characters = [...name];
  const head = fitting(characters, Math.ceil((room - 1) / 2));
  const tail = fitting(characters.reverse(), Math.floor((room - 1) / 2)).reverse();
  return [...head, '…', ...tail].join('');
}

export function nameList(names: string[], most = 6) {
  const first = names.slice(0, most).join(', ');
  return names.length > most ? l10n.t('{0} and {1} more', first, names.length - most) : first;
}

export function describeLimits({ maxVif, maxCond }: Limits) {
  if (maxVif < Infinity && maxCond < Infinity)
    return l10n.t('VIF ≤ {0} and condition number ≤ {1}', exactly(maxVif), exactly(maxCond));
  if (maxVif < Infinity) return l10n.t('VIF ≤ {0}', exactly(maxVif));
  return maxCond < Infinity ? l10n.t('condition number ≤ {0}', exactly(maxCond)) : l10n.t('no limit');
}
