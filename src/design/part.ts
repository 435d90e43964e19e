import { splitBlock, tallyGrid } from '../table/block';
import { MAX_LEVELS } from '../table/limits';
import { measureLines } from '../table/lines';
import type { Rules } from '../table/rules';
import { mergeTallies, type Tally } from '../table/tally';
import { type Coded, codeRows, mergeCoded, type Sample } from './coded';
import { completeRows } from './complete-rows';
import { dealRows } from './folds';
import type { Plan } from './plan';

/** What one piece hands to the next: how many lines are still above the data, and a record left unfinished. */
export interface Carry {
  skip: number;
  rest: string;
}

export const NO_CARRY: Carry = { skip: 0, rest: '' };

/** The work on one piece. Plain data. */
export interface Task {
  plan: Plan;
  carry: Carry;
  isFirst: boolean;
  isLast: boolean;
  /** The size of the whole text, roughly, which sets this piece's share of the sample. */
  totalSize: number;
  /** For cross-validation: how many folds, and how many complete rows come before this piece. */
  folds?: { count: number; rowsBefore: number };
}

/** All that is kept of a run of lines. Plain data. */
export interface Part {
  tally: Tally;
  /** A factor for each fold, or one for all the rows. */
  coded: (Coded | undefined)[];
  samples: Sample[];
  carry: Carry;
}

/** A table with fewer than twice this many rows is its own sample, unless it is very wide. */
const SAMPLE_ROWS = 1500;
const SAMPLE_CELLS = 1e6;

function spread(rows: Int32Array, share: number, columns: number): Int32Array {
  const wanted = Math.min(SAMPLE_ROWS, SAMPLE_CELLS / columns);
  if (rows.length / share < 2 * wanted) return rows;
  // Fractional steps do not fall in time with a pattern in the rows.
  const count = Math.ceil(wanted * share);
  return Int32Array.from({ length: count }, (_, index) => {
    return rows[Math.floor(((index + ((index * 0.618034) % 1)) * rows.length) / count)];
  });
}

/** This many first lines are never skimmed: enough to show that a column has too many words to be a category. */
export const READ_IN_FULL = 2 * MAX_LEVELS;

const rulesFrom = ({ rules, skimmed }: Plan, skimFrom: number): Rules => ({
  ...rules,
  columns: rules.columns.map((rule, field) => (skimmed?.includes(field) ? { ...rule, skimFrom } : rule)),
});

export function readPart(utf8: Uint8Array, { plan, carry, isFirst, isLast, totalSize, folds }: Task): Part {
  const above = measureLines(utf8, carry.skip);
  const rules = rulesFrom(plan, isFirst ? READ_IN_FULL : 0);
  const grid = splitBlock(utf8.subarray(above.size), rules, carry.rest, isLast);
  for (let row = 0; row < grid.rows && above.lines > 0; row++) grid.lines[row] += above.lines;
  for (const misfit of grid.misfits) misfit.line += above.lines;
  grid.lineCount += above.lines;

  const { tally, words } = tallyGrid(grid, plan.rules);
  const rows = completeRows(grid, tally, words, plan);
  const groups = folds ? dealRows(rows, folds.count, folds.rowsBefore) : [rows];
  const coded = groups.map((group) => codeRows(grid, group, words, plan)?.factor());
  const share = Math.min(1, utf8.length / totalSize);
  const sample = !folds && coded[0] && codeRows(grid, spread(rows, share, coded[0].keys.length), words, plan);
  const left = { skip: carry.skip - above.lines, rest: grid.rest };
  return { tally, coded, samples: sample ? [sample.matrix()] : [], carry: left };
}

export const mergeParts = (a: Part, b: Part, plan: Plan): Part => ({
  tally: mergeTallies(a.tally, b.tally, plan.rules.columns),
  coded: a.coded.map((coded, fold) => mergeCoded(coded, b.coded[fold])),
  samples: a.samples.concat(b.samples),
  carry: b.carry,
});
