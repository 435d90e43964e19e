import type { Design } from '../../design/design';
import { indexOfLeast, largest } from '../../numeric/vector';
import { basisOf } from '../basis';
import { centred, correlationMatrix, predictorColumns, termsByColumn } from '../columns';
import { fullBasis } from '../inflation';
import { termDiagnoses } from '../vif';
import { derivedColumn } from './derived';
import { isWide } from './exact';
import { Regressions } from './regressions';
import { type Relation, relationOf } from './relation';
import { backwardSteps, type Explanation, forwardSearch } from './sparse';

const mostRelations = 50;
const mostWideRelations = 20;
/** How many columns each direction of the search considers at least. */
const breadth = 10;
const longest = 200;

/** Each term must pay its way: by removing a third of what is unexplained, and more than the luckiest column would. */
function costOf(design: Design, { columns, unexplained }: Explanation): number {
  const luck = (3 * Math.log(design.names.length)) / Math.max(1, design.factor.count - columns.length - 1);
  return Math.log(unexplained) + columns.length * Math.max(Math.log(1.5), luck);
}

function cheapest(design: Design, options: Explanation[]): Explanation | undefined {
  return options[indexOfLeast(options.map((option) => costOf(design, option)))];
}

/** A tight relation reads best with its derived column on the left. */
function oriented(design: Design, target: number, columns: number[], earlier: Relation[]): Relation {
  const relation = relationOf(design, target, columns);
  if (relation.r2 < 0.99) return relation;
  const weights = new Map(relation.right.map((column, index) => [column, relation.weights[index]])).set(target, -1);
  const left = derivedColumn(design, weights);
  if (left === target || earlier.some((other) => other.left === left)) return relation;
  const turned = relationOf(
    design,
    left,
    [...weights.keys()].filter((column) => column !== left),
  );
  return turned.r2 >= 0.99 && (turned.kind !== 'near' || relation.kind === 'near') ? turned : relation;
}

/** With too few rows every VIF is infinite, so only a fit that is short and far beyond chance means anything. */
function wideRelations(design: Design, pool: number[], limit: number): Relation[] {
  const owners = termsByColumn(design);
  const steps = Math.min(pool.length > 500 ? 3 : 5, Math.floor(Math.max(0, design.factor.count - 2) / 3));
  const search = forwardSearch(correlationMatrix(design.factor), pool, steps);
  const found = pool.flatMap((target) => {
    const best = cheapest(design, search(target, owners[target].columns));
    const cost = best ? costOf(design, best) : 0;
    return best && cost < 0 && best.unexplained < 1 / limit ? [{ target, columns: best.columns, cost }] : [];
  });
  const covered = new Set<number>();
  const relations: Relation[] = [];
  for (const { target, columns } of found.sort((a, b) => a.cost - b.cost)) {
    if (covered.has(target) || relations.length === mostWideRelations) continue;
    for (const column of [target, ...columns]) covered.add(column);
    relations.push(oriented(design, target, columns, relations));
  }
  return relations;
}

function explain(design: Design, regressions: Regressions, target: number, limit: number): number[] | undefined {
  const owners = termsByColumn(design);
  const correlations = correlationMatrix(design.factor);
  const others = regressions.columns.filter((column) => owners[column] !== owners[target]);
  const partials = others.map((column) => regressions.partialCorrelation(target, column));
  const needed = partials.filter((partial) => partial ** 2 > 0.2).length;
  const likely = largest(partials, Math.min(longest, Math.max(breadth, needed))).map((place) => others[place]);
  const forward = forwardSearch(correlations, others, breadth)(target, []);
  const shortlist = new Set([...(forward.at(-1)?.columns ?? []), ...likely]);
  const options = [...forward, ...backwardSteps(correlations, target, [...shortlist])];

  const { levels } = owners[target];
  const reached = Math.max(...options.map((option) => 1 - option.unexplained));
  // A level's own VIF is raised by the other levels of its category, which is no collinearity.
  if (levels && reached < 1 - 1 / limit) return undefined;
  const enough = Math.min(1 - 1 / limit, 0.97 * reached);
  const best = cheapest(
    design,
    options.filter((option) => 1 - option.unexplained >= enough),
  );
  return best?.columns;
}

/** Puts a total in place of its parts, where it explains about as much as they do. */
function withTotals(design: Design, target: number, found: number[], exact: Relation[]): number[] {
  const cost = (columns: number[]) =>
    costOf(design, backwardSteps(correlationMatrix(design.factor), target, columns)[0]);
  return exact.reduce((columns, { left, right }) => {
    const shorter = [...columns.filter((column) => !right.includes(column)), left];
    const isOfUse = shorter.length < columns.length && !right.includes(target) && !termsByColumn(design)[left].levels;
    return isOfUse && cost(shorter) < cost(columns) ? shorter : columns;
  }, found);
}

/** Explains each column over the limit, worst first, unless an equation that is already found holds it. */
export function nearRelations(design: Design, exact: Relation[], limit: number): Relation[] {
  const columns = centred(design.factor);
  const derived = new Set(exact.map(({ left }) => left));
  const pool = predictorColumns(design).filter((column) => columns.lengths[column] > 0 && !derived.has(column));
  if (isWide(design)) return wideRelations(design, pool, limit);

  const diagnoses = termDiagnoses(design);
  const flagged = design.terms.filter((_, index) => diagnoses[index].scaledVif > limit);
  if (flagged.length === 0) return [];
  const waiting = new Set(flagged.flatMap((term) => term.columns));
  const regressions = new Regressions(exact.length ? basisOf(columns, pool) : fullBasis(design), columns.lengths);
  const covered = new Set<number>();
  const relations: Relation[] = [];
  for (let tries = 0; waiting.size > 0 && relations.length < mostRelations && tries < 4 * mostRelations; tries++) {
    const target = [...waiting].reduce((worst, column) =>
      regressions.vif(column) > regressions.vif(worst) ? column : worst,
    );
    if (regressions.vif(target) <= limit) break;
    waiting.delete(target);
    // A column in a near equation may be in a far tighter one too, but not at a VIF as low as this.
    if (covered.has(target) && regressions.vif(target) < 500) continue;
    const explanation = explain(design, regressions, target, limit);
    if (!explanation) continue;
    const relation = oriented(design, target, withTotals(design, target, explanation, exact), [...exact, ...relations]);
    if (relation.kind !== 'near') {
      // With the derived column gone, the others show whatever else ties them.
      regressions.remove(relation.left);
      if (relation.left !== target) waiting.add(target);
    } else if (covered.has(target)) continue;
    else for (const column of [target, ...explanation]) covered.add(column);
    relations.push(relation);
  }
  return relations;
}
