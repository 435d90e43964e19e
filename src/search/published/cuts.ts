import { columnOf, pickColumns } from '../../numeric/matrix';
import { crossProduct } from '../../numeric/products';
import { svd } from '../../numeric/svd';
import { cutAlong } from './condition-limit';
import type { Regression } from './normal-equations';
import { type Constraint, total } from './program';

/** Rules out these terms together, and so every subset that holds them. */
export const notAllOf = (terms: number[]): Constraint => ({
  sum: total(terms),
  relation: '<=',
  value: terms.length - 1,
});

/** Rules out this subset alone. */
export const notExactly = ({ design }: Regression, terms: number[]): Constraint => ({
  ...notAllOf(terms),
  sum: design.terms.map((_, term) => [term, terms.includes(term) ? 1 : -1]),
});

/** The cuts along the two extreme eigenvectors of these terms. No λ satisfies both if the terms break the limit. */
export function eigenvectorCuts({ program, columns, unit }: Regression, terms: number[]): Constraint[] {
  const places = [...columns.keys()].filter((place) => terms.includes(columns[place].chosen));
  const indices = places.map((place) => columns[place].index);
  const { vectors } = svd(crossProduct(pickColumns(unit, indices)));
  const spread = (at: number) => columns.map((_, place) => columnOf(vectors, at)[places.indexOf(place)] ?? 0);
  const [floor, ceiling] = program.semidefinite;
  return [cutAlong(floor, spread(places.length - 1)), cutAlong(ceiling, spread(0))];
}
