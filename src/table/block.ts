import { type Cell, isBlank, readCell } from './cell';
import { columnIn, FIRST_WORD, type Grid, readGrid, type Shape } from './grid';
import { type Sightings, sight, type Tally } from './tally';
import { type ColumnRule, tallyColumn, type Words } from './tally-column';

/** Everything that decides how lines become values. Plain data. */
export interface Rules extends Shape {
  columns: ColumnRule[];
  skipRows: string[];
  startsWithValue: boolean;
}

const COMMENT = /^(?:#\s|\/\/)/;
const FOOTNOTE =
  /^(?:(?:sources?|notes?|quelle|fuente)\s*\d*\s*[:.]|[*†]+\s*\w\w|[※©]|[(（]?(?:注\d*|資料|出典|出所)[\s:：)）])/i;
const LIKE_A_NOTE = /[:：]|^[#(（]|\S\s+\S+\s+\S+\s+\S/;

/** A comment or a footnote, among or below the rows. */
function isNote(fields: string[], { titles, startsWithValue }: Rules): boolean {
  const [first, ...others] = fields.filter((field) => !isBlank(field)).map(readCell);
  if (!first) return true;
  if (COMMENT.test(fields[0])) return fields.length !== titles.length || others.every(({ kind }) => kind !== 'number');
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

/** The rows of a grid that are not data: blank rows, notes, the header again, and those that the user skips. */
function rowsToSkip(grid: Grid, cells: Cell[], rules: Rules) {
  const { rows, height, codes, values } = grid;
  const { titles, skipRows } = rules;
  const skipped = new Set<number>();
  const labelAt = (row: number, field: number) => {
    const code = codes[field * height + row];
    return code < FIRST_WORD ? undefined : cells[code - FIRST_WORD].label;
  };
  const last = titles.length - 1;
  let headers = 0;
  // Each of these is words from end to end, so two or three cells rule out nearly every row of data.
  for (let row = 0; row < rows && cells.length > 0; row++) {
    if (codes[row] < FIRST_WORD || codes[last * height + row] < FIRST_WORD) continue;
    const [start, end] = [labelAt(row, 0) as string, labelAt(row, last)];
    if (end !== '' && end !== titles[last] && !COMMENT.test(start) && !FOOTNOTE.test(start)) continue;
    if (labelAt(row, last >> 1) === undefined || labelAt(row, Math.min(1, last)) === undefined) continue;
    const fields = titles.map((_, field) => labelAt(row, field) ?? '0');
    const isGaps = fields.some((field) => field !== '' && isBlank(field));
    const isHeader = last > 0 && fields.every((field, at) => field === titles[at]);
    if (isHeader) headers++;
    if (isHeader || (!isGaps && isNote(fields, rules))) skipped.add(row);
  }
  for (const wanted of skipRows.map((label) => readCell(label))) {
    const isNumber = (value: number) => value === wanted.point || value === wanted.comma;
    const matches = cells.map((cell) => cell.label === wanted.label || isNumber(cell.point) || isNumber(cell.comma));
    for (let start = 0; start <= last * height; start += height) {
      for (let row = 0; row < rows; row++) {
        const code = codes[start + row];
        if (code < FIRST_WORD ? isNumber(values[start + row]) : matches[code - FIRST_WORD]) skipped.add(row);
      }
    }
  }
  return { skipped, headers };
}

/** The first line with a cell that holds whole rows, as two stray quotes in one column make: ditto marks, or inches. */
function firstJoinedLine(grid: Grid, { titles, delimiter }: Rules): number | undefined {
  if (titles.length < 3 || delimiter === ' ') return undefined;
  for (const [index, word] of grid.words.entries()) {
    if (!word.includes('\n')) continue;
    const [first, ...later] = word.split('\n').map((line) => line.split(delimiter));
    const last = later.pop() as string[];
    const fits = first.length + last.length === titles.length + 1 && later.every((row) => row.length === titles.length);
    if (!fits || ![...first.slice(1), ...last.slice(0, -1)].some((cell) => readCell(cell).kind === 'number')) continue;
    const row = columnIn(grid, last.length - 1).codes.indexOf(FIRST_WORD + index);
    if (row >= 0) return grid.lines[row];
  }
}

function removeRows(grid: Grid, skipped: Set<number>, width: number) {
  const kept = Int32Array.from({ length: grid.rows }, (_, row) => row).filter((row) => !skipped.has(row));
  for (let start = 0; start < width * grid.height; start += grid.height) {
    for (let row = 0; row < kept.length; row++) {
      grid.values[start + row] = grid.values[start + kept[row]];
      grid.codes[start + row] = grid.codes[start + kept[row]];
    }
  }
  grid.lines.set(kept.map((row) => grid.lines[row]));
  grid.rows = kept.length;
}

/** Reads the rows of a grid, leaving only data in it. */
export function tallyGrid(grid: Grid, rules: Rules): { tally: Tally; words: Words } {
  const width = rules.titles.length;
  const cells = grid.words.map((word) => readCell(word));
  const { skipped, headers } = rowsToSkip(grid, cells, rules);
  const skippedLines = new Set([...skipped].map((row) => grid.lines[row]));
  const misfits: Sightings = new Map();
  for (const { line, fault, fields } of grid.misfits) {
    if (skippedLines.has(line)) continue;
    const isSkipped = fields.some((field) => rules.skipRows.includes(field.trim()));
    const isData = !isSkipped && (fault === 'unclosed' ? !COMMENT.test(fields[0]) : !isNote(fields, rules));
    if (isData) sight(misfits, fault, 1, line);
    if (fault === 'padded' && isData) continue;
    skippedLines.add(line);
  }
  for (let row = 0; row < grid.rows && grid.misfits.length > 0; row++) {
    if (skippedLines.has(grid.lines[row])) skipped.add(row);
  }
  if (skipped.size > 0) removeRows(grid, skipped, width);
  const joined = firstJoinedLine(grid, rules);
  // Its row is kept, so it adds nothing to the count of those left out.
  if (joined !== undefined) sight(misfits, 'joined', 0, joined);

  const words = { cells, counts: new Int32Array(cells.length) };
  const columns = rules.columns.map((rule, field) => tallyColumn(grid, field, rule, words));
  const lines = [...skippedLines].sort((a, b) => a - b);
  const { rows, lineCount } = grid;
  const ends = { firstLine: rows && grid.lines[0], lastLine: rows && grid.lines[rows - 1] };
  return { words, tally: { lines: lineCount, rows, ...ends, columns, headers, misfits, skippedLines: lines } };
}

/** `utf8` holds whole lines, and `before` is what the block before left unfinished. */
export function splitBlock(utf8: Uint8Array, rules: Rules, before: string, isLast: boolean): Grid {
  if (!before) return readGrid(utf8, rules, isLast);
  const start = new TextEncoder().encode(before);
  const joined = new Uint8Array(start.length + utf8.length);
  joined.set(start);
  joined.set(utf8, start.length);
  return readGrid(joined, rules, isLast);
}
