import { scoreSubset } from '../../stats/subset';
import type { SubsetScore } from '../../stats/types';
import { conflictAmong, withinLimits } from '../conflict';
import { isStopped, PROGRESS_MS } from '../meter';
import { termNumbers } from '../request';
import type { Runtime, Selection } from '../types';
import { eigenvectorCuts, notAllOf, notExactly } from './cuts';
import type { Regression } from './normal-equations';
import type { Constraint } from './program';
import type { Solver } from './solver';

/** A proof shows that no subset within the limits has an R² higher by more than this. */
const GAP = 1e-8;

/**
 * Solves, scores each subset that the solver met from the factor, cuts off those that break a limit, and solves again.
 * That is the whole of `cutting-plane` and `misdp`; for the other two it only catches the solver's rounding.
 */
export class CuttingLoop {
  /** No subset that beats the best has a higher R². */
  private bound: number;
  private nodes = 0;
  private nextProgress = 0;
  private readonly cutBefore = new Set<string>();

  constructor(
    private readonly model: Regression,
    private best: SubsetScore,
    private readonly runtime: Runtime,
    private readonly started: number,
  ) {
    this.bound = model.fullR2;
  }

  run(solver: Solver): Selection {
    while (this.isOpen()) {
      const met = new Map<string, number[]>();
      const meet = (values: Float64Array) => {
        const terms = [...this.model.design.terms.keys()].filter((term) => values[term] > 0.5);
        met.set(terms.join(), terms);
        this.offer(terms);
      };
      const earlierNodes = this.nodes;
      const optimum = solver.solve({
        floor: this.r2 + GAP / 2,
        seconds: this.secondsLeft,
        onSolution: meet,
        goOn: (bound, nodes) => {
          this.bound = Math.min(this.bound, bound);
          this.nodes = earlierNodes + nodes;
          return this.isOpen();
        },
      });
      if (!optimum) break;
      if (optimum.values) meet(optimum.values);
      this.bound = Math.min(this.bound, optimum.objective);
      for (const terms of met.values()) if (this.isOpen()) solver.add(this.cutsOff(terms));
    }
    return this.selection();
  }

  /** Whether there is a gap left, and time and leave to close it. Reports progress when it is due. */
  isOpen(): boolean {
    if (this.proved) return false;
    if (performance.now() >= this.nextProgress) {
      this.nextProgress = performance.now() + PROGRESS_MS;
      this.runtime.onProgress?.(this.selection());
    }
    return this.secondsLeft > 0 && !isStopped(this.runtime);
  }

  selection(): Selection {
    const { method, criterion } = this.model.options;
    return {
      ...this.best,
      method,
      criterion,
      status: this.proved ? 'optimal' : 'time-limit',
      r2Bound: this.proved ? this.r2 : Math.min(1, this.bound + GAP),
      nodes: this.nodes,
      seconds: this.seconds,
    };
  }

  private get r2() {
    return this.best.r2 ?? 0;
  }

  private get proved() {
    return this.bound <= this.r2 + GAP;
  }

  private get seconds() {
    return (performance.now() - this.started) / 1000;
  }

  private get secondsLeft() {
    return Math.max(0, this.model.options.timeLimit - this.seconds);
  }

  private offer(terms: number[]): void {
    const { design, options } = this.model;
    if (!withinLimits(design, terms, options)) return;
    const score = scoreSubset(design, terms);
    if ((score.r2 ?? 0) > this.r2) this.best = score;
  }

  private cutsOff(terms: number[]): Constraint[] {
    const { design, options, program } = this.model;
    const names = conflictAmong(design, terms, options)?.columns;
    // This one has been scored. Left in, it could come back with its R² overstated by the solver.
    if (!names) return [notExactly(this.model, terms)];
    const conflict = termNumbers(design, names);
    // A subset that comes back broke the limit by less than the solver's tolerance, so eigenvectors cannot remove it.
    if (program.semidefinite.length === 0 || this.cutBefore.has(terms.join())) return [notAllOf(conflict)];
    this.cutBefore.add(terms.join());
    return [terms, conflict].flatMap((subset) => eigenvectorCuts(this.model, subset));
  }
}
