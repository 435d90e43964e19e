import type { Design } from '../design/design';
import { type Factor, triangularise } from '../numeric/factor';
import { addScaled, columnOf, dot, fromColumns, type Matrix } from '../numeric/matrix';
import { sum } from '../numeric/vector';
import { memo } from '../stats/memo';

/** For each new column, the old ones that it comes from: one as it is, or a factor's, which give its first level. */
const layoutOf = ({ terms, names, response }: Design) => [
  ...terms.flatMap(({ name, columns, levels, resolution }) => [
    ...(levels && columns.length > 1 ? [{ name: `${name}=${levels[0]}`, sources: columns, resolution }] : []),
    ...columns.map((column) => ({ name: names[column], sources: [column], resolution })),
  ]),
  ...(response ? [{ name: response.name, sources: [response.column], resolution: 0 }] : []),
];

function recode(design: Design, matrix: Matrix, total: number): Matrix {
  const columns = layoutOf(design).map(({ sources }) => {
    if (sources.length === 1) return columnOf(matrix, sources[0]);
    const first = new Float64Array(matrix.rows).fill(total);
    for (const source of sources) addScaled(first, -1, columnOf(matrix, source));
    // A dummy that varies at all has a sum of squares of at least a half.
    return dot(first, first) < 0.25 ? first.fill(0) : first;
  });
  return fromColumns(columns, matrix.rows);
}

/** The factor of some of a design's rows, such as a fold, with the columns of `splitLevels(design)`. */
export const splitFactor = (design: Design, { count, means, r }: Factor): Factor => ({
  count,
  means: Float64Array.from(layoutOf(design), ({ sources }) =>
    sources.length === 1 ? means[sources[0]] : 1 - sum(sources.map((source) => means[source])),
  ),
  r: triangularise(recode(design, r, 0)),
});

/** A term for every level of every factor, the first included, so that any may be left out. Two levels make one term. */
export const splitLevels = memo((design: Design): Design => {
  if (!design.terms.some((term) => term.levels)) return design;
  const layout = layoutOf(design);
  const predictors = design.response ? layout.slice(0, -1) : layout;
  return {
    ...design,
    terms: predictors.map(({ name, resolution }, column) => ({ name, columns: [column], resolution })),
    response: design.response && { ...design.response, column: predictors.length },
    names: layout.map(({ name }) => name),
    factor: splitFactor(design, design.factor),
    sample: recode(design, design.sample, 1),
  };
});

/** The names with each whole factor replaced by the levels that code it. */
export const asLevels = (design: Design, names: string[]) =>
  names.flatMap(
    (name) => design.terms.find((term) => term.name === name)?.columns.map((column) => design.names[column]) ?? name,
  );
