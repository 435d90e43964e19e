import { type Factor, triangularise } from '../numeric/factor';
import { columnOf, type Matrix, zeros } from '../numeric/matrix';
import { readCell } from '../table/cell';
import { type ColumnTally, rangeOf } from '../table/tally';
import { type Coded, type Key, keyId, type Sample } from './coded';
import type { Design, Term } from './design';
import { hasSignLevels, levelKey, type Role } from './roles';
import type { Survey } from './survey';

/** The level of a category's gaps. No cell can have it as its text, because it is a spelling of missing. */
export const MISSING_LEVEL = 'NA';

/** A level's commonest spelling. */
function spellingOf(level: string, column: ColumnTally): string {
  if (level === '') return hasSignLevels(column) ? '-' : MISSING_LEVEL;
  if (levelKey(level.toUpperCase()) !== level) return level;
  const spellings = [...column.labels].filter(([label]) => levelKey(label) === level);
  return spellings.reduce((best, next) => (next[1].count > best[1].count ? next : best), spellings[0])?.[0] ?? level;
}

/** As R sorts them: numbers by value, and text without regard to case. The missing level is last. */
function sortLevels(levels: string[]): string[] {
  const values = new Map(levels.filter(Boolean).map((level) => [level, readCell(level).point]));
  const areNumbers = ![...values.values()].some(Number.isNaN);
  const compare = (a: string | number = 0, b: string | number = 0) => Number(a > b) - Number(a < b);
  return levels.toSorted(
    (a, b) =>
      Number(!a) - Number(!b) ||
      (areNumbers ? compare(values.get(a), values.get(b)) : compare(a.toLowerCase(), b.toLowerCase())) ||
      compare(b, a),
  );
}

/** Copies the columns with these keys into `target`, from a row on. A key that the source lacks stays zero. */
function copyColumns(source: Sample, keys: Key[], target: Matrix, row = 0): Matrix {
  const places = new Map(source.keys.map((key, index) => [keyId(key), index]));
  for (const [index, key] of keys.entries()) {
    const place = places.get(keyId(key));
    if (place !== undefined) target.data.set(columnOf(source.matrix, place), index * target.rows + row);
  }
  return target;
}

export function pickFactor({ keys: all, factor }: Coded, keys: Key[]): Factor {
  const pick = (matrix: Matrix) => copyColumns({ keys: all, matrix }, keys, zeros(matrix.rows, keys.length));
  const means = pick({ rows: 1, columns: all.length, data: factor.means }).data;
  return { count: factor.count, means, r: triangularise(pick(factor.r)) };
}

function pickSample(samples: Sample[], keys: Key[]): Matrix {
  const rows = samples.reduce((sum, { matrix }) => sum + matrix.rows, 0);
  const picked = zeros(rows, keys.length);
  let row = 0;
  for (const sample of samples) {
    copyColumns(sample, keys, picked, row);
    row += sample.matrix.rows;
  }
  return picked;
}

/** Beyond the sample, the test is that only two values, the least and the greatest, can have this much variance. */
function isBinary({ factor, sample }: Design, column: number, tally: ColumnTally): boolean {
  const values = new Set<number>();
  if (columnOf(sample, column).some((value) => values.add(value).size > 2)) return false;
  if (sample.rows === factor.count) return values.size === 2;
  const [low, high] = rangeOf(tally);
  const variance = columnOf(factor.r, column).reduce((sum, value) => sum + value * value, 0) / factor.count;
  return Math.abs(variance / ((high - factor.means[column]) * (factor.means[column] - low)) - 1) < 1e-9;
}

/** The design, the key of each of its columns, and the columns that do not vary over the complete rows. */
export function assemble({ roles, whole }: Survey, coded: Coded, keepConstants: boolean) {
  const placesOf = roles.map((): number[] => []);
  for (const [place, { field }] of coded.keys.entries()) placesOf[field].push(place);
  const keys: Key[] = [];
  const names: string[] = [];
  const constants = new Set<Role>();
  const add = (key: Key, name: string) => names.push(name) && keys.push(key) - 1;

  function termOf(role: Role): Term[] {
    const { name, field, mark } = role;
    const column = whole.tally.columns[field];
    const places = placesOf[field];
    const varies = mark ? columnOf(coded.factor.r, places[0]).some((value) => value !== 0) : places.length > 1;
    if (!varies) constants.add(role);
    if (!varies && !(mark && keepConstants)) return [];
    if (mark) return [{ name, columns: [add({ field }, name)], resolution: Number(`1e-${column.decimals}`) }];
    const sorted = sortLevels(places.map((place) => coded.keys[place].level as string));
    const levels = sorted.map((level) => spellingOf(level, column));
    const nameOf = (index: number) => (role.part === 'response' ? name : `${name}=${levels[index]}`);
    const columns = sorted.slice(1).map((level, index) => add({ field, level }, nameOf(index + 1)));
    return [{ name, columns, levels, resolution: 0 }];
  }

  const terms = roles.filter(({ part }) => part === 'predictor' || part === 'constant').flatMap(termOf);
  const role = roles.find(({ part }) => part === 'response');
  const [target] = role ? termOf(role) : [];
  const design: Design = { terms, names, factor: pickFactor(coded, keys), sample: pickSample(whole.samples, keys) };
  if (role && target) {
    const [column] = target.columns;
    const binary = !role.mark || isBinary(design, column, whole.tally.columns[role.field]);
    design.response = { name: role.name, column, binary, ...(target.levels && { levels: target.levels }) };
  }
  return { design, keys, constants };
}
