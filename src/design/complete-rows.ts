import { columnIn, FIRST_WORD, type Grid } from '../table/grid';
import { isMissing } from '../table/missing';
import type { Tally } from '../table/tally';
import type { Words } from '../table/tally-column';
import type { Plan } from './plan';

/** 0, 1, 2 and so on, shared by every grid that loses no row. */
let everyRow: Int32Array = new Int32Array(0);

function markGaps(dropped: Uint8Array, values: Float64Array) {
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) dropped[row] = 1;
}

function rowsKept(dropped: Uint8Array): Int32Array {
  const rows = new Int32Array(dropped.length);
  let count = 0;
  for (let row = 0; row < dropped.length; row++) if (!dropped[row]) rows[count++] = row;
  return rows.subarray(0, count);
}

/** The rows with no gap in the plan's numeric columns or its response. */
export function completeRows(grid: Grid, tally: Tally, { cells }: Words, plan: Plan): Int32Array {
  const { rules, fields, strictField } = plan;
  const gapped = fields.filter((field) => rules.columns[field].mark && tally.columns[field].count < grid.rows);
  if (gapped.length === 0 && strictField === undefined) {
    if (everyRow.length < grid.rows) everyRow = rowsKept(new Uint8Array(2 * grid.rows));
    return everyRow.subarray(0, grid.rows);
  }
  const dropped = new Uint8Array(grid.rows);
  for (const field of gapped) markGaps(dropped, columnIn(grid, field).values);
  if (strictField !== undefined) {
    columnIn(grid, strictField).codes.forEach((code, row) => {
      if (isMissing(cells[code - FIRST_WORD], rules.columns[strictField].missing)) dropped[row] = 1;
    });
  }
  return rowsKept(dropped);
}
