import { columnOf, dot } from '../numeric/matrix';
import { rising, sum } from '../numeric/vector';
import { type Basis, dependentMembers } from '../stats/basis';
import { centred } from '../stats/columns';
import { basisOfTerms } from '../stats/inflation';
import { orthonormalised } from '../stats/orthonormal';
import { withinLimits } from './conflict';
import type { Meter } from './meter';
import { columnCount, freeTerms, type Problem } from './problem';
import type { Request } from './request';
import { createRanking, precedes, Ranking } from './shared/ranking';
import { logTie } from './tolerances';

/** The cost of dropping a nearly dependent column has few right digits, so only this share of it is counted on. */
const SURE_SHARE = 0.99;

/** A plain branch and bound with a QR at each node: slow, but as accurate as the fits. Its scores are logarithms. */
export class CarefulSearch {
  readonly ranking: Ranking;
  nodeCount = 0;

  constructor(
    private readonly request: Request,
    private readonly problem: Problem,
    private readonly meter: Meter,
  ) {
    this.ranking = new Ranking(createRanking(problem.termCount, request.options.top ?? 1), {
      tieAt: (score) => logTie(problem.rows, score),
      sameModel: ({ terms: a }, { terms: b }) =>
        this.columnsIn(a) === this.columnsIn(b) && this.columnsIn(a) === this.fit([...a, ...b]).independent.length,
    });
  }

  run(seeds: number[][]): void {
    for (const terms of seeds) this.visit(terms, []);
    this.visit(this.problem.kept, freeTerms(this.problem));
  }

  private visit(forced: number[], candidates: number[]): void {
    const { design, options } = this.request;
    this.nodeCount++;
    const basis = this.fit([...forced, ...candidates]);
    if (!this.couldPlace(forced, basis.rss) || !withinLimits(design, forced, options)) return;
    if (candidates.length === 0) {
      this.ranking.add({ terms: rising(forced), score: this.score(forced, basis.rss) });
      return;
    }
    const costs = this.costsOfDropping(basis);
    const ordered = candidates.toSorted((a, b) => costs[b] - costs[a]);
    // Each branch keeps some of the costliest candidates, and drops the next.
    for (let count = Math.min(ordered.length, this.problem.maxSize - forced.length); count >= 0; count--) {
      const grown = [...forced, ...ordered.slice(0, count)];
      const cost = count < ordered.length ? costs[ordered[count]] : 0;
      if (this.couldPlace(grown, basis.rss + SURE_SHARE * cost)) this.visit(grown, ordered.slice(count + 1));
    }
  }

  /** For each term, no more than what dropping it would add to the residual: the cost of its costliest column. */
  private costsOfDropping(basis: Basis): number[] {
    const members = dependentMembers(basis);
    const byColumn = new Map<number, number>();
    for (const [place, column] of basis.independent.entries()) {
      const dual = columnOf(basis.dual, place);
      if (!members.has(column)) byColumn.set(column, dot(dual, basis.effects) ** 2 / dot(dual, dual));
    }
    const { live } = orthonormalised(this.request.design);
    return live.map((columns) => Math.max(0, ...columns.map((column) => byColumn.get(column) ?? 0)));
  }

  /** Whether a subset that holds the forced terms, and leaves at least this residual, could be ranked. */
  private couldPlace(forced: number[], rss: number): boolean {
    const { last } = this.ranking;
    if (!last) return this.score(forced, rss) < Infinity;
    const tie = logTie(this.problem.rows, last.score);
    return this.score(forced, rss) < last.score + (precedes(rising(forced), last.terms) ? tie : -tie);
  }

  private score(terms: number[], rss: number): number {
    const { design } = this.request;
    const { noise, lengths } = centred(design.factor);
    const response = design.names.length - 1;
    const share = Math.max(rss, noise[response] ** 2) / lengths[response] ** 2;
    return Math.log(share * this.problem.penalties[this.columnsIn(terms)]);
  }

  private fit(terms: number[]): Basis {
    const { design } = this.request;
    this.meter.tick(1e4 + design.factor.r.rows * terms.length ** 2);
    return basisOfTerms(design, rising(terms));
  }

  private columnsIn(terms: number[]): number {
    return sum(terms.map((term) => columnCount(this.problem, term)));
  }
}
