import { ratio } from './format';

/** A VIF or a condition number in a sentence: three digits, or from 1,000 up as the panel's tables have it. */
export const roughly = (value: number) =>
  value < 999.5 ? String(Number(value.toPrecision(3))) : ratio(Math.round(value));

/** How many times larger a VIF makes a standard error. */
export const growth = (vif: number) => roughly(Number(Math.sqrt(vif).toPrecision(3)));

/** Like `roughly`, but with enough digits to show that the value is above its limit. */
export function above(value: number, limit: number): string {
  if (value === Infinity || Number(roughly(value).replaceAll(',', '')) > limit) return roughly(value);
  let digits = Math.max(4, Math.ceil(Math.log10(value)) + 1);
  while (digits < 17 && Number(value.toPrecision(digits)) <= limit) digits++;
  return String(Number(value.toPrecision(digits)));
}

const LONGEST_EQUATION = 160;

/** Equations between factors, or on a wide table, can run to hundreds of terms. */
export const shortened = (equation: string) =>
  equation.length <= LONGEST_EQUATION ? equation : `${equation.slice(0, LONGEST_EQUATION).replace(/ \S*$/, '')} …`;

/** Leaves out those that are false or absent. Japanese puts no space after its full stop. */
export const joinSentences = (...sentences: (string | false | undefined)[]) =>
  sentences
    .filter((sentence) => typeof sentence === 'string')
    .reduce((text, next) => `${text}${text.endsWith('。') ? '' : ' '}${next}`);
