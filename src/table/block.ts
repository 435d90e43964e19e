import { rising } from '../numeric/vector';
import { readCell } from './cell';
import { columnIn, FIRST_WORD, type Grid, readGrid } from './grid';
import { chosenRows, isNote, opensComment, rowsOfWords } from './not-data';
import type { Rules } from './rules';
import { FOOT, type Sightings, sight, type Tally } from './tally';
import { tallyColumn, type Words } from './tally-column';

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
  const { notes, headers } = rowsOfWords(grid, cells, rules);
  const skipped = new Set([...notes, ...headers, ...chosenRows(grid, cells, rules)]);
  const skippedLines = new Set([...skipped].map((row) => grid.lines[row]));
  const misfits: Sightings = new Map();
  for (const { line, fault, fields } of grid.misfits) {
    if (skippedLines.has(line)) continue;
    const isSkipped = fields.some((field) => rules.skipRows.includes(field.trim()));
    const isData =
      !isSkipped && (fault === 'unclosed' ? !opensComment(fields[0], rules.delimiter) : !isNote(fields, rules));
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
  const lines = rising(skippedLines);
  const { rows, lineCount } = grid;
  const ends = { firstLine: rows && grid.lines[0], footLines: [...grid.lines.subarray(0, rows).slice(-FOOT)] };
  const counts = { lines: lineCount, rows, headers: headers.length };
  return { words, tally: { ...counts, ...ends, columns, misfits, skippedLines: lines } };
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
