import { rising } from '../numeric/vector';
import type { Explorer } from './explorer';
import type { Judge } from './judge';
import { residualsWithEach } from './node/factor-terms';
import { allSubsets, columnCount } from './problem';
import { TIE } from './tolerances';

/** Adds the term that helps most and keeps the limits, for as long as one helps. Reports each subset on the way. */
export function forward(explorer: Explorer, judge: Judge, onStep: (terms: number[], score: number) => void): void {
  const node = explorer.root;
  const { problem, heap } = node.workspace;
  let terms = problem.kept;
  explorer.open(allSubsets(problem));
  judge.above = node;
  for (;;) {
    let score = heap.values[node.residuals] * problem.penalties[node.forcedColumns] - TIE;
    let best = -1;
    for (const [term, residual] of residualsWithEach(node)) {
      const next = residual * problem.penalties[node.forcedColumns + columnCount(problem, term)];
      if (next < score - (best < 0 ? 0 : TIE) || (next < score + TIE && term < best)) [best, score] = [term, next];
    }
    if (best < 0) return;
    // Screening is exact only for a number under a VIF limit.
    const sure = problem.maxCond === Infinity && columnCount(problem, best) === 1;
    const grown = rising([...terms, best]);
    if (!sure && judge.score(grown) === Infinity) {
      node.drop(best);
      continue;
    }
    if (!node.force(best)) return;
    terms = grown;
    onStep(terms, Math.max(0, score));
    explorer.dropBlocked(node, Infinity);
  }
}
