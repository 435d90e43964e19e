// A factor has several slots. What it would do as a whole is worked out on a copy of just those slots.
import { columnCount } from '../problem';
import { SINGULAR } from '../tolerances';
import type { Node } from './node';

/** Lists the response's slot and those that pass a test in the heap's list, and counts them. */
function listSlots(node: Node, wanted: (slot: number) => boolean): number {
  const { heap, meter } = node.workspace;
  const { indices } = heap;
  let count = 1;
  indices[0] = 0;
  for (let slot = 1; slot < node.size; slot++) if (wanted(slot)) indices[count++] = slot;
  meter.tick(count ** 3 / 3 + 8 * node.size);
  node.resume();
  return count;
}

/** The residual with a term added to the forced ones, and the GVIF^(1/df) that the term would have. */
function tryAdding(node: Node, term: number): { residual: number; vif: number } {
  const { heap } = node.workspace;
  const count = listSlots(node, (slot) => node.termAt(slot) === term);
  heap.kernels.extract(heap.top, count, node.residuals, heap.list);
  let vif = 1;
  for (let size = count; size > 1; size--) {
    const pivot = heap.kernels.eliminate(heap.top, size, size - 1, heap.row);
    if (pivot < SINGULAR) return { residual: Infinity, vif: Infinity };
    vif /= pivot ** (1 / (count - 1));
  }
  return { residual: heap.values[heap.top], vif };
}

/** The node's bound with a term dropped, and the GVIF^(1/df) that the term has among all the node's columns. */
function tryDropping(node: Node, term: number): { bound: number; vif: number } {
  const { heap, problem, trial: span } = node.workspace;
  let size = listSlots(node, (slot) => node.termAt(slot) === term || node.span.isSpare(slot));
  span.extract(node.span, size);
  let vif = 1;
  for (let place = size - 1; place > 0; place--) {
    if (node.termAt(heap.indices[place]) !== term) continue;
    const { spares } = span;
    const own = -heap.diagonal(span.at, place);
    span.drop(size--, place);
    vif *= (span.spares < spares ? Infinity : own) ** (1 / columnCount(problem, term));
  }
  node.resume();
  return { bound: span.bound(size), vif };
}

/** Each candidate, and the residual with it added to the forced terms. */
export function residualsWithEach(node: Node): [term: number, residual: number][] {
  const { heap, problem } = node.workspace;
  const pairs: [number, number][] = [];
  for (let slot = 1; slot < node.size; slot++) {
    if (!node.leads(slot)) continue;
    const term = node.termAt(slot);
    pairs.push([
      term,
      columnCount(problem, term) > 1 ? tryAdding(node, term).residual : heap.values[node.residuals] - node.gainOf(slot),
    ]);
  }
  return pairs;
}

/**
 * Fills the heap's `costs` and `vifs` for each term's leading slot: at least how much dropping the term raises the bound
 * `before`, and its VIF among all columns.
 */
export function assess(node: Node, before: number): void {
  const { problem, heap } = node.workspace;
  const { values, costs, vifs } = heap;
  node.span.assess(node.size);
  for (let slot = 1; problem.hasFactors && slot < node.size; slot++) {
    if (columnCount(problem, node.termAt(slot)) === 1) continue;
    const { bound, vif } = node.leads(slot) ? tryDropping(node, node.termAt(slot)) : { bound: before, vif: 0 };
    values[costs + slot] = Math.max(0, bound - before);
    values[vifs + slot] = vif;
  }
  // A bound below 0 counts as 0, so only what a drop adds beyond that is a rise.
  for (let at = costs + 1; before < 0 && at < costs + node.size; at++) values[at] = Math.max(0, values[at] + before);
}

/** Raises the pressure of each term's leading slot to its own VIF's share of the limit. */
export function screenTerms(node: Node): void {
  const { problem, heap } = node.workspace;
  for (let slot = 1; slot < node.size; slot++) {
    if (!node.leads(slot)) continue;
    const term = node.termAt(slot);
    const vif = columnCount(problem, term) > 1 ? tryAdding(node, term).vif : 1 / heap.diagonal(node.residuals, slot);
    const pressure = vif < Infinity ? vif / problem.maxVif : vif;
    heap.values[node.pressures + slot] = Math.max(heap.values[node.pressures + slot], pressure);
  }
}
