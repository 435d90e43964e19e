import type { Subsets } from '../node/node';
import { locked, sharedBytes, sharedDoubles, sharedInts } from './lock';

/** None of its subsets scores below `bound`. */
export interface Branch extends Required<Subsets> {
  bound: number;
}

const MOST_BYTES = 16e6;
const COUNT = 1;
const USED = 2;
/** A term's role is stored as its place here, from 1. */
const ROLES = ['candidates', 'forced', 'unwatched'] as const;

export function createFrontier(termCount: number, threads: number) {
  const capacity = Math.floor(Math.min(MOST_BYTES / (termCount + 12), 2 ** termCount + 4 * termCount));
  return {
    termCount,
    cells: sharedInts(3),
    /** A binary heap of record numbers, least bound first. The numbers of free records follow it. */
    order: sharedInts(capacity),
    bounds: sharedDoubles(capacity),
    roles: sharedBytes(capacity * termCount),
    /** The bound of the branch that each thread is in. The last is that of branches for which there was no room. */
    active: sharedDoubles(threads + 1).fill(Infinity),
    /** Every subset that scores below this has been looked at, whatever branches are open. */
    floor: sharedDoubles(1),
  };
}

/** The branches that are still open, in shared memory of a fixed size. Together they give the proved bound. */
export class Frontier {
  constructor(
    private readonly memory: ReturnType<typeof createFrontier>,
    private readonly thread: number,
  ) {}

  /** Whether threads should finish their branches in place of splitting them. */
  get crowded(): boolean {
    return this.memory.cells[COUNT] > this.memory.order.length * 0.9;
  }

  get waiting(): number {
    return this.memory.cells[COUNT];
  }

  /** No subset that is still to be looked at scores below this. Infinity when none is left. */
  bound(): number {
    const { cells, order, bounds, active, floor } = this.memory;
    return locked(cells, () => Math.max(floor[0], Math.min(cells[COUNT] > 0 ? bounds[order[0]] : Infinity, ...active)));
  }

  raiseBound(bound: number): void {
    locked(this.memory.cells, () => this.memory.floor.fill(bound));
  }

  add(branch: Branch): void {
    const { bound } = branch;
    const { cells, order, bounds, roles, active, termCount } = this.memory;
    locked(cells, () => {
      if (cells[COUNT] === order.length) {
        active[active.length - 1] = Math.min(active[active.length - 1], bound);
        return;
      }
      let place = cells[COUNT]++;
      const record = place < cells[USED] ? order[place] : cells[USED]++;
      const start = record * termCount;
      roles.fill(0, start, start + termCount);
      for (const [index, role] of ROLES.entries()) for (const term of branch[role]) roles[start + term] = index + 1;
      bounds[record] = bound;
      for (; place > 0 && bounds[order[(place - 1) >> 1]] > bound; place = (place - 1) >> 1) {
        order[place] = order[(place - 1) >> 1];
      }
      order[place] = record;
    });
  }

  /** The most promising branch that could score below `cutoff`. It counts towards the bound until `release`. */
  take(cutoff: number): Branch | undefined {
    const { cells, order, bounds, roles, active, floor, termCount } = this.memory;
    return locked(cells, () => {
      if (Math.max(floor[0], bounds[order[0]]) >= cutoff) cells[COUNT] = 0;
      if (cells[COUNT] === 0) return undefined;
      const record = this.pop();
      const branch: Branch = { forced: [], unwatched: [], candidates: [], bound: bounds[record] };
      for (let term = 0; term < termCount; term++) {
        const role = roles[record * termCount + term];
        if (role !== 0) branch[ROLES[role - 1]].push(term);
      }
      active[this.thread] = branch.bound;
      return branch;
    });
  }

  /** Raises the bound of the branch that this thread has taken. */
  tighten(bound: number): void {
    const { cells, active } = this.memory;
    locked(cells, () => active.fill(Math.max(active[this.thread], bound), this.thread, this.thread + 1));
  }

  release(): void {
    locked(this.memory.cells, () => this.memory.active.fill(Infinity, this.thread, this.thread + 1));
  }

  private pop(): number {
    const { cells, order, bounds } = this.memory;
    const first = order[0];
    const count = --cells[COUNT];
    const moved = order[count];
    let place = 0;
    for (let child = 1; child < count; child = 2 * place + 1) {
      if (child + 1 < count && bounds[order[child + 1]] < bounds[order[child]]) child++;
      if (bounds[order[child]] >= bounds[moved]) break;
      order[place] = order[child];
      place = child;
    }
    order[place] = moved;
    order[count] = first;
    return first;
  }
}
