import type { Piece } from '../table/store';
import { type Carry, mergeParts, NO_CARRY, type Part, readPart, type Task } from './part';
import type { Plan } from './plan';

/** Pieces for another thread: each is an address or bytes, with its task. */
export type ReadingJob = { source: unknown; task: Task }[];

export interface PassOptions {
  /** Other threads. `start` readies them, and `run` returns a job's parts, in order. */
  helpers?: { count: number; start?(count: number): void; run(job: ReadingJob): Promise<unknown> };
  signal?: AbortSignal;
  onReading?: (fraction: number) => void;
  /** Lets the thread's other work run. */
  pause?: () => Promise<unknown>;
}

/** The parts of an open document and their merges, kept so that an edit redoes only those above its piece. */
export interface Memory {
  parts: WeakMap<Piece, { task: Task; part: Part }>;
  merges: WeakMap<Part, { right: Part; merged: Part }>;
}

export interface Pass {
  whole: Part;
  /** For each piece, its first line that starts a record, and how many complete rows come before it. */
  starts: { line: number; rowsBefore: number; carry: Carry }[];
}

/** Pieces are read ahead of the next to merge, and their parts wait. Each thread may leave this much waiting. */
const AHEAD = { pieces: 48, bytes: 2 ** 24 };
/** Each takes about 25 MB. */
const MOST_HELPERS = 7;
const PAUSE_EVERY_MS = 3;

const sizeOf = (pieces: Piece[]) => pieces.reduce((sum, piece) => sum + piece.size, 0);
/** How many helpers are worth having. Under 8 MB, the work is over before one has started. */
export const helpersFor = (pieces: Piece[], { helpers }: PassOptions) =>
  helpers && sizeOf(pieces) > 2 ** 23 ? Math.min(helpers.count, pieces.length - 1, MOST_HELPERS) : 0;
const bytesOf = ({ coded, tally }: Part) =>
  coded.reduce((sum, fold) => sum + (fold?.factor.r.data.byteLength ?? 0), tally.columns.length * 2 ** 11);
const isSameCarry = (a: Carry, b: Carry) => a.skip === b.skip && a.rest === b.rest;

/** Merges neighbours in pairs, then pairs of pairs. The order is fixed, so the bits do not depend on the threads. */
function mergeTree(plan: Plan, memory?: Memory) {
  const stack: Part[] = [];
  let count = 0;
  function mergeTop() {
    const [left, right] = stack.splice(-2);
    const known = memory?.merges.get(left);
    const merged = known?.right === right ? known.merged : mergeParts(left, right, plan);
    memory?.merges.set(left, { right, merged });
    stack.push(merged);
  }
  return {
    add(part: Part) {
      stack.push(part);
      for (let size = ++count; size % 2 === 0; size /= 2) mergeTop();
    },
    finish() {
      while (stack.length > 1) mergeTop();
      return stack[0];
    },
  };
}

/**
 * Reads every piece once. Pieces are read ahead on the guess that each starts a record, and read again in the rare case
 * that the one before ends inside quotes. This thread never waits for a helper: it does the overdue piece itself.
 */
export async function runPass(
  pieces: Piece[],
  taskOf: (index: number) => Task,
  options: PassOptions,
  memory?: Memory,
): Promise<Pass> {
  const { helpers, signal, onReading, pause } = options;
  const ready = new Map<number, { task: Task; part: Part }>();
  const read = (index: number, task: Task) => ({ task, part: readPart(pieces[index].load(), task) });
  const unread = [...pieces.keys()].filter((index) => {
    const known = memory?.parts.get(pieces[index]);
    const { plan, isLast, totalSize } = taskOf(index);
    const task = known?.task;
    const holds = task?.plan === plan && task.isLast === isLast && Math.abs(Math.log2(task.totalSize / totalSize)) < 1;
    return !(known && holds && ready.set(index, known));
  });

  const unreadPieces = unread.map((index) => pieces[index]);
  const threads = 1 + helpersFor(unreadPieces, options);
  let window = 4 * threads;
  let idle = threads - 1;
  let next = 0;
  const claim = (most: number) =>
    unread.splice(0, unread.slice(0, most).filter((index) => index < next + window).length);
  function feedHelpers() {
    while (idle > 0 && next < pieces.length && !signal?.aborted) {
      const batch = claim(Math.ceil(Math.min(window / threads / 3, unread.length / threads / 2)));
      if (batch.length === 0) return;
      const job = batch.map((index) => ({
        source: pieces[index].address ?? new Uint8Array(pieces[index].load()),
        task: taskOf(index),
      }));
      const receive = (parts: unknown) => {
        for (const [at, part] of (parts as Part[]).entries()) {
          if (batch[at] >= next) ready.set(batch[at], { task: job[at].task, part });
        }
        idle++;
      };
      idle--;
      // A helper that fails gets no more work, and its pieces fall to this thread, which meets any real fault itself.
      helpers
        ?.run(job)
        .then(receive)
        .then(feedHelpers)
        .catch(() => {});
    }
  }

  const tree = mergeTree(taskOf(0).plan, memory);
  const starts: Pass['starts'] = [];
  let start = { line: 0, rowsBefore: 0, carry: taskOf(0).carry };
  let pausedAt = performance.now();
  try {
    while (next < pieces.length) {
      signal?.throwIfAborted();
      let done = ready.get(next);
      if (!done) {
        const [own = next] = claim(1);
        feedHelpers();
        const result = read(own, own === next ? { ...taskOf(own), carry: start.carry } : taskOf(own));
        ready.set(own, result);
        window = threads * Math.max(2, Math.min(AHEAD.pieces, Math.floor(AHEAD.bytes / bytesOf(result.part))));
      } else {
        if (!isSameCarry(done.task.carry, start.carry)) done = read(next, { ...taskOf(next), carry: start.carry });
        memory?.parts.set(pieces[next], done);
        ready.delete(next++);
        starts.push(start);
        const { tally, coded, carry } = done.part;
        start = { line: start.line + tally.lines, rowsBefore: start.rowsBefore + (coded[0]?.factor.count ?? 0), carry };
        tree.add(done.part);
      }
      if (performance.now() - pausedAt < PAUSE_EVERY_MS || pieces.length === 1) continue;
      onReading?.((next + ready.size) / pieces.length);
      await pause?.();
      pausedAt = performance.now();
    }
  } finally {
    next = pieces.length;
  }
  return { whole: tree.finish(), starts };
}

export function tasksFor(pieces: Piece[], plan: Plan, firstDataLine: number) {
  const totalSize = sizeOf(pieces);
  return (index: number): Task => {
    const carry = index === 0 ? { skip: firstDataLine, rest: '' } : NO_CARRY;
    return { plan, carry, isFirst: index === 0, isLast: index === pieces.length - 1, totalSize };
  };
}
