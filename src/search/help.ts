import { finishes, Meter, Stopped } from './meter';
import { workspaceFor } from './node/workspace';
import { type Job, Searcher } from './searcher';

/** Joins a search that another thread has started, until it is over. */
export function helpSearch(input: unknown): void {
  const { job, thread } = input as { job: Job; thread: number };
  if (Atomics.load(job.over, 0)) return;
  const meter = new Meter(() => {
    if (Atomics.load(job.over, 0)) throw new Stopped();
    searcher.sync();
  });
  const searcher = new Searcher(job, thread, workspaceFor(job.problem, meter));
  finishes(() => searcher.run());
}
