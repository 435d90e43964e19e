import type { Explorer, Goal } from './explorer';
import type { Judge } from './judge';
import { residualsWithEach } from './node/factor-terms';
import type { Node } from './node/node';
import { freeTerms } from './problem';
import type { Scored } from './shared/ranking';
import { TIE } from './tolerances';

/** A step screens this many of the terms outside the subset, and branches over the most promising of those. */
const MOST_SCREENED = 400;
const MOST_CANDIDATES = 40;
const NODES_PER_STEP = 60;
/** A kick bans a term and accepts a somewhat worse subset, to get out of a local optimum. */
const KICK_CHANCE = 0.5;
/** About the largest share by which a kick lets the score worsen. */
const MOST_HEAT = 0.02;
/** The chance that a step starts again from the best subset. */
const RETURN_CHANCE = 0.003;

/** Local search: frees a few related terms of a subset, and lets branch and bound refill it from the rest. */
export class Improver implements Goal {
  private current: Scored = { terms: [], score: Infinity };
  private target = Infinity;
  private lastNode = 0;
  /** Adapts, so that about half of the steps finish. */
  private freedCount = 3;
  private state: number;

  constructor(
    private readonly explorer: Explorer,
    private readonly judge: Judge,
    private readonly found: (subset: Scored) => void,
    seed: number,
  ) {
    this.state = 88172645 + 7919 * seed;
  }

  cutoff = () => this.target;
  rival = () => undefined;
  spent = () => this.explorer.nodeCount > this.lastNode;

  offer(node: Node): void {
    const terms = node.forcedList();
    this.judge.above = node;
    const score = this.judge.score(terms);
    if (score >= this.target) return;
    this.current = { terms, score };
    this.target = score - TIE;
    this.found(this.current);
  }

  step(best: Scored): void {
    const { explorer } = this;
    const node = explorer.root;
    const { problem } = node.workspace;
    if (this.current.score === Infinity || this.random() < RETURN_CHANCE) this.current = best;
    const { terms, score } = this.current;
    const movable = terms.filter((term) => !problem.kept.includes(term));
    const outside = freeTerms(problem, terms);
    const all = [...movable, ...outside];
    if (all.length === 0) return;

    const centre = all[Math.floor(this.random() * all.length)];
    const nearness = (term: number) =>
      Math.abs(problem.gram[problem.starts[centre] * problem.width + problem.starts[term]]);
    const freed = this.pick(
      movable,
      Math.round(this.freedCount),
      (term) => (nearness(term) + 0.05) * this.random() ** 2,
    );
    const fixed = terms.filter((term) => !freed.includes(term));
    const kick = freed.length > 0 && this.random() < KICK_CHANCE;
    const banned = kick ? freed[0] : -1;
    const heat = MOST_HEAT * 0.03 ** this.random();
    this.target = kick ? score * (1 - heat * Math.log(this.random())) : score - TIE;

    const opened = this.pick(outside, MOST_SCREENED, () => this.random());
    if (!explorer.open({ forced: fixed, candidates: [...freed.filter((term) => term !== banned), ...opened] })) return;
    const residual = node.workspace.heap.values[node.residuals];
    const entrants = residualsWithEach(node).filter(([term]) => !freed.includes(term));
    const surplus = this.pick(
      entrants,
      entrants.length - MOST_CANDIDATES,
      ([, left]) => (left - residual) * this.random() ** 2,
    );
    for (const [term] of surplus) node.drop(term);

    this.lastNode = explorer.nodeCount + NODES_PER_STEP + 2 * freed.length;
    explorer.explore(this);
    this.freedCount = Math.min(Math.max(this.freedCount + (this.spent() ? -0.2 : 0.2), 2), movable.length + 1);
  }

  /** The `count` items with the largest keys. */
  private pick<T>(items: T[], count: number, key: (item: T) => number): T[] {
    if (count <= 0) return [];
    const keyed = items.map((item) => ({ item, key: key(item) }));
    return keyed
      .sort((a, b) => b.key - a.key)
      .slice(0, count)
      .map(({ item }) => item);
  }

  /** Xorshift, in (0, 1). */
  private random(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }
}
