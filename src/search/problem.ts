import type { Design } from '../design/design';
import { range } from '../numeric/vector';
import { orthonormalised } from '../stats/orthonormal';
import type { Meter } from './meter';
import { Heap, rowStart, triangleLength } from './node/heap';
import { sharedDoubles } from './shared/lock';
import { LIMIT_SLACK, SINGULAR } from './tolerances';
import type { Criterion, SelectOptions } from './types';

/** A table as the search sees it. Plain data on shared memory, so that threads need not copy it. */
export interface Gram {
  /** Square. Index 0 is the response, and the terms' orthonormalised columns follow in order. */
  gram: Float64Array;
  width: number;
  /** Term t has the columns from starts[t] up to starts[t + 1]; a constant term has none. */
  starts: Int32Array;
  termOf: Int32Array;
  rows: number;
}

/** The feasible subset with the least score, its residual times the penalty for its columns, is the best. */
export interface Problem extends Gram {
  termCount: number;
  hasFactors: boolean;
  maxVif: number;
  maxCond: number;
  maxSize: number;
  kept: number[];
  /** By number of columns. */
  penalties: Float64Array;
  penalised: boolean;
  /** For each term: none of its standardised coefficients is larger, in a feasible subset. */
  reaches: Float64Array;
}

export function gramOf(design: Design, meter: Meter): Gram {
  const { matrix, live } = orthonormalised(design);
  const sources = [design.response?.column ?? -1, ...live.flat()];
  const width = sources.length;
  const heap = new Heap(width, triangleLength(width));
  const { values, row: vector, top: sums } = heap;
  values.fill(0, sums, sums + triangleLength(width));
  // The factor is triangular, so with its columns in reverse each row's zeros come last and can be left off.
  for (let row = 0; row < matrix.rows; row++) {
    let size = 1;
    for (let slot = 0; slot < width; slot++) {
      const source = sources[(width - slot) % width];
      values[vector + slot] = source < 0 ? 0 : matrix.data[source * matrix.rows + row];
      if (values[vector + slot] !== 0) size = slot + 1;
    }
    heap.kernels.addOuter(sums, size, vector, 1);
    meter.tick(size * size);
  }
  const gram = sharedDoubles(width * width);
  for (let slot = 0; slot < width; slot++) {
    const a = (width - slot) % width;
    for (let other = 0; other < slot; other++) {
      const b = (width - other) % width;
      gram[a * width + b] = gram[b * width + a] = values[sums + rowStart(slot) + other];
    }
    gram[a * width + a] = 1;
    meter.tick(8 * slot);
  }
  const starts = new Int32Array(live.length + 1).fill(1);
  for (const [term, columns] of live.entries()) starts[term + 1] = starts[term] + columns.length;
  const termOf = Int32Array.from([-1, ...live.flatMap((columns, term) => columns.map(() => term))]);
  return { gram, width, starts, termOf, rows: design.factor.count };
}

/** Each criterion orders subsets as their residual times this does. */
function penalty(criterion: Criterion, rows: number, columns: number): number {
  if (criterion === 'rss') return 1;
  const free = rows - 1 - columns;
  if (free < 1 && columns > 0) return Infinity;
  if (criterion === 'adj-r2') return columns === 0 ? 1 : (rows - 1) / free;
  return Math.exp(((criterion === 'aic' ? 2 : Math.log(rows)) * columns) / rows);
}

export function problemOf(gram: Gram, options: SelectOptions, kept: number[]): Problem {
  const { starts, width, rows } = gram;
  const termCount = starts.length - 1;
  const widths = Float64Array.from(range(termCount), (term) => columnCount(gram, term));
  return {
    ...gram,
    termCount,
    hasFactors: widths.some((count) => count > 1),
    maxVif: options.maxVif * LIMIT_SLACK,
    maxCond: options.maxCond * LIMIT_SLACK,
    maxSize: options.maxSize ?? Infinity,
    kept,
    penalties: Float64Array.from({ length: width + 1 }, (_, columns) => penalty(options.criterion, rows, columns)),
    penalised: options.criterion !== 'rss',
    reaches: widths.map((count) => Math.sqrt(Math.min(options.maxVif ** count, options.maxCond, 1 / SINGULAR))),
  };
}

export const columnCount = ({ starts }: Gram, term: number) => starts[term + 1] - starts[term];

/** The terms that are neither constant nor among those given. */
export function freeTerms(problem: Problem, taken = problem.kept): number[] {
  const isTaken = new Set(taken);
  return range(problem.termCount).filter((term) => columnCount(problem, term) > 0 && !isTaken.has(term));
}

export const allSubsets = (problem: Problem) => ({ forced: problem.kept, candidates: freeTerms(problem) });
