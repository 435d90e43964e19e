import { CarefulSearch } from './careful';
import { finishes, Meter } from './meter';
import { needsCare } from './needs-care';
import { heapLength, workspaceFor } from './node/workspace';
import type { Problem } from './problem';
import type { Request } from './request';
import { createJob, Searcher } from './searcher';
import type { Runtime } from './types';

/** Where a search stands. */
export interface Standing {
  /** Best first. */
  subsets: number[][];
  /** No subset scores below this. */
  bound: number;
  proved: boolean;
  nodes: number;
}

/** About 10 ms: a search that is over sooner would only be slowed by starting threads. */
const WORK_ALONE = 3e6;
/** What the threads of one search may take between them, and what each takes besides its heap. */
const MOST_BYTES = 280e6;
const THREAD_BYTES = 20e6;

/** Runs the proof on this thread and any helpers. `pulse` is called all the while, and throws `Stopped` to end it. */
export function searchExactly(
  request: Request,
  problem: Problem,
  seeds: number[][],
  helpers: Runtime['helpers'],
  pulse: (standing: () => Standing) => void,
): Standing {
  const affordable = Math.floor(MOST_BYTES / (8 * (heapLength(problem) + problem.gram.length) + THREAD_BYTES));
  const threads = Math.max(1, Math.min(1 + (helpers?.count ?? 0), affordable));
  const job = createJob(problem, request.options.top ?? 1, threads);
  let recruited = 1;
  let careful: CarefulSearch | undefined;

  const meter = new Meter(() => {
    searcher.sync();
    // A helper needs a subset to start from.
    while (recruited < threads && meter.work > WORK_ALONE && searcher.ranking.entries.length > 0) {
      void helpers?.run({ job, thread: recruited++ });
    }
    pulse(standing);
  });
  const workspace = workspaceFor(problem, meter);
  const searcher = new Searcher(job, 0, workspace);

  function standing(proved = false): Standing {
    // A branch leaves the frontier only after its subsets are ranked, so the bound is read first.
    const open = searcher.frontier.bound();
    searcher.sync();
    const { entries } = careful?.ranking.entries.length ? careful.ranking : searcher.ranking;
    return {
      subsets: entries.length > 0 ? entries.map(({ terms }) => terms) : [problem.kept],
      bound: mayNeedCare ? 0 : Math.min(open, entries[0]?.score ?? 0),
      proved,
      nodes: job.nodeCounts.reduce((total, count) => total + count, careful?.nodeCount ?? 0),
    };
  }

  let mayNeedCare = true;
  const proved = finishes(() => {
    searcher.start(seeds);
    const bestScore = () => searcher.ranking.entries[0]?.score ?? 0;
    mayNeedCare = searcher.ranking.entries.length === 0 || needsCare(request, workspace, bestScore());
    if (!mayNeedCare) {
      searcher.run();
      mayNeedCare = problem.penalised && needsCare(request, workspace, bestScore());
    }
    if (!mayNeedCare) return;
    Atomics.store(job.over, 0, 1);
    const { subsets } = standing();
    careful = new CarefulSearch(request, problem, meter);
    careful.run(subsets);
  });
  Atomics.store(job.over, 0, 1);
  return standing(proved);
}
