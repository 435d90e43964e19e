import type { Meter } from '../meter';
import type { Problem } from '../problem';
import { Heap, rowLength, triangleLength } from './heap';
import { Span } from './span';

/** What the nodes of one thread share. */
export interface Workspace {
  problem: Problem;
  heap: Heap;
  meter: Meter;
  /** For trying something out on a few of a node's slots. */
  trial: Span;
  /** Room for the slot of each column. */
  slotOf: Int32Array;
  /** The most of the heap that one node can take. */
  nodeLength: number;
}

/** 48 MB. A search that would go deeper leaves branches for later. */
const ROOMY_HEAP = 6e6;

function nodeLength({ width, maxVif, maxCond, hasFactors }: Problem): number {
  const rows = (width + 2) ** 2;
  const forVif = maxVif < Infinity ? rows * (hasFactors ? 2 : 1) : 0;
  // The spectrum has two blocks of rows, and needs a triangle while it is renewed.
  const forCond = maxCond < Infinity ? 2 * rows + triangleLength(width) : 0;
  return 2 * triangleLength(width) + 5 * rowLength(width) + forVif + forCond;
}

export const heapLength = (problem: Problem) =>
  2 * nodeLength(problem) + Math.min(ROOMY_HEAP, (nodeLength(problem) * problem.width) / 2);

export function workspaceFor(problem: Problem, meter: Meter): Workspace {
  const heap = new Heap(problem.width, heapLength(problem), problem.gram);
  return {
    problem,
    meter,
    heap,
    trial: new Span(heap),
    slotOf: new Int32Array(problem.width),
    nodeLength: nodeLength(problem),
  };
}
