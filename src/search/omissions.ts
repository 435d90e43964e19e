import type { Design } from '../design/design';
import { rising } from '../numeric/vector';
import { scoreSubset } from '../stats/subset';
import { solveAll } from './batch';
import { conflictAmong } from './conflict';
import { requestOf, termNumbers } from './request';
import type { Conflict, Omission, Runtime, SelectOptions } from './types';

/** For each term that a subset leaves out: what adding it would break, and the best subset that holds it. */
export async function omissions(
  whole: Design,
  options: SelectOptions,
  selected: string[],
  runtime: Runtime<Omission[]> = {},
): Promise<Omission[]> {
  const request = requestOf(whole, { ...options, method: 'exact' });
  const { design, kept } = request;
  const chosen = termNumbers(design, selected);
  const r2 = scoreSubset(design, chosen).r2 as number;
  const leftOut = [...design.terms.keys()].filter((term) => !chosen.includes(term));
  const requests = leftOut.map((term) => ({ ...request, kept: rising([...kept, term]) }));
  const conflicts = new Map<number, Conflict | undefined>();

  return solveAll(requests, options.timeLimit, runtime, (selections) =>
    selections.map((forced, index) => {
      const term = leftOut[index];
      if (!conflicts.has(term)) conflicts.set(term, conflictAmong(design, [term, ...chosen], options));
      const r2Cost = forced.status === 'infeasible' ? null : r2 - (forced.r2 as number);
      return { name: design.terms[term].name, conflict: conflicts.get(term), forced, r2Cost };
    }),
  );
}
