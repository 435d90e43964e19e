import { assess, screenTerms } from './node/factor-terms';
import { Node, type Subsets } from './node/node';
import type { Workspace } from './node/workspace';
import type { Branch } from './shared/frontier';
import { precedes, type Scored } from './shared/ranking';
import { lastTermFails, SizeBound } from './size-bound';
import { tieAt } from './tolerances';

/** What a depth-first search is for. */
export interface Goal {
  /** Only subsets that score below this matter. */
  cutoff(): number;
  /** The subset that a tied one must precede, where ties matter. */
  rival(): Scored | undefined;
  /** Takes a first bound on the root's residual. */
  begin?(bound: number): void;
  /** Takes a node with no candidates left, whose subset may or may not be feasible. */
  offer(node: Node): void;
  /** Whether to leave the rest for later. */
  spent(): boolean;
  defer?(branch: Branch): void;
}

/** Depth-first branch and bound below one node. */
export class Explorer {
  nodeCount = 0;
  readonly root: Node;
  private readonly stack: Node[];
  private readonly sizeBound?: SizeBound;
  /** How far the residual of the node in hand may rise. */
  private gap = 0;
  private readonly needed: Int32Array;

  constructor(private readonly workspace: Workspace) {
    const { width, penalised, maxSize } = workspace.problem;
    this.root = new Node(workspace);
    this.stack = [this.root];
    this.needed = new Int32Array(width);
    if (penalised || maxSize < Infinity) this.sizeBound = new SizeBound(width);
  }

  /** Opens the root on a branch, less the candidates that cannot join it. False if it is infeasible. */
  open(subsets: Subsets): boolean {
    return this.root.open(subsets) && this.dropBlocked(this.root, Infinity);
  }

  /** Searches below the root. `floor` is a bound on it that is known already. */
  explore(goal: Goal, floor = 0): void {
    const { root } = this;
    root.buildSpan();
    goal.begin?.(root.bound());
    this.descend(0, goal, floor);
  }

  private descend(depth: number, goal: Goal, floor: number): void {
    const { heap, nodeLength, problem } = this.workspace;
    const node = this.stack[depth];
    for (let bound = floor; ; ) {
      this.nodeCount++;
      bound = Math.max(bound, this.propagate(node, goal.cutoff()));
      if (bound >= goal.cutoff()) return;
      const rival = goal.rival();
      const tied = rival !== undefined && bound > rival.score - tieAt(problem, rival.score);
      if (tied && !precedes(node.forcedList(), rival.terms)) return;
      if (node.size === 1) {
        goal.offer(node);
        return;
      }
      if (goal.spent()) {
        goal.defer?.({ ...node.subsets(), bound });
        return;
      }

      // Among ties, the order of the search is the order of preference, so the first subset found is the last.
      const term = tied ? Math.max(...node.candidateList()) : this.choose(node);
      const watch = this.mayInflate(node.slotOf(problem.starts[term]));
      node.resume();
      if (heap.top + 2 * nodeLength > heap.values.length) {
        const candidates = node.candidateList().filter((other) => other !== term);
        goal.defer?.({ ...node.subsets(), candidates, bound });
        if (!node.force(term)) return;
        continue;
      }
      this.stack[depth + 1] ??= new Node(this.workspace);
      const child = this.stack[depth + 1];
      child.copy(node);
      if (tied) child.drop(term);
      if (tied || child.force(term, watch)) this.descend(depth + 1, goal, bound);
      if (!tied) node.drop(term);
      else if (!node.force(term)) return;
    }
  }

  /** Drops the candidates that would break a limit and forces those that cost too much to drop. Returns the bound. */
  private propagate(node: Node, cutoff: number): number {
    const { penalties, hasFactors } = this.workspace.problem;
    const { kernels, costs } = this.workspace.heap;
    const { needed, sizeBound } = this;
    for (;;) {
      if (sizeBound && hasFactors && lastTermFails(node, cutoff)) return Infinity;
      const target = cutoff / penalties[node.forcedColumns];
      if (node.grown && !this.dropBlocked(node, target)) return Infinity;
      const spanBound = node.bound();
      const residual = Math.max(0, spanBound);
      if (residual >= target) return Infinity;
      assess(node, spanBound);
      const bound = sizeBound?.bound(node, residual, cutoff) ?? residual;
      if (bound >= cutoff) return Infinity;

      const gap = Math.max(0, cutoff / penalties[node.forcedColumns + (sizeBound?.fewest ?? 0)] - residual);
      this.gap = gap;
      let count = 0;
      for (let slot = kernels.lastAbove(costs, node.size, gap); slot > 0; slot = kernels.lastAbove(costs, slot, gap)) {
        // The sign says whether to watch it.
        needed[count++] = this.mayInflate(slot) ? node.termAt(slot) : ~node.termAt(slot);
      }
      for (let index = 0; index < count; index++) {
        const entry = needed[index];
        if (!node.force(entry < 0 ? ~entry : entry, entry >= 0)) return Infinity;
      }
      if (count > 0) continue;
      if (!node.spectrum?.stale) return bound;
      if (!node.renewSpectrum()) return Infinity;
    }
  }

  /** Whether the VIF of a leading slot's term, in the node just assessed, could still reach the limit. */
  private mayInflate(slot: number): boolean {
    const { heap, problem } = this.workspace;
    return heap.values[heap.vifs + slot] > problem.maxVif * 0.999;
  }

  /** False if the residual is then bound to reach `target`. */
  dropBlocked(node: Node, target: number): boolean {
    node.screen();
    if (this.workspace.problem.hasFactors) screenTerms(node);
    if (target < Infinity && node.isDoomed(target)) return false;
    for (let slot = node.blocked(); slot > 0; slot = node.blocked()) node.drop(node.termAt(slot));
    return true;
  }

  private choose(node: Node): number {
    if (this.sizeBound) return node.termAt(this.sizeBound.choose(node));
    const { kernels, costs, vifs, row } = this.workspace.heap;
    const growths = node.spectrum?.growths(node.size) ?? 0;
    return node.termAt(
      kernels.bestBranch(node.residuals, node.size, this.gap, costs, vifs, node.pressures, growths, row),
    );
  }
}
