import { residualsWithEach } from './node/factor-terms';
import type { Node } from './node/node';
import { columnCount } from './problem';

/** Bounds a node's scores where size counts, by going through the costliest candidate that a subset could drop. */
export class SizeBound {
  /** The fewest columns that a subset could add and still score below the cutoff. */
  fewest = 0;
  /** The slots of the costliest candidates, and their costs, in falling order. */
  private readonly slots: Int32Array;
  private readonly sorted: Float64Array;

  constructor(width: number) {
    this.slots = new Int32Array(width + 1);
    this.sorted = new Float64Array(width + 1);
  }

  /** A subset costs at least as much as the costliest candidate that it drops, and keeps all that are costlier. */
  bound(node: Node, residual: number, cutoff: number): number {
    const { slots, sorted } = this;
    const { problem } = node.workspace;
    const { penalties, hasFactors } = problem;
    const most = mostTerms(node, residual, cutoff);
    const count = this.rank(node, most + 1);
    sorted[count] = 0;

    let bound = Infinity;
    this.fewest = -1;
    for (let kept = 0, columns = 0; kept <= Math.min(count, most); kept++) {
      if (kept > 0) columns += hasFactors ? columnCount(problem, node.termAt(slots[kept - 1])) : 1;
      const penalty = penalties[node.forcedColumns + columns];
      const score = (residual + sorted[kept]) * penalty;
      if (!(score < cutoff) || (!hasFactors && !canReach(node, kept, cutoff / penalty))) continue;
      if (this.fewest < 0) this.fewest = columns;
      bound = Math.min(bound, score);
    }
    return bound;
  }

  /** The slot to branch on. Keeping a candidate raises the bound by the columns that it takes. */
  choose(node: Node): number {
    const { problem, heap } = node.workspace;
    const merit = (slot: number) => heap.values[heap.costs + slot] * columnCount(problem, node.termAt(slot));
    let chosen = this.slots[0];
    for (let slot = 1; problem.hasFactors && slot < node.size; slot++) if (merit(slot) > merit(chosen)) chosen = slot;
    return chosen;
  }

  /** Lists up to `wanted` of the costliest candidates, and counts them. */
  private rank(node: Node, wanted: number): number {
    const { values, costs } = node.workspace.heap;
    const { slots, sorted } = this;
    let count = 0;
    for (let slot = 1; slot < node.size; slot++) {
      const cost = values[costs + slot];
      if ((count === wanted && cost <= sorted[count - 1]) || !node.leads(slot)) continue;
      if (count < wanted) count++;
      let place = count - 1;
      for (; place > 0 && sorted[place - 1] < cost; place--) {
        sorted[place] = sorted[place - 1];
        slots[place] = slots[place - 1];
      }
      sorted[place] = cost;
      slots[place] = slot;
    }
    return count;
  }
}

/** The most candidates that a subset with at least this residual could add, and still score below the cutoff. */
function mostTerms(node: Node, residual: number, cutoff: number): number {
  const { penalties, maxSize } = node.workspace.problem;
  const room = Math.min(node.size - 1, maxSize - node.forcedTerms);
  let most = 0;
  while (most < room && residual * penalties[node.forcedColumns + most + 1] < cutoff) most++;
  return most;
}

/** Whether there is room for just one more term, and no choice of it scores below the cutoff. */
export function lastTermFails(node: Node, cutoff: number): boolean {
  if (mostTerms(node, Math.max(0, node.bound()), cutoff) !== 1) return false;
  const { problem, heap } = node.workspace;
  const fails = (residual: number, columns: number) =>
    residual * problem.penalties[node.forcedColumns + columns] >= cutoff;
  return (
    fails(heap.values[node.residuals], 0) &&
    residualsWithEach(node).every(([term, residual]) => fails(residual, columnCount(problem, term)))
  );
}

/** False if no subset of `kept` candidates brings the residual below a target. Up to two are simply tried. */
function canReach(node: Node, kept: number, target: number): boolean {
  const { kernels, values, scratch } = node.workspace.heap;
  const needed = values[node.residuals] - target;
  if (kept > 2 || needed <= 0) return true;
  if (kept === 2) return kernels.somePairGains(node.residuals, node.size, needed, scratch);
  for (let slot = 1; kept === 1 && slot < node.size; slot++) if (node.gainOf(slot) >= needed) return true;
  return false;
}
