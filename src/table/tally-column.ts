import { type Cell, valueWith } from './cell';
import { columnIn, FIRST_WORD, type Grid } from './grid';
import { isMissing, type MissingRule } from './missing';
import type { ColumnRule } from './rules';
import { LIKE_A_CODE, SUMMARY, TOTAL } from './spellings';
import { type ColumnTally, emptyTally, FOOT, sight } from './tally';

/** The words of a grid, each read once. */
export interface Words {
  cells: Cell[];
  /** All zero between uses. */
  counts: Int32Array;
}

function noteNumber(tally: ColumnTally, cell: Cell, count: number, line: number) {
  tally.numbers += count;
  if (Number.isNaN(cell.comma)) tally.pointOnly += count;
  else if (Number.isNaN(cell.point)) tally.commaOnly += count;
  else if (cell.point !== cell.comma) tally[cell.pointDecimals > 0 ? 'doubtfulPoint' : 'doubtfulComma'] += count;
  tally.grouped ||= /[.,]\d{3}[.,]/.test(cell.label);
  if (cell.unit) sight(tally.units, cell.unit, count, line);
}

function noteWord(tally: ColumnTally, cell: Cell, count: number, line: number, rule: ColumnRule) {
  const { label, kind } = cell;
  if (isMissing(cell, rule.missing, rule.mark)) {
    tally.missing += count;
    return sight(tally.gaps, label, count, line);
  }
  if (kind === 'number') noteNumber(tally, cell, count, line);
  else if (kind !== 'no-number') {
    tally.texts += count;
    if (TOTAL.test(label) || SUMMARY.test(label)) sight(tally.totals, label, count, line);
  }
  if (rule.mark && kind === 'no-number') sight(tally.gaps, label, count, line);
  else if (!rule.mark || Number.isNaN(valueWith(cell, rule.mark)))
    sight(tally.labels, label, count, line, rule.maxLabels);
  else {
    tally.decimals = Math.max(tally.decimals, rule.mark === '.' ? cell.pointDecimals : cell.commaDecimals);
    tally.decorated ||= !(rule.mark === '.' ? /^[-+]?[\d.]+(e[-+]?\d+)?$/i : /^[-+]?[\d,]+(e[-+]?\d+)?$/i).test(label);
  }
}

/** Gives each cell that is a word its value, or NaN, and tallies each different word once. */
function readWords(tally: ColumnTally, grid: Grid, field: number, rule: ColumnRule, words: Words) {
  const { values, codes } = columnIn(grid, field);
  const { cells, counts } = words;
  const firstRows: number[] = [];
  for (let row = 0; row < codes.length; row++) {
    const word = codes[row] - FIRST_WORD;
    if (word < 0) continue;
    if (counts[word]++ === 0) firstRows.push(row);
    if (rule.mark) values[row] = valueWith(cells[word], rule.mark);
  }
  for (const row of firstRows) {
    const word = codes[row] - FIRST_WORD;
    noteWord(tally, cells[word], counts[word], grid.lines[row], rule);
    counts[word] = 0;
  }
}

/** Blanks the values that the user has called missing. A code must be no evidence of what its column holds. */
function blankCodes(tally: ColumnTally, grid: Grid, field: number, missing: MissingRule) {
  const { values, codes } = columnIn(grid, field);
  for (const code of missing.codes) {
    for (let row = values.indexOf(code); row >= 0; row = values.indexOf(code, row + 1)) {
      values[row] = NaN;
      if (codes[row] >= FIRST_WORD) continue;
      codes[row] = 0;
      tally.numbers--;
      tally.missing++;
      sight(tally.gaps, String(code), 1, grid.lines[row]);
    }
  }
}

/** Codes are peeled off either end of the range, until both ends are ordinary values. */
function peelCodes(tally: ColumnTally, grid: Grid, values: Float64Array) {
  let floor = -Infinity;
  let ceiling = Infinity;
  for (let left = tally.count; left > 0; ) {
    const code = [tally.low, tally.high].find((value) => LIKE_A_CODE.test(String(value)));
    if (code === undefined) return;
    if (code === tally.low) floor = code;
    else ceiling = code;
    const { count, low, high } = grid.describe(values, floor, ceiling);
    sight(tally.extremes, String(code), left - count, grid.lines[values.indexOf(code)]);
    Object.assign(tally, { low, high });
    left = count;
  }
}

/** Leaves a numeric column's values in the grid, with NaN for each gap. */
export function tallyColumn(grid: Grid, field: number, rule: ColumnRule, words: Words): ColumnTally {
  const { values, codes } = columnIn(grid, field);
  const tally = emptyTally();
  let forms = grid.countForms(codes);
  if (forms.words > 0) readWords(tally, grid, field, rule, words);
  if (!rule.mark) {
    // The cells that are not listed as words were skimmed.
    tally.texts += grid.rows - forms.words;
    return tally;
  }
  if (rule.missing.codes.length > 0) {
    blankCodes(tally, grid, field, rule.missing);
    forms = grid.countForms(codes);
  }
  tally.numbers += grid.rows - forms.words;
  tally[rule.mark === '.' ? 'pointOnly' : 'commaOnly'] += forms.sure;
  tally[rule.mark === '.' ? 'doubtfulPoint' : 'doubtfulComma'] += forms.doubtful;
  tally.decimals = Math.max(tally.decimals, forms.decimals);
  Object.assign(tally, grid.describe(values, -Infinity, Infinity));
  tally.first = values[0] ?? NaN;
  tally.foot = Array.from(values.subarray(-FOOT));
  peelCodes(tally, grid, values);
  return tally;
}
