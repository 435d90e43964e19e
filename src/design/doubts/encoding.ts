import * as l10n from '@vscode/l10n';
import type { Span } from '../../table/types';
import { rowAt } from '../locate';
import type { Survey } from '../survey';
import type { Fix, Raise } from './raise';

const COMMON_ENCODINGS = ['UTF-8', 'windows-1252', 'Shift_JIS'];

const UNDECODABLE = /\ufffd/;
/** Nearly any bytes decode as windows-1252 or as Shift_JIS, but the wrong one makes text that no language has. */
const MOJIBAKE = new RegExp(
  [
    // UTF-8 as windows-1252
    /[ÃÂ][¡-¿]|â€/,
    // Kanji and kana as windows-1252
    /[\x80-\x9fƒ‚ˆ˜]|[¡-ÿ]{4}|[†‡‰‹][¡-ÿ†‡‰‹]|(?:^|[ _(])(?:[‰Š‹ŒŽ‘’“”•–—][@-ÿŒœŠšŽžŸ–-™])+(?:$|[ _(\d])/,
    // Half-width kana as windows-1252
    /[¦-ß]{3}|^[¦-ß]{2}$/,
    // Accents as Shift_JIS
    /[a-z][\u4e00-\u9fff][a-z]|[\ue000-\uf8ff]/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

function firstMatch(survey: Survey, pattern: RegExp): Span | undefined {
  const { layout, whole } = survey;
  const named = layout.titles.findIndex((title) => pattern.test(title));
  if (named >= 0) return layout.spans[named];
  for (const [field, { labels }] of whole.tally.columns.entries()) {
    for (const [label, { line }] of labels) if (pattern.test(label)) return rowAt(survey, line).spanOf(field);
  }
}

export function encodingDoubts(survey: Survey, raise: Raise) {
  const { encoding, isDecoded } = survey.contents;
  const lost = firstMatch(survey, UNDECODABLE);
  const span = lost ?? (/^utf/i.test(encoding) ? undefined : firstMatch(survey, MOJIBAKE));
  if (!span) return;
  // An open document has been decoded already: only the editor can do that again.
  const others = isDecoded ? [] : COMMON_ENCODINGS.filter((other) => other !== encoding);
  const fixes = others.map((other): Fix => [l10n.t('Read the file as {0}', other), { encoding: other }]);
  if (lost || isDecoded) {
    const message = l10n.t('The text on line {0} is garbled: the file is not in {1}.', span.line + 1, encoding);
    raise('garbled', '', span, message, ...fixes);
  } else if (!survey.choices.encoding) {
    const message = l10n.t('The encoding is uncertain, and was taken to be {0}. Check the names.', encoding);
    raise('encoding', '', span, message, ...fixes);
  }
}
