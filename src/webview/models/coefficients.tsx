import * as l10n from '@vscode/l10n';
import { fixed2, measure, pValue, ratio } from '../../report/format';
import { type Coefficient, type Fit, type FitOptions, interceptName, type ModelOptions } from '../../stats/types';
import { DataTable, nameColumn } from '../ui/data-table';
import { Check } from '../ui/fields';

const interval = ({ lower, upper }: Coefficient) =>
  lower === null ? '–' : <span class="interval">{l10n.t('{0} to {1}', measure(lower), measure(upper))}</span>;

const PAGE_SIZE = 30;

const isDroppedByLasso = ({ estimate, se }: Coefficient) => estimate === 0 && se === null;
const size = ({ name, standardized }: Coefficient) => (name === interceptName ? Infinity : Math.abs(standardized ?? 0));

export function Coefficients({ fit: { coefficients } }: { fit: Fit }) {
  const inference = coefficients.some(({ se }) => se !== null);
  // In the file's order, the first page of a wide penalised fit would say little.
  const largestFirst = !inference && coefficients.length > PAGE_SIZE;
  return (
    <DataTable
      label={l10n.t('Coefficients')}
      rows={largestFirst ? coefficients.toSorted((a, b) => size(b) - size(a)) : coefficients}
      pageSize={PAGE_SIZE}
      searchBy={({ name }) => name}
      rowClass={(row) => (isDroppedByLasso(row) ? 'off' : undefined)}
      columns={[
        nameColumn(),
        { title: l10n.t('Estimate'), value: (row) => row.estimate, format: measure },
        inference && { title: l10n.t('Standard error'), value: (row) => row.se, format: measure },
        inference && { title: 't', value: (row) => row.t, format: fixed2 },
        inference && { title: 'p', value: (row) => row.p, format: pValue },
        inference && { title: l10n.t('95% interval'), align: 'number', cell: interval },
        {
          title: l10n.t('Standardised'),
          value: (row) => row.standardized,
          format: measure,
          sortBy: (row) => row.standardized && size(row),
        },
        coefficients.some((row) => row.ridgeVif !== undefined) && {
          title: l10n.t('Ridge VIF'),
          value: (row) => row.ridgeVif,
          format: ratio,
        },
      ]}
    />
  );
}

interface SwitchesProps {
  options: FitOptions;
  onChange(change: ModelOptions): void;
}

/** Least squares gives the same fit at any scale, so it has no switch for that. */
export const ModelSwitches = ({
  options: { method, intercept = true, standardize = true },
  onChange,
}: SwitchesProps) => (
  <>
    <Check label={l10n.t('Intercept')} value={intercept} onChange={(intercept) => onChange({ intercept })} />
    {method !== 'ols' && (
      <Check label={l10n.t('Standardise')} value={standardize} onChange={(standardize) => onChange({ standardize })} />
    )}
  </>
);
