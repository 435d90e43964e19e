import * as l10n from '@vscode/l10n';
import { decimals, ratio } from '../../format';
import type { Recipe } from './recipe';

const LINE = 100;

/**
 * A string literal that R and Python read alike. Whatever cannot be seen is escaped, and then so is all beyond ASCII:
 * outside a UTF-8 locale, R garbles a string that mixes the two forms.
 */
export function quoted(text: string) {
  const literal = JSON.stringify(text);
  if (!/(?! )[\p{C}\p{Z}]/u.test(text)) return literal;
  return literal.replace(/[^ -~]/gu, (character) => {
    const code = (character.codePointAt(0) as number).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`;
  });
}

/** Items on lines of a readable length. R's console cuts a pasted line at 4,095 bytes. */
export function wrapped(items: string[], separator = ','): string {
  let length = 0;
  return items.reduce((text, item, at) => {
    length += item.length + 2;
    if (at === 0) return item;
    if (length <= LINE - 24) return `${text}${separator} ${item}`;
    length = item.length;
    return `${text}${separator}\n    ${item}`;
  }, '');
}

type Line = string | false | undefined;

/** Paragraphs of code, less the lines and paragraphs that are not needed. */
export const script = (...paragraphs: (Line[] | false)[]) =>
  `${paragraphs
    .map((lines) => (lines || []).filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n')}\n`;

/** Past this condition number the correlations cannot be inverted, and R's default tolerance drops columns. */
export const ILL_CONDITIONED = 1e10;

export const showsVifs = ({ score }: Recipe) => score.selected.length > 0 && score.conditionNumber < ILL_CONDITIONED;

/** Whether the file can go straight to the CSV reader, which need skip no more than a one-line header. */
export const isTidy = ({ skipped, hasNul }: Recipe) => !hasNul && skipped.every(([, last]) => last === 1);

/** The comments of both languages. None holds any text from the file. */
export const remarks = ({ score, rows }: Recipe) => ({
  skipped: `# ${l10n.t('Lines that hold no data are left out.')}`,
  rows: `# ${l10n.t('The {0} rows that are complete in every candidate column, selected or not.', rows)}`,
  changed: quoted(l10n.t('The file has changed since this code was written.')),
  fit: `# ${l10n.t('Collinearity Lens found R² = {0}.', decimals(6)(score.r2))}`,
  singular:
    score.maxVif === Infinity &&
    `# ${l10n.t('These predictors are exactly dependent, so the coefficients are not unique.')}`,
  vifs: `# ${l10n.t(
    'VIFs, as GVIF^(1/df), and the condition number. Collinearity Lens found a largest VIF of {0}, and {1}.',
    ratio(score.maxVif),
    ratio(score.conditionNumber),
  )}`,
});
