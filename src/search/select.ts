import type { Design } from '../design/design';
import { scoreSubset } from '../stats/subset';
import type { SubsetScore } from '../stats/types';
import { conflictAmong } from './conflict';
import { type Standing, searchExactly } from './exact';
import { searchGreedily } from './greedy';
import { finishes, isStopped, Meter, PROGRESS_MS, Stopped } from './meter';
import { type Gram, gramOf, problemOf } from './problem';
import { type Request, requestOf } from './request';
import type { GreedyMethod, Runtime, Selection, SelectOptions } from './types';

const grams = new WeakMap<Design, Gram>();

/** Selects by the exact search or a stepwise method. */
export const select = async (design: Design, options: SelectOptions, runtime: Runtime = {}) =>
  solve(requestOf(design, options), runtime);

/** `seeds` are subsets worth trying first. They need not be feasible. */
export function solve(request: Request, runtime: Runtime, seeds: number[][] = []): Selection {
  const { design, options, kept } = request;
  const started = performance.now();
  const scores = new Map<string, SubsetScore>();

  function describe({ subsets, bound, proved, nodes }: Standing, status?: Selection['status']): Selection {
    const top = subsets.map((terms) => scores.get(`${terms}`) ?? scoreSubset(design, terms));
    scores.clear();
    for (const [place, terms] of subsets.entries()) scores.set(`${terms}`, top[place]);
    const bounded = !status && options.method === 'exact' && options.criterion === 'rss';
    return {
      ...top[0],
      method: options.method,
      criterion: options.criterion,
      status: status ?? (proved ? 'optimal' : 'time-limit'),
      r2Bound: bounded ? Math.max(top[0].r2 ?? 0, proved ? 0 : 1 - bound) : null,
      seconds: (performance.now() - started) / 1000,
      nodes,
      ...((options.top ?? 1) > 1 && { top }),
    };
  }

  const only = (terms: number[]): Standing => ({ subsets: [terms], bound: 0, proved: false, nodes: 0 });
  let nextProgress = started;
  function pulse(standing = () => only(kept)): void {
    const now = performance.now();
    if (isStopped(runtime) || now - started > 1000 * options.timeLimit) throw new Stopped();
    if (now < nextProgress || !runtime.onProgress) return;
    runtime.onProgress(describe(standing()));
    nextProgress = Math.max(now + PROGRESS_MS, performance.now() + PROGRESS_MS / 2);
  }

  const meter = new Meter(pulse);
  const conflict = conflictAmong(design, kept, options);
  if (conflict || kept.length > (options.maxSize ?? Infinity))
    return { ...describe(only(kept), 'infeasible'), conflict };
  if (!finishes(() => grams.set(design, grams.get(design) ?? gramOf(design, meter)))) return describe(only(kept));

  const problem = problemOf(grams.get(design) as Gram, options, kept);
  if (options.method === 'exact') {
    const valid = seeds.filter((terms) => kept.every((term) => terms.includes(term)));
    return describe(searchExactly(request, problem, valid, runtime.helpers, pulse));
  }
  const { terms, finished } = searchGreedily(problem, options.method as GreedyMethod, meter);
  return describe(only(terms), finished ? 'heuristic' : 'time-limit');
}
