import { Explorer, type Goal } from './explorer';
import { forward } from './forward';
import { Improver } from './improver';
import { Judge } from './judge';
import type { Meter } from './meter';
import type { Node } from './node/node';
import type { Workspace } from './node/workspace';
import { Prober } from './prober';
import { allSubsets, type Problem } from './problem';
import { type Branch, createFrontier, Frontier } from './shared/frontier';
import { sharedDoubles, sharedInts } from './shared/lock';
import { createRanking, Ranking, type Scored } from './shared/ranking';
import { TIE } from './tolerances';

/** Shares of a thread's work: for local search while it is gaining, once it is not, and where no proof can be hoped for. */
const IMPROVING = { gaining: 0.25, stalled: 0.05, hopeless: 0.9 };
/** Local search counts as having just gained after this much work, about 10 ms. */
const FIRST_CHANCE = 1e7;
/** Probes get more from about 0.1 s, when a quick proof would be over, to 1 s, while the user watches the gap close. */
const PROBING = { always: 0.04, early: 0.5, from: 2e8, until: 1.2e9 };
/** Local search starts this much in debt, so that small tables are proved without it. */
const HEAD_START = 3e6;
/** A turn at proving lasts this share of the work so far, and at least this many times what opening its branch took. */
const TURN = { share: 0.1, openings: 4 };

/** All that the threads of one search share. Plain data. */
export const createJob = (problem: Problem, places: number, threads: number) => ({
  problem,
  frontier: createFrontier(problem.termCount, threads),
  ranking: createRanking(problem.termCount, places),
  /** Set when the search is over. */
  over: sharedInts(1),
  nodeCounts: sharedDoubles(threads),
});

export type Job = ReturnType<typeof createJob>;

/** One thread's part in a search. It takes turns at proving, from the shared frontier, at improving and at probing. */
export class Searcher implements Goal {
  readonly ranking: Ranking;
  readonly frontier: Frontier;
  private readonly meter: Meter;
  private readonly explorer: Explorer;
  private readonly judge: Judge;
  private readonly improver: Improver;
  private readonly prober?: Prober;
  /** With more columns than rows, the bound stays at a perfect fit until the very end. */
  private readonly hopeless: boolean;
  private earliestEnd = 0;
  private turnEnd = 0;
  /** How much local search is due. */
  private improvingCredit = -HEAD_START;
  private probingWork = 0;
  private lastGainAt = FIRST_CHANCE;

  constructor(
    private readonly job: Job,
    private readonly thread: number,
    workspace: Workspace,
  ) {
    this.meter = workspace.meter;
    this.explorer = new Explorer(workspace);
    this.judge = new Judge(workspace);
    this.ranking = new Ranking(job.ranking, this.judge);
    this.frontier = new Frontier(job.frontier, thread);
    this.improver = new Improver(this.explorer, this.judge, (subset) => this.improve(subset), thread);
    this.hopeless = job.problem.width > job.problem.rows;
    if (thread === 0 && !this.hopeless && !job.problem.penalised) this.prober = new Prober(this.explorer, this);
  }

  /** Puts the whole problem on the frontier, with the best of some subsets and forward selection's to beat. */
  start(seeds: number[][]): void {
    const { problem } = this.job;
    this.frontier.add({ ...allSubsets(problem), unwatched: [], bound: 0 });
    this.judge.above = undefined;
    for (const terms of [problem.kept, ...seeds]) this.record({ terms, score: this.judge.score(terms) });
    forward(this.explorer, this.judge, (terms, score) => this.record({ terms, score }));
  }

  /** Returns when nothing is left to prove. */
  run(): void {
    const { frontier, ranking, meter, prober } = this;
    for (;;) {
      this.sync();
      const before = meter.work;
      if (frontier.bound() >= this.cutoff()) return;
      if (prober && this.canAfford(prober)) {
        frontier.raiseBound(prober.raise(frontier.bound()));
        this.probingWork += meter.work - before;
      } else if (this.improvingCredit > 0 || !this.proveBranch()) {
        this.improver.step(ranking.entries[0]);
        meter.tick(2e4);
        this.improvingCredit -= meter.work - before;
      }
      this.improvingCredit += this.improvingShare() * (meter.work - before);
    }
  }

  /** Publishes this thread's count, and takes in what the others have found. */
  sync(): void {
    this.job.nodeCounts[this.thread] = this.explorer.nodeCount;
    this.ranking.sync();
  }

  private canAfford({ expected }: Prober): boolean {
    const { work } = this.meter;
    const early = Math.max(0, Math.min(work, PROBING.until) - PROBING.from);
    return this.probingWork + expected / 2 < PROBING.always * work + PROBING.early * early;
  }

  private improvingShare(): number {
    if (this.hopeless) return IMPROVING.hopeless;
    return this.meter.work < 3 * this.lastGainAt ? IMPROVING.gaining : IMPROVING.stalled;
  }

  /** False if no branch is waiting. */
  private proveBranch(): boolean {
    const { explorer, meter, frontier } = this;
    const before = meter.work;
    const branch = frontier.take(this.cutoff());
    if (!branch) return false;
    if (explorer.open(branch)) {
      this.earliestEnd = meter.work + TURN.openings * (meter.work - before + explorer.root.size ** 3);
      this.turnEnd = meter.work * (1 + TURN.share);
      explorer.explore(this, branch.bound);
    }
    frontier.release();
    return true;
  }

  private improve(subset: Scored): void {
    if (subset.score < this.cutoff() - 2 * TIE) this.lastGainAt = this.meter.work;
    this.record(subset);
  }

  private record(subset: Scored): void {
    if (subset.score < this.cutoff()) this.ranking.add(subset);
  }

  cutoff(): number {
    const score = this.ranking.last?.score ?? Number.MAX_VALUE;
    // A wide table has perfect fits beyond counting, so ties among them are not settled.
    return score < TIE && this.job.problem.width >= this.job.problem.rows ? 0 : score + this.judge.tieAt(score);
  }

  rival(): Scored | undefined {
    return this.ranking.last;
  }

  begin(bound: number): void {
    this.frontier.tighten(bound);
  }

  offer(node: Node): void {
    const terms = node.forcedList();
    this.judge.above = node;
    this.record({ terms, score: this.judge.score(terms) });
  }

  spent(): boolean {
    const { frontier, meter } = this;
    if (meter.work < this.earliestEnd || frontier.crowded) return false;
    // Ending a turn puts its open branches on the frontier, which feeds threads that would otherwise run out.
    const ended = meter.work > this.turnEnd || frontier.waiting < this.job.nodeCounts.length - 1;
    if (ended) this.turnEnd = 0;
    return ended;
  }

  defer(branch: Branch): void {
    this.frontier.add(branch);
  }
}
