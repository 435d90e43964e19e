import * as l10n from '@vscode/l10n';
import { loadKernels } from '../numeric/kernels';
import { isBlank } from './cell';
import { InputError } from './input-error';
import bytes from './kernels.wasm';
import { decodeUtf8, isLineEnd, LF, measureLines, recordAt } from './lines';
import { countBreaks, splitFields, type TextRecord } from './records';
import type { Rules } from './rules';

/**
 * A code from here up is this plus an index into `words`.
 * A lower one means a plain number, already in `values`, or a skimmed word.
 */
export const FIRST_WORD = 128;

/** A record that does not fit the table. Only a `padded` one is among the rows too. */
export interface Misfit {
  line: number;
  fault: 'short' | 'padded' | 'long' | 'unclosed';
  fields: string[];
}

/** The cells of a block of lines, column after column. It lives in the scanner's memory until the next is made. */
export interface Grid {
  rows: number;
  /** The distance from one column to the next. */
  height: number;
  values: Float64Array;
  codes: Int32Array;
  /** Each row's line within the block. */
  lines: Int32Array;
  words: string[];
  misfits: Misfit[];
  lineCount: number;
  /** The start of a record that goes on in the next block. */
  rest: string;
  /** How many of a column's cells are words, have a sure mark and have a doubtful one; and the most decimals. */
  countForms(codes: Int32Array): { words: number; sure: number; doubtful: number; decimals: number };
  /** Of a column's values strictly between two bounds. */
  describe(
    values: Float64Array,
    floor: number,
    ceiling: number,
  ): { count: number; sum: number; low: number; high: number };
}

const reserve = loadKernels<{
  countLines(text: number, end: number): number;
  scan(...args: number[]): number;
  startText(delimiter: number): void;
  countForms(...args: number[]): void;
  describe(...args: number[]): void;
}>(bytes);

const MAX_CELLS = 2 ** 25;
/** Vector loads run a little past the text. */
const SLACK = 64;

/** Lays out a grid for a text, and returns it with a function that scans on from a position as far as it can. */
function startGrid(text: Uint8Array, { delimiter, padShortRows, columns }: Rules) {
  const isEnded = text.length === 0 || isLineEnd(text.at(-1));
  const size = text.length + (isEnded ? 0 : 1);
  const place = (buffer: ArrayBuffer, at: number) =>
    new Uint8Array(buffer, at, size + SLACK).fill(LF, text.length, size).fill(0, size).set(text);
  const first = reserve({ text: size + SLACK });
  place(first.buffer, first.at.text);
  const lineCount = first.kernels.countLines(first.at.text, first.at.text + size);

  const width = columns.length;
  const mostRows = padShortRows ? lineCount : Math.min(lineCount, size / width);
  // An odd count of eights keeps neighbouring columns out of the same cache sets.
  const height = (Math.ceil((mostRows + 1) / 8) * 8) | 8;
  const cells = height * width;
  if (cells > MAX_CELLS) throw new InputError(l10n.t('Most rows have far fewer fields than the header has names.'));
  const sizes = {
    text: size + SLACK,
    words: size + SLACK,
    marks: width + 1,
    skims: width * 4,
    lines: height * 4,
    out: 32,
  };
  const { kernels, buffer, at } = reserve({ ...sizes, values: cells * 8, codes: cells * 4 });
  if (kernels !== first.kernels) place(buffer, at.text);
  new Uint8Array(buffer, at.marks).set([...columns.map(({ mark }) => mark?.charCodeAt(0) ?? 0), 0]);
  new Int32Array(buffer, at.skims).set(columns.map(({ skimFrom = -1 }) => skimFrom));
  kernels.startText(delimiter.charCodeAt(0));

  const out = new Float64Array(buffer, at.out, 4);
  const grid: Grid = {
    rows: 0,
    height,
    values: new Float64Array(buffer, at.values, cells),
    codes: new Int32Array(buffer, at.codes, cells),
    lines: new Int32Array(buffer, at.lines, height),
    words: [],
    misfits: [],
    lineCount: 0,
    rest: '',
    countForms(codes) {
      kernels.countForms(codes.byteOffset, codes.length, at.out);
      return { words: out[0], sure: out[1], doubtful: out[2], decimals: out[3] };
    },
    describe(values, floor, ceiling) {
      kernels.describe(values.byteOffset, values.length, at.out, floor, ceiling);
      return { count: out[0], sum: out[1], low: out[2], high: out[3] };
    },
  };
  const state = new Int32Array(buffer, at.out, 4);
  const regions = [at.marks, at.skims, at.values, at.codes, at.lines, at.words, at.out];
  function scanFrom(from: number) {
    state.set([grid.rows, grid.lineCount, grid.words.length]);
    const end = kernels.scan(at.text + from, at.text + size, delimiter.charCodeAt(0), width, height, ...regions);
    [grid.rows, grid.lineCount] = state;
    if (state[3] > 0) {
      for (const word of decodeUtf8(new Uint8Array(buffer, at.words, state[3] - 1)).split('\r')) grid.words.push(word);
    }
    return end - at.text;
  }
  return { grid, scanFrom };
}

/** Adds a record that papaparse has split. Each of its cells is a word. */
function addRecord(grid: Grid, { text, unclosed }: TextRecord, rules: Rules) {
  const fields = splitFields(text, rules.delimiter);
  const width = rules.titles.length;
  let fault: Misfit['fault'] | undefined;
  if (unclosed) fault = 'unclosed';
  else if (fields.length < width) fault = rules.padShortRows ? 'padded' : 'short';
  else if (!fields.slice(rules.fullWidth).every(isBlank)) fault = 'long';
  if (fault) grid.misfits.push({ line: grid.lineCount, fault, fields });
  if (fault && fault !== 'padded') return;
  for (let field = 0; field < width; field++) {
    grid.codes[field * grid.height + grid.rows] = FIRST_WORD + grid.words.push(fields[field] ?? '') - 1;
  }
  grid.lines[grid.rows++] = grid.lineCount;
}

/**
 * Splits whole lines into cells. The scanner takes the regular rows, and papaparse each of the others: every row, if
 * `scans` is off.
 */
export function readGrid(text: Uint8Array, rules: Rules, isLast: boolean, scans = true): Grid {
  const { grid, scanFrom } = startGrid(text, rules);
  const skipRegular = (from: number) => (scans ? scanFrom(from) : from);
  for (let at = skipRegular(0); at < text.length; ) {
    const left = text.subarray(at);
    const record = recordAt(left, rules.delimiter, isLast);
    if (typeof record === 'string') return { ...grid, rest: record };
    if (record.text !== '') addRecord(grid, record, rules);
    const lines = 1 + countBreaks(record.text);
    grid.lineCount += lines;
    at = skipRegular(at + measureLines(left, lines).size);
  }
  return grid;
}

export function columnIn({ height, rows, values, codes }: Grid, field: number) {
  const start = field * height;
  return { values: values.subarray(start, start + rows), codes: codes.subarray(start, start + rows) };
}
