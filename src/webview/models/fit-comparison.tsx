import * as l10n from '@vscode/l10n';
import { useMemo } from 'preact/hooks';
import { pointsOfFit } from '../../charts/points';
import { count, fixed2, measure, rSquared } from '../../report/format';
import type { Coefficient, Fit, FitComparison } from '../../stats/types';
import { Scatter } from '../charts/scatter';
import { DataTable, nameColumn } from '../ui/data-table';

/** Smaller changes than this are not worth a badge. */
const SHRUNK = 0.9;

interface Row {
  name: string;
  full?: Coefficient;
  selected?: Coefficient;
  change?: FitComparison['changes'][number];
}

const byName = <Item extends { name: string }>(items: Item[] = []) => new Map(items.map((item) => [item.name, item]));

function rowsOf(comparison: FitComparison): Row[] {
  const [full, selected] = [byName(comparison.full?.coefficients), byName(comparison.selected.coefficients)];
  const changes = byName(comparison.changes);
  const names = new Set([...selected.keys(), ...full.keys()]);
  return [...names].map((name) => ({
    name,
    full: full.get(name),
    selected: selected.get(name),
    change: changes.get(name),
  }));
}

const estimate = (coefficient?: Coefficient) =>
  coefficient ? (
    <>
      {measure(coefficient.estimate)} <span class="note error-term">± {measure(coefficient.se)}</span>
    </>
  ) : (
    <>
      – <span class="error-term" />
    </>
  );

const badges = ({ change }: Row) => (
  <>
    {change?.signFlips && <span class="badge alert">{l10n.t('Sign flips')}</span>}{' '}
    {change?.seRatio != null && change.seRatio < SHRUNK && (
      <span class="badge calm">{l10n.t('SE −{0}%', Math.floor(100 * (1 - change.seRatio)))}</span>
    )}
  </>
);

export function FitSummaries({ fits }: { fits: [name: string, fit: Fit | undefined][] }) {
  return (
    <DataTable
      label={l10n.t('How well each model fits')}
      unsorted
      rows={fits.flatMap(([name, fit]) => (fit ? [{ ...fit, name }] : []))}
      columns={[
        { title: l10n.t('Model'), cell: ({ name }) => name },
        { title: l10n.t('df'), value: (fit) => fit.df, format: count },
        { title: 'R²', value: (fit) => fit.r2, format: rSquared },
        { title: l10n.t('Adjusted R²'), value: (fit) => fit.adjustedR2, format: rSquared },
        { title: l10n.t('Residual SD'), value: (fit) => fit.residualSd, format: measure },
        { title: 'AIC', value: (fit) => fit.aic, format: fixed2 },
        { title: 'BIC', value: (fit) => fit.bic, format: fixed2 },
      ]}
    />
  );
}

export const SideBySide = (comparison: FitComparison) => (
  <DataTable
    label={l10n.t('Coefficients of the full and the selected model')}
    rows={rowsOf(comparison)}
    pageSize={30}
    searchBy={({ name }) => name}
    rowClass={({ selected }) => (selected ? undefined : 'off')}
    columns={[
      nameColumn(),
      { title: l10n.t('All columns ± SE'), align: 'number', cell: (row) => estimate(row.full) },
      { title: l10n.t('Subset ± SE'), align: 'number', cell: (row) => estimate(row.selected) },
      { title: l10n.t('Change'), align: 'badges', cell: badges },
    ]}
  />
);

export function ResidualPlots(comparison: FitComparison) {
  const { fitted, residuals } = useMemo(() => pointsOfFit(comparison), [comparison.fitted, comparison.actual]);
  return (
    <div class="pair">
      <Scatter name="fitted" label={l10n.t('Actual against fitted')} {...fitted} />
      <Scatter name="residuals" label={l10n.t('Residuals against fitted')} {...residuals} />
    </div>
  );
}
