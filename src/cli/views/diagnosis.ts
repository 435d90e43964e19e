import { codedColumns } from '../../report/verdict';
import type { Correlations, Dependency, Diagnosis, Limits, Product } from '../../stats/types';
import { explained, figures, fixed, number, table, vif } from '../layout';

export function vifView({ terms }: Diagnosis, { maxVif }: Limits): string[] {
  const hasFactors = terms.some(({ df }) => df > 1);
  const ifFactors = <Cell>(...cells: Cell[]) => (hasFactors ? cells : []);
  return table(
    ['<Column', hasFactors ? '(G)VIF' : 'VIF', ...ifFactors('df', 'GVIF^(1/df)'), 'Tolerance', '√VIF', '<'],
    terms.map((term) => [
      term.name,
      vif(term.vif),
      ...ifFactors(String(term.df), vif(term.scaledVif)),
      term.tolerance < 1e-3 ? number(term.tolerance, 3) : fixed(term.tolerance),
      vif(Math.sqrt(term.scaledVif)),
      term.scaledVif > maxVif ? `above ${maxVif}` : '',
    ]),
  );
}

const MOST_EQUATIONS = 20;

function closeness({ kind, r2 }: Dependency) {
  if (kind !== 'near') return kind === 'exact' ? 'exact' : "to the file's rounding";
  return `R² ${explained(r2)}`;
}

const centring = (product: Product) =>
  product.centredVif < product.vif
    ? `centring first would take its VIF from ${vif(product.vif)} to ${vif(product.centredVif)}`
    : 'centring first would not lower its VIF';

export function dependenciesView({ dependencies, products }: Diagnosis): string[] {
  const rest = dependencies.length - MOST_EQUATIONS;
  return [
    ...dependencies.slice(0, MOST_EQUATIONS).map((dependency) => `${dependency.equation}  (${closeness(dependency)})`),
    ...(rest > 0 ? [`… and ${rest} more, which --json lists.`] : []),
    ...products.map((product) => `${product.name} = ${product.of.join(' × ')}  (${centring(product)})`),
  ];
}

export const conditionView = (diagnosis: Diagnosis) => [
  figures({
    'Condition number (λmax/λmin)': number(diagnosis.conditionNumber),
    "largest of Belsley's indices": number(diagnosis.belsley.indices.at(-1)),
    rank: `${diagnosis.rank} of ${codedColumns(diagnosis)}`,
  }),
];

export const eigenvaluesView = ({ eigenvalues }: Diagnosis) => [
  `Eigenvalues of the correlation matrix: ${eigenvalues.map((value) => number(value, 4)).join(', ')}`,
];

export function belsleyView({ belsley: { names, indices, proportions } }: Diagnosis): string[] {
  if (indices.length === 0) return ["Belsley's table needs more rows than columns, and at most 500 columns."];
  return [
    "Belsley's indices, with the share of each coefficient's variance that goes with them:",
    ...table(
      ['Index', ...names.map((name) => ` ${name}`)],
      indices.map((index, row) => [index, ...proportions[row].map((share) => fixed(share, 3))]),
    ),
  ];
}

/** A row for each column. The digits past the seventh are an artefact of single precision. */
export const correlationRows = ({ names, values }: Correlations) =>
  names.map((_, row) =>
    Array.from(values.subarray(row * names.length, (row + 1) * names.length), (value) => Number(value.toFixed(7))),
  );

export function correlationsView(correlations: Correlations): string[] {
  const { names } = correlations;
  return table(
    ['', '<Correlations', ...names.map((_, column) => `${column + 1}`)],
    correlationRows(correlations).map((values, row) => [
      row + 1,
      names[row],
      ...values.map((value, column) => (column < row ? fixed(value, 2) : '')),
    ]),
  );
}
