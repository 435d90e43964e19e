import { Node } from './node/node';
import type { Workspace } from './node/workspace';
import type { Comparison, Scored } from './shared/ranking';
import { SINGULAR, tieAt } from './tolerances';

/** Rounding cannot part the scores of one model by more than this. */
const SAME_FIT = 1e-6;

/** Scores subsets afresh from the correlations, so that no drift or approximation of the search reaches an answer. */
export class Judge implements Comparison {
  private readonly node: Node;
  /** The node that the judge must leave alone on the heap. */
  above?: Node;

  constructor(private readonly workspace: Workspace) {
    this.node = new Node(workspace);
  }

  /** Infinity for a subset that breaks a limit. */
  score(terms: number[]): number {
    const { node } = this;
    const { heap, problem } = this.workspace;
    if (!node.open({ forced: terms }, this.above)) return Infinity;
    const residual = Math.max(0, heap.values[node.residuals]);
    const penalty = problem.penalties[node.forcedColumns];
    return penalty < Infinity && (problem.maxCond === Infinity || this.conditioned()) ? residual * penalty : Infinity;
  }

  tieAt(score: number): number {
    return tieAt(this.workspace.problem, score);
  }

  sameModel(a: Scored, b: Scored): boolean {
    const spans = (base: number[], other: number[]) => {
      const { node } = this;
      node.open({ forced: base, candidates: other.filter((term) => !base.includes(term)) }, this.above);
      return this.workspace.heap.kernels.largestDiagonal(node.residuals, node.size, SINGULAR) === 0;
    };
    return Math.abs(a.score - b.score) < SAME_FIT && spans(a.terms, b.terms) && spans(b.terms, a.terms);
  }

  /** The limit holds if some μ has μI ≺ R ≺ κμI. Where only one side holds, that says which way to move μ. */
  private conditioned(): boolean {
    const { maxCond } = this.workspace.problem;
    let low = (this.node.spectrum?.largest ?? 1) / maxCond;
    let high = 1;
    for (let mu = low * 1.01; high - low > 1e-14 * low; mu = Math.min(Math.sqrt(low * high), 1.2 * low)) {
      const aboveFloor = this.definite(mu, 1);
      const belowCeiling = this.definite(mu * maxCond, -1);
      if (aboveFloor === belowCeiling) return aboveFloor;
      if (aboveFloor) low = mu;
      else high = mu;
    }
    return true;
  }

  /** Whether sign × (R − shift × I) is positive definite on the judged columns. */
  private definite(shift: number, sign: number): boolean {
    const { heap, meter } = this.workspace;
    const { forced, forcedColumns } = this.node;
    heap.gather(heap.top, forced, forcedColumns);
    heap.shiftDiagonal(heap.top, forcedColumns, shift);
    for (let size = forcedColumns; size > 0; size--) {
      if (sign * heap.kernels.eliminate(heap.top, size, size - 1, heap.row) <= 0) return false;
      meter.tick(size * size);
    }
    return true;
  }
}
