import { isBlank, readCell } from './cell';
import { isComment, type Row } from './delimiter';
import { UNIT } from './spellings';

const LIKE_A_UNIT = new RegExp(String.raw`^(?:${UNIT}|[[(].*[\])]|-|\w{1,3}/\w{1,3}|years?|days?)$`);
const LIKE_A_SERIES_CODE = /^[A-Z]\d{4,}$/;

const filled = (row: Row) => row.fields.filter((field) => !isBlank(field));

function kindOf(field = '') {
  const { kind } = readCell(field);
  return kind === 'number' || kind === 'date' ? 'value' : kind === 'text' ? 'word' : 'gap';
}

/** Names that are numbers come in even steps: years, wavelengths, or 0, 1, 2. */
function isScale(row: Row | undefined): boolean {
  const values = (row?.fields ?? []).map((field) => readCell(field).point).filter((value) => !Number.isNaN(value));
  const step = values[1] - values[0];
  const isYear = (value: number) => Number.isInteger(value) && value >= 1800 && value <= 2100;
  if (values.length < 2 || step === 0) return false;
  if (values.every((value, index) => isYear(value) && !((value - values[index - 1]) * step <= 0))) return true;
  const evenly = values.every((value, index) => index === 0 || Math.abs((value - values[index - 1]) / step - 1) < 0.05);
  return evenly && (values.length > 4 || (values.length > 2 && values[0] === 0 && step === 1));
}

/** The rows above the data, told from it by the columns that hold numbers or dates further down. */
function rowsAboveData(rows: Row[], usual: Row[], isWide: (row: Row) => boolean): Row[] {
  const body = usual.slice(usual.length >> 1).slice(-12);
  const fields = [...(body[0]?.fields.keys() ?? [])].slice(0, 200).filter((field) => {
    const kinds = body.map((row) => kindOf(row.fields[field]));
    return kinds.filter((kind) => kind === 'value').length > kinds.filter((kind) => kind === 'word').length;
  });
  const count = (row: Row, kind: string) => fields.filter((field) => kindOf(row.fields[field]) === kind).length;
  const isNames = (row: Row) => count(row, 'word') > Math.max(1, fields.length / 2);
  const start = rows.findIndex(
    (row, index) =>
      isWide(row) &&
      count(row, 'value') >= Math.max(1, count(row, 'word')) &&
      !/^#\s/.test(row.text) &&
      !rows.slice(index + 1, index + 3).some((next) => isWide(next) && isNames(next) && next.text !== rows[0].text),
  );
  const first = rows.findIndex((row) => isWide(row) && !isComment(row));
  if (start < 0) return rows.slice(0, Math.max(first, 0) + 1);

  if (!rows.slice(0, start).some(isWide)) {
    const [top, next] = rows.slice(start);
    const named = count(top, 'word') > 0 || (isScale(top) && !isScale(next)) || (top.fields[0] === '' && isScale(top));
    return rows.slice(0, named ? start + 1 : start);
  }
  // The first rows of data may have gaps in place of all their numbers, or a stray word in place of their only one.
  const isData = (row: Row) =>
    isWide(row) && !row.unclosed
      ? count(row, 'word') === 0 || (fields.length === 1 && !LIKE_A_UNIT.test(row.fields[fields[0]]))
      : !(isBlank(row.fields[0]) || LIKE_A_UNIT.test(row.fields[0])) ||
        filled(row).some((field) => kindOf(field) !== 'word');
  let end = start;
  while (first >= 0 && end > first + 1 && isData(rows[end - 1]) && (isWide(rows[end - 2]) || !isWide(rows[end - 1])))
    end--;
  return rows.slice(0, end);
}

/** The names are in the fullest and most varied row, unless it holds codes, is a comment or is wider than the data. */
function merit(row: Row, width: number): number {
  const cells = filled(row);
  const areCodes = cells.filter((cell) => LIKE_A_SERIES_CODE.test(cell)).length * 2 > cells.length;
  const weight = /^(#\s|\/\/)/.test(row.text) || cells.length > width ? 0.3 : areCodes ? 0.6 : 1;
  return ((2 * cells.length + new Set(cells).size) / 3) * weight;
}

export interface Header {
  /** Absent in a table with no header. */
  names?: Row;
  /** Further rows of the header, such as groups above the names or units below them. */
  others: Row[];
  data: Row[];
}

/** `chosen` is the line of the names, from 1, or 0 for none. */
export function findHeader(rows: Row[], usual: Row[], chosen?: number): Header {
  const width = usual[0]?.fields.length ?? 1;
  const used = Math.max(1, ...usual.map((row) => filled(row).length));
  const isWide = (row: Row) =>
    used <= 2
      ? row.fields.length >= Math.min(width, 2) && filled(row).length >= Math.min(used, row.fields[0] ? 2 : 1)
      : filled(row).length * 2 > used || (row.fields.length >= width && filled(row).length > 1);
  if (chosen === 0) return { others: [], data: rows.slice(Math.max(0, rows.findIndex(isWide))) };

  const above = rowsAboveData(rows, usual, isWide);
  const candidates = above.filter((row) => isWide(row) && !(isComment(row) && row.fields.length < width));
  // Between equals the first wins, as names come before units; but a gap or figures between them mark it as a preamble.
  const wordy = candidates.slice(1, -1).filter((row) => row.fields.every((field) => kindOf(field) !== 'value'));
  const isApart = (upper: Row, lower: Row) =>
    lower.line - upper.line > 1 + wordy.filter(({ line }) => line > upper.line && line < lower.line).length;
  const better = (best: Row, row: Row) => {
    const isUnits = filled(row).filter((cell) => LIKE_A_UNIT.test(cell)).length * 2 > filled(row).length;
    const gain = merit(row, width) - merit(best, width);
    return (gain > 0 && !(isUnits && gain < 2 && !isComment(best))) || (gain === 0 && isApart(best, row)) ? row : best;
  };
  // Words just above the data are names even if too few, as when decimal commas split the cells; so is R's one name.
  const tooFew = above.slice(-1).find((row) => {
    if (isComment(row) || rows[above.length]?.line !== row.line + 1) return false;
    const areWords = row.fields.every((field) => kindOf(field) === 'word');
    return areWords && (row.fields.length > 1 ? !row.text.includes(', ') : width === 2 && /^"/.test(row.text));
  });
  const names =
    chosen === undefined
      ? candidates.reduce(better, candidates[0] ?? tooFew)
      : rows.find((row) => row.line === chosen - 1);
  if (names && !above.includes(names)) return { names, others: [], data: rows.slice(rows.indexOf(names) + 1) };
  const isTitle = (row: Row) => isComment(row) || (filled(row).length === 1 && row.fields[0] !== '');
  const others = above.filter((row) => row !== names && row.fields.length >= width && !isTitle(row));
  return { names, others, data: rows.slice(above.length) };
}
