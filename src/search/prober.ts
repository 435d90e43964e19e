import type { Explorer, Goal } from './explorer';
import type { Meter } from './meter';
import type { Node } from './node/node';
import { allSubsets } from './problem';

/** Each probe is aimed to cost this many times the last, and is given up at this many times its aim. */
const GROWTH = 2.5;
const PATIENCE = 4;

/**
 * Tightens the proved bound by asking whether any subset scores below a threshold. So near the bound, most columns are
 * forced at once, and the answer costs a small part of what the proof must do to get as far.
 */
export class Prober implements Goal {
  private readonly meter: Meter;
  private lastCost: number;
  private stride = 0;
  private threshold = 0;
  private deadline = 0;
  private complete = true;

  constructor(
    private readonly explorer: Explorer,
    private readonly search: Goal,
  ) {
    this.meter = explorer.root.workspace.meter;
    this.lastCost = 5 * explorer.root.workspace.problem.width ** 3;
  }

  cutoff = () => Math.min(this.threshold, this.search.cutoff());
  rival = () => this.search.rival();
  offer = (node: Node) => this.search.offer(node);
  spent = () => !this.complete || this.meter.work > this.deadline;

  defer(): void {
    this.complete = false;
  }

  /** The work that the next probe should take. */
  get expected(): number {
    return GROWTH * this.lastCost;
  }

  /** Takes a proved bound, and returns one that is at least as high. */
  raise(bound: number): number {
    const { explorer, meter } = this;
    const { problem } = explorer.root.workspace;
    const start = meter.work;
    this.stride ||= (this.search.cutoff() - bound) / 6;
    this.threshold = bound + this.stride;
    this.deadline = start + PATIENCE * this.expected;
    this.complete = true;
    if (explorer.open(allSubsets(problem))) explorer.explore(this);

    const cost = meter.work - start;
    // The logarithm of the cost rises about in step with the threshold.
    this.stride /= Math.max(Math.log(cost / this.lastCost) / Math.log(GROWTH), 0.8);
    this.lastCost = this.complete ? Math.max(cost, this.lastCost) : this.expected;
    return this.complete ? this.threshold : bound;
  }
}
