import { type Cell, isBlank, readCell } from './cell';
import { FIRST_WORD, type Grid } from './grid';
import { splitFields } from './records';
import type { Rules } from './rules';

const FOOTNOTE =
  /^(?:(?:sources?|notes?|quelle|fuente)\s*\d*\s*[:.]|[*†]+\s*\w\w|[※©]|[(（]?(?:注\d*|資料|出典|出所)[\s:：)）])/i;
const LIKE_A_NOTE = /[:：]|^[#(（]|\S\s+\S+\s+\S+\s+\S/;

/** Between spaces, the # of a comment is a field of its own. */
export const opensComment = (field: string, delimiter: string) =>
  /^(?:#\s|\/\/)/.test(field) || (field === '#' && delimiter === ' ');

/** A comment or a footnote, among or below the rows. */
export function isNote(
  fields: string[],
  { titles, delimiter, startsWithValue }: Pick<Rules, 'titles' | 'delimiter' | 'startsWithValue'>,
): boolean {
  const [first, ...others] = fields.filter((field) => !isBlank(field)).map(readCell);
  if (!first) return true;
  if (opensComment(fields[0], delimiter))
    return fields.length !== titles.length || others.every(({ kind }) => kind !== 'number');
  if (first.kind !== 'text') return false;
  const isShort = fields.length < titles.length;
  if (others.some(({ kind }) => kind === 'number')) return isShort && FOOTNOTE.test(first.label);
  if (FOOTNOTE.test(first.label) || (isShort && fields.length === 1)) return true;
  if (others.length > 0) return isShort && LIKE_A_NOTE.test(first.label);
  return (
    titles.length > 1 &&
    (LIKE_A_NOTE.test(first.label) || (startsWithValue && titles.length > 2 && !isBlank(fields[0])))
  );
}

/** The blank rows and notes of a grid, and the rows that are the header again. */
export function rowsOfWords({ rows, height, codes }: Grid, cells: Cell[], rules: Rules) {
  const { titles, delimiter } = rules;
  const notes: number[] = [];
  const headers: number[] = [];
  const labelAt = (row: number, field: number) => {
    const code = codes[field * height + row];
    return code < FIRST_WORD ? undefined : cells[code - FIRST_WORD].label;
  };
  const last = titles.length - 1;
  // Each of these is words from end to end, so two or three cells rule out nearly every row of data.
  for (let row = 0; row < rows && cells.length > 0; row++) {
    if (codes[row] < FIRST_WORD || codes[last * height + row] < FIRST_WORD) continue;
    const [start, end] = [labelAt(row, 0) as string, labelAt(row, last)];
    if (end !== '' && end !== titles[last] && !opensComment(start, delimiter) && !FOOTNOTE.test(start)) continue;
    if (labelAt(row, last >> 1) === undefined || labelAt(row, Math.min(1, last)) === undefined) continue;
    const fields = titles.map((_, field) => labelAt(row, field) ?? '0');
    const isGaps = fields.some((field) => field !== '' && isBlank(field));
    const isHeader = last > 0 && fields.every((field, at) => field === titles[at]);
    if (isHeader) headers.push(row);
    else if (!isGaps && isNote(fields, rules)) notes.push(row);
  }
  return { notes, headers };
}

/** The rows that the user skips: by any one of their cells, or by all of them, written as a line of the file. */
export function chosenRows({ rows, height, codes, values }: Grid, cells: Cell[], rules: Rules): number[] {
  function matcher(text: string) {
    const wanted = readCell(text);
    const isNumber = (value: number) => value === wanted.point || value === wanted.comma;
    return (row: number, field: number) => {
      const at = field * height + row;
      if (codes[at] < FIRST_WORD) return isNumber(values[at]);
      const cell = cells[codes[at] - FIRST_WORD];
      return cell.label === wanted.label || isNumber(cell.point) || isNumber(cell.comma);
    };
  }
  const chosen: number[] = [];
  for (const entry of rules.skipRows) {
    const [any, each] = [matcher(entry), splitFields(entry, rules.delimiter).map(matcher)];
    const isLine = each.length === rules.titles.length;
    for (let row = 0; row < rows; row++) {
      const isWhole = isLine && each.every((matches, field) => matches(row, field));
      if (isWhole || rules.titles.some((_, field) => any(row, field))) chosen.push(row);
    }
  }
  return chosen;
}
