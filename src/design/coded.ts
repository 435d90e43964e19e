import { type ColumnWriter, copyFrom, type Factor, factorRows, mergeFactors } from '../numeric/factor';
import { factorGrouped, type Groups } from '../numeric/grouped-factor';
import { type Matrix, zeros } from '../numeric/matrix';
import { columnIn, FIRST_WORD, type Grid } from '../table/grid';
import { MAX_CODED_COLUMNS } from '../table/limits';
import { isMissing, type MissingRule } from '../table/missing';
import type { Words } from '../table/tally-column';
import type { Plan } from './plan';
import { levelKey } from './roles';

/** A numeric field, or one level of a category. The missing level is the empty one. */
export interface Key {
  field: number;
  level?: string;
}

/**
 * The factor of some rows, with a column for every level that they have. Blocks need not agree on levels beforehand,
 * so a level first met at the end of the file costs no second read. Keys are in order.
 */
export interface Coded {
  keys: Key[];
  factor: Factor;
}

/** A category has one column more here than in a design. */
const MAX_KEYS = MAX_CODED_COLUMNS * 1.5;

export const keyId = ({ field, level }: Key) => `${field}:${level ?? ''}`;
const byKey = (a: Key, b: Key) => a.field - b.field || ((a.level ?? '') < (b.level ?? '') ? -1 : 1);

/** Each row's level, as an index into `levels`. */
function levelsIn(grid: Grid, field: number, rows: Int32Array, words: Words, missing: MissingRule) {
  const { codes } = columnIn(grid, field);
  const levels = new Map<string, number>();
  const ofWord = new Int32Array(words.cells.length).fill(-1);
  const indices = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    const word = codes[rows[at]] - FIRST_WORD;
    if (ofWord[word] < 0) {
      const level = isMissing(words.cells[word], missing) ? '' : levelKey(words.cells[word].label);
      ofWord[word] = levels.get(level) ?? levels.set(level, levels.size).size - 1;
    }
    indices[at] = ofWord[word];
  }
  return { levels, indices };
}

const gather =
  (values: Float64Array, rows: Int32Array): ColumnWriter =>
  (target, at, from, to) => {
    for (let index = from; index < to; index++) target[at + index - from] = values[rows[index]];
  };

const indicate =
  (indices: Int32Array, level: number): ColumnWriter =>
  (target, at, from, to) => {
    for (let index = from; index < to; index++) target[at + index - from] = Number(indices[index] === level);
  };

type Column = Key & { write: ColumnWriter; dummy?: { groups: Groups; group: number } };

/** From this many levels, it is quicker to factor a category by its groups than dummy by dummy. */
const MANY_LEVELS = 12;

function factorColumns(count: number, columns: Column[]): Factor {
  const most = Math.max(MANY_LEVELS, ...columns.map(({ dummy }) => dummy?.groups.count ?? 0));
  const largest = columns.find(({ dummy }) => dummy?.groups.count === most)?.dummy?.groups;
  if (!largest || count < 2 * columns.length) {
    const writers = columns.map(({ write }) => write);
    return factorRows(count, writers);
  }
  const grouped = columns.map(({ dummy, write }) => (dummy?.groups === largest ? dummy.group : write));
  return factorGrouped(largest, grouped);
}

/** The coded columns of these rows of a grid; undefined where there are more than any plan could want. */
export function codeRows(grid: Grid, rows: Int32Array, words: Words, plan: Plan) {
  const columns: Column[] = [];
  for (const field of plan.fields) {
    const { mark, maxLabels, missing } = plan.rules.columns[field];
    if (mark) {
      const { values } = columnIn(grid, field);
      columns.push({ field, write: rows.length === grid.rows ? copyFrom(values) : gather(values, rows) });
      continue;
    }
    const { levels, indices } = levelsIn(grid, field, rows, words, missing);
    if (levels.size > maxLabels || columns.length > MAX_KEYS) return undefined;
    const groups = { count: levels.size, ofRow: indices };
    for (const [level, group] of levels) {
      columns.push({ field, level, write: indicate(indices, group), dummy: { groups, group } });
    }
  }
  columns.sort(byKey);
  const keys = columns.map(({ field, level }): Key => ({ field, level }));
  return {
    factor: (): Coded => ({ keys, factor: factorColumns(rows.length, columns) }),
    matrix(): Sample {
      const matrix = zeros(rows.length, columns.length);
      for (const [index, { write }] of columns.entries()) write(matrix.data, index * rows.length, 0, rows.length);
      return { keys, matrix };
    },
  };
}

export interface Sample {
  keys: Key[];
  matrix: Matrix;
}

/** The same factor with zero columns for the keys that it lacks. Order is kept, so it stays triangular. */
function widen({ keys, factor }: Coded, all: Key[]): Factor {
  if (keys.length === all.length) return factor;
  const places = new Map(all.map((key, index) => [keyId(key), index]));
  const { rows, data } = factor.r;
  const r = zeros(rows, all.length);
  const means = new Float64Array(all.length);
  for (const [index, key] of keys.entries()) {
    const place = places.get(keyId(key)) as number;
    r.data.set(data.subarray(index * rows, (index + 1) * rows), place * rows);
    means[place] = factor.means[index];
  }
  return { count: factor.count, means, r };
}

/** Undefined stands for rows with too many levels to code. */
export function mergeCoded(a: Coded | undefined, b: Coded | undefined): Coded | undefined {
  if (!a || !b) return undefined;
  const isSame = (key: Key, index: number) => key.field === b.keys[index].field && key.level === b.keys[index].level;
  const keys =
    a.keys.length === b.keys.length && a.keys.every(isSame)
      ? a.keys
      : [...new Map([...a.keys, ...b.keys].map((key) => [keyId(key), key])).values()].sort(byKey);
  return keys.length > MAX_KEYS ? undefined : { keys, factor: mergeFactors(widen(a, keys), widen(b, keys)) };
}
