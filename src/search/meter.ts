import type { Runtime } from './types';

/** Thrown through the search to end it. */
export class Stopped extends Error {}

/** Whether the caller has set the flag that asks for a stop. */
export const isStopped = ({ stop }: Pick<Runtime, 'stop'>) => stop !== undefined && Atomics.load(stop, 0) !== 0;

/** The least time between two reports of progress. */
export const PROGRESS_MS = 150;

/** Runs some work, and says whether it got to its end. */
export function finishes(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof Stopped) return false;
    throw error;
  }
}

/** About a quarter of a millisecond. */
const WORK_BETWEEN_POLLS = 3e5;

/** Counts arithmetic, so that budgets do not depend on the machine, and looks up from it now and then. */
export class Meter {
  work = 0;
  private nextPoll = 0;

  /** `poll` throws `Stopped` to stop. */
  constructor(private readonly poll: () => void = () => {}) {}

  tick(work: number): void {
    this.work += work;
    if (this.work < this.nextPoll) return;
    this.nextPoll = this.work + WORK_BETWEEN_POLLS;
    this.poll();
  }
}
