// A factor has several slots. What it would do as a whole is worked out on a copy of just those slots.
import { columnCount } from '../problem';
import { SINGULAR } from '../tolerances';
import type { Node } from './node';

/** Notes the slot of each of a node's columns, and starts the heap's list with the response's. */
function locate(node: Node): void {
  const { slotOf, heap } = node.workspace;
  for (let slot = 1; slot < node.size; slot++) slotOf[node.columns[slot]] = slot;
  heap.indices[0] = 0;
}

/** Adds a term's slots to the first `length` in the heap's list, and returns the new length. */
function listSlots(node: Node, term: number, length: number): number {
  const { heap, meter, problem, slotOf } = node.workspace;
  for (let column = problem.starts[term]; column < problem.starts[term + 1]; column++) {
    heap.indices[length++] = slotOf[column];
  }
  meter.tick(length ** 3 / 3 + 100 * length);
  node.resume();
  return length;
}

/** Returns the GVIF^(1/df) that a term would have among the forced ones, and leaves the residual on top of the heap. */
function tryAdding(node: Node, term: number): number {
  const { heap } = node.workspace;
  const count = listSlots(node, term, 1);
  heap.kernels.extract(heap.top, count, node.residuals, heap.list);
  let logarithm = 0;
  for (let size = count; size > 1; size--) {
    const pivot = heap.kernels.eliminate(heap.top, size, size - 1, heap.row);
    if (pivot < SINGULAR) return Infinity;
    logarithm -= Math.log(pivot);
  }
  return Math.exp(logarithm / (count - 1));
}

/** The node's bound with a term dropped, and the GVIF^(1/df) that the term has among all the node's columns. */
function tryDropping(node: Node, term: number, spares: number[]): { bound: number; vif: number } {
  const { heap, trial } = node.workspace;
  let others = 1;
  for (const spare of spares) if (node.termAt(spare) !== term) heap.indices[others++] = spare;
  const count = listSlots(node, term, others);
  trial.extract(node.span, count);
  let logarithm = 0;
  for (let size = count; size > others; size--) {
    const own = -heap.diagonal(trial.at, size - 1);
    trial.drop(size, size - 1);
    logarithm += trial.spares < node.span.spares ? Infinity : Math.log(own);
  }
  return { bound: trial.bound(others), vif: Math.exp(logarithm / (count - others)) };
}

/** Each candidate, and the residual with it added to the forced terms. */
export function residualsWithEach(node: Node): [term: number, residual: number][] {
  const { heap, problem } = node.workspace;
  const { values } = heap;
  locate(node);
  return node.candidateList().map((term) => {
    if (columnCount(problem, term) > 1) return [term, tryAdding(node, term) < Infinity ? values[heap.top] : Infinity];
    return [term, values[node.residuals] - node.gainOf(node.workspace.slotOf[problem.starts[term]])];
  });
}

function assessFactors(node: Node, before: number): void {
  const { problem, heap } = node.workspace;
  const { values, costs, vifs } = heap;
  const spares: number[] = [];
  for (let slot = 1; slot < node.size; slot++) if (node.span.isSpare(slot)) spares.push(slot);
  locate(node);
  for (let slot = 1; slot < node.size; slot++) {
    const term = node.termAt(slot);
    if (columnCount(problem, term) === 1) continue;
    values[costs + slot] = values[vifs + slot] = 0;
    if (!node.leads(slot)) continue;
    const { bound, vif } = tryDropping(node, term, spares);
    values[costs + slot] = Math.max(0, bound - before);
    values[vifs + slot] = vif;
  }
}

/**
 * Fills the heap's `costs` and `vifs` for each term's leading slot: at least how much dropping the term raises the bound
 * `before`, and its VIF among all columns.
 */
export function assess(node: Node, before: number): void {
  const { problem, heap } = node.workspace;
  const { values, costs } = heap;
  node.span.assess(node.size);
  if (problem.hasFactors) assessFactors(node, before);
  // A bound below 0 counts as 0, so only what a drop adds beyond that is a rise.
  for (let at = costs + 1; before < 0 && at < costs + node.size; at++) values[at] = Math.max(0, values[at] + before);
}

/** Raises the pressure of each term's leading slot to its own VIF's share of the limit. */
export function screenTerms(node: Node): void {
  const { problem, heap } = node.workspace;
  locate(node);
  for (let slot = 1; slot < node.size; slot++) {
    if (!node.leads(slot)) continue;
    const term = node.termAt(slot);
    const vif = columnCount(problem, term) > 1 ? tryAdding(node, term) : 1 / heap.diagonal(node.residuals, slot);
    const pressure = vif < Infinity ? vif / problem.maxVif : vif;
    heap.values[node.pressures + slot] = Math.max(heap.values[node.pressures + slot], pressure);
  }
}
