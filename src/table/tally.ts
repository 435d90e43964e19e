/** How often something was met, and the first line where. */
export interface Sighting {
  count: number;
  line: number;
}

export type Sightings = Map<string, Sighting>;

/** What a column's cells say about it. The counts of cells by kind do not depend on how the column was read. */
export interface ColumnTally {
  numbers: number;
  /** Dates are among these. */
  texts: number;
  missing: number;
  /** Numbers that can be read only with a decimal point, only with a decimal comma, and either way. */
  pointOnly: number;
  commaOnly: number;
  /** As in 1.234, and as in 1,234. */
  doubtfulPoint: number;
  doubtfulComma: number;
  /** Whether any number that can be read only one way has a point or a comma between its thousands. */
  grouped: boolean;
  /** Whether any number has thousands marks, a sign of currency or the like. */
  decorated: boolean;
  /** Of the values, as they were read. */
  count: number;
  sum: number;
  decimals: number;
  /** The range leaves out the `extremes` that look like codes for a missing value. */
  low: number;
  high: number;
  extremes: Sightings;
  /** The values in the first row and the last few, where totals are put. */
  first: number;
  foot: number[];
  /** The levels of a text column, or the stray words of a numeric one: the first so many of them. */
  labels: Sightings;
  gaps: Sightings;
  units: Sightings;
  /** The labels that totals, averages and the like have. */
  totals: Sightings;
}

/** What some lines say about the table. Lines count from the first of them. */
export interface Tally {
  lines: number;
  rows: number;
  /** The lines of the first row and the last few. */
  firstLine: number;
  footLines: number[];
  columns: ColumnTally[];
  /** How many times the header comes again among the rows. */
  headers: number;
  /** By fault. */
  misfits: Sightings;
  /** The records that are not rows of data, empty lines aside. */
  skippedLines: number[];
}

export const emptyTally = (): ColumnTally => ({
  numbers: 0,
  texts: 0,
  missing: 0,
  pointOnly: 0,
  commaOnly: 0,
  doubtfulPoint: 0,
  doubtfulComma: 0,
  grouped: false,
  decorated: false,
  count: 0,
  sum: 0,
  decimals: 0,
  low: Infinity,
  high: -Infinity,
  extremes: new Map(),
  first: NaN,
  foot: [],
  labels: new Map(),
  gaps: new Map(),
  units: new Map(),
  totals: new Map(),
});

/** Summaries may take this many of a table's last rows. */
export const FOOT = 8;
const FEW = 50;

export function sight(sightings: Sightings, key: string, count: number, line: number, limit = FEW) {
  // Once it is full, only the fact of being full matters, and a column of identifiers need not be looked up.
  if (sightings.size >= limit) return;
  const seen = sightings.get(key);
  if (seen) sightings.set(key, { count: seen.count + count, line: Math.min(seen.line, line) });
  else sightings.set(key, { count, line });
}

export const totalOf = (sightings: Sightings) => [...sightings.values()].reduce((sum, { count }) => sum + count, 0);

function mergeSightings(a: Sightings, b: Sightings, offset: number, limit = FEW): Sightings {
  if (b.size === 0 || a.size >= limit) return a;
  const merged = new Map(a);
  for (const [key, { count, line }] of b) sight(merged, key, count, line + offset, limit);
  return merged;
}

function mergeColumns(upper: Tally, lower: Tally, field: number, maxLabels: number): ColumnTally {
  const [a, b, offset] = [upper.columns[field], lower.columns[field], upper.lines];
  return {
    numbers: a.numbers + b.numbers,
    texts: a.texts + b.texts,
    missing: a.missing + b.missing,
    pointOnly: a.pointOnly + b.pointOnly,
    commaOnly: a.commaOnly + b.commaOnly,
    doubtfulPoint: a.doubtfulPoint + b.doubtfulPoint,
    doubtfulComma: a.doubtfulComma + b.doubtfulComma,
    grouped: a.grouped || b.grouped,
    decorated: a.decorated || b.decorated,
    count: a.count + b.count,
    sum: a.sum + b.sum,
    decimals: Math.max(a.decimals, b.decimals),
    low: Math.min(a.low, b.low),
    high: Math.max(a.high, b.high),
    extremes: mergeSightings(a.extremes, b.extremes, offset),
    first: (upper.rows > 0 ? a : b).first,
    foot: a.foot.concat(b.foot).slice(-FOOT),
    labels: mergeSightings(a.labels, b.labels, offset, maxLabels),
    gaps: mergeSightings(a.gaps, b.gaps, offset),
    units: mergeSightings(a.units, b.units, offset),
    totals: mergeSightings(a.totals, b.totals, offset),
  };
}

/** The tally of `a`'s lines followed by `b`'s. Changes neither. */
export const mergeTallies = (a: Tally, b: Tally, rules: { maxLabels: number }[]): Tally => ({
  lines: a.lines + b.lines,
  rows: a.rows + b.rows,
  firstLine: a.rows > 0 ? a.firstLine : a.lines + b.firstLine,
  footLines: a.footLines.concat(b.footLines.map((line) => line + a.lines)).slice(-FOOT),
  columns: rules.map(({ maxLabels }, field) => mergeColumns(a, b, field, maxLabels)),
  headers: a.headers + b.headers,
  misfits: mergeSightings(a.misfits, b.misfits, a.lines),
  skippedLines: a.skippedLines.concat(b.skippedLines.map((line) => line + a.lines)),
});

export const isNumeric = ({ numbers, texts }: ColumnTally) => numbers > 0 && numbers >= texts;

/** The least and greatest values, codes and all. */
export function rangeOf({ low, high, extremes }: ColumnTally): [low: number, high: number] {
  const codes = [...extremes.keys()].map(Number);
  return [Math.min(low, ...codes), Math.max(high, ...codes)];
}
