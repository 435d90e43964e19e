import type { Judge } from './judge';
import { assess } from './node/factor-terms';
import { Node } from './node/node';
import type { Workspace } from './node/workspace';
import { columnCount, freeTerms } from './problem';
import { SINGULAR, TIE } from './tolerances';

/** With this added to a singular matrix, VIFs are finite, and largest where a column weighs most in a dependency. */
const RIDGE = 4 * SINGULAR;
/** Dropping a column with a larger VIF than this leaves the others with too few digits. */
const HUGE_VIF = 1e6;

interface Member {
  term: number;
  cost: number;
  vif: number;
}

/** Starts from all terms, and drops the one that costs least, or the one with the highest VIF, until the limits hold. */
export function backward(workspace: Workspace, judge: Judge, by: 'cost' | 'vif'): number[] {
  const { problem, heap } = workspace;
  // The limits are the judge's concern, and would only slow the node down.
  const node = new Node({ ...workspace, problem: { ...problem, maxVif: Infinity, maxCond: Infinity } });
  judge.above = node;

  function rebuild(terms: number[]) {
    node.open({ forced: [], candidates: terms });
    node.buildSpan();
    if (node.span.spares === 0) return;
    node.open({ forced: [], candidates: terms });
    heap.shiftDiagonal(node.residuals, node.size, -RIDGE);
    node.buildSpan();
  }

  function members(): Member[] {
    const { values, costs, vifs } = heap;
    assess(node, node.bound());
    const byTerm = new Map<number, Member>();
    for (let slot = 1; slot < node.size; slot++) {
      const term = node.termAt(slot);
      if (node.leads(slot)) byTerm.set(term, { term, cost: values[costs + slot], vif: values[vifs + slot] });
    }
    // One dependent level makes a GVIF infinite, which the ridge and the root would hide.
    for (let slot = 1; slot < node.size; slot++) {
      const member = byTerm.get(node.termAt(slot)) as Member;
      const own = -heap.diagonal(node.span.at, slot);
      if (own > HUGE_VIF) member.vif = Math.max(member.vif, own);
    }
    return [...byTerm.values()].sort((a, b) => a.term - b.term);
  }

  rebuild(freeTerms(problem, []));
  for (let stale = false; ; ) {
    const all = members();
    const terms = all.map(({ term }) => term);
    const worst = Math.max(...all.map(({ vif }) => vif));
    if (stale && worst < HUGE_VIF) {
      rebuild(terms);
      stale = false;
      continue;
    }
    stale ||= worst >= HUGE_VIF;
    const movable = all.filter(({ term }) => !problem.kept.includes(term));
    if (movable.length === 0) return terms;
    const loser = lastOfBest(
      movable,
      by === 'vif' ? ({ vif }) => Math.log(vif) : ({ cost }) => -Math.log(cost + 1e-18),
      worst,
    );

    const mayHold = worst <= 1.001 * Math.min(problem.maxVif, problem.maxCond) && terms.length <= problem.maxSize;
    const score = mayHold ? judge.score(terms) : Infinity;
    const without =
      (heap.values[node.span.at] + loser.cost) * problem.penalties[node.size - 1 - columnCount(problem, loser.term)];
    if (score < Infinity && (by === 'vif' || without > score - TIE)) return terms;
    node.drop(loser.term);
  }
}

/** Of members that rounding cannot tell apart, the later column goes. */
function lastOfBest(members: Member[], key: (member: Member) => number, worstVif: number): Member {
  const best = Math.max(...members.map(key));
  return members.findLast((member) => key(member) >= best - 1e-9 - 1e-14 * worstVif) as Member;
}
