import { isStopped, PROGRESS_MS } from './meter';
import { type Request, termNumbers } from './request';
import { solve } from './select';
import type { Runtime, Selection } from './types';

const FIRST_SLICE = 0.1;

/**
 * Solves related requests within one time limit. Each round gives those still unproved a longer turn, so that all have
 * a good answer early, and every subset found so far is a start for the others. The result is in the order of the
 * requests, and lacks only those that a stop came before.
 */
export function solveAll<Result>(
  requests: Request[],
  timeLimit: number,
  runtime: Runtime<Result>,
  summarise: (selections: Selection[]) => Result,
): Result {
  const end = performance.now() + 1000 * timeLimit;
  const selections: Selection[] = [];
  const seeds: number[][] = [];
  let nextProgress = 0;
  function onProgress() {
    if (performance.now() < nextProgress) return;
    runtime.onProgress?.(summarise(selections));
    nextProgress = performance.now() + PROGRESS_MS;
  }

  let open = [...requests.keys()];
  for (let slice = FIRST_SLICE, last = false; open.length > 0 && !last; slice *= 8) {
    const share = (left: number) => Math.max((end - performance.now()) / 1000 / left, 0.02);
    last = share(open.length) < 3 * slice || open.length === 1;
    for (const [turn, index] of open.entries()) {
      if (isStopped(runtime)) return summarise(selections);
      const { design, options, kept } = requests[index];
      const limited = { ...options, top: 1, timeLimit: last ? share(open.length - turn) : slice };
      const next = solve({ design, options: limited, kept }, { ...runtime, onProgress }, seeds.filter(Boolean));
      // A turn that was cut short may not even have got as far as its seeds.
      if (next.nodes > 0 || !selections[index] || next.status !== 'time-limit') selections[index] = next;
      seeds[index] = termNumbers(design, selections[index].selected);
    }
    open = open.filter((index) => selections[index].status === 'time-limit');
  }
  return summarise(selections);
}
