import * as l10n from '@vscode/l10n';
import { fixed2, measure, pValue, ratio } from '../../report/format';
import type { Coefficient, Fit, FitOptions, ModelOptions } from '../../stats/types';
import { DataTable, nameColumn } from '../ui/data-table';
import { Check } from '../ui/fields';

const interval = ({ lower, upper }: Coefficient) =>
  lower === null ? '–' : l10n.t('{0} to {1}', measure(lower), measure(upper));

/** By the lasso. These go last, or on a wide table they would fill the first page. */
const isDropped = ({ estimate, se }: Coefficient) => estimate === 0 && se === null;

export function Coefficients({ fit: { coefficients } }: { fit: Fit }) {
  const inference = coefficients.some(({ se }) => se !== null);
  return (
    <DataTable
      label={l10n.t('Coefficients')}
      rows={coefficients.toSorted((a, b) => Number(isDropped(a)) - Number(isDropped(b)))}
      pageSize={30}
      searchBy={({ name }) => name}
      rowClass={(row) => (isDropped(row) ? 'off' : undefined)}
      columns={[
        nameColumn(),
        { title: l10n.t('Estimate'), value: (row) => row.estimate, format: measure },
        {
          title: l10n.t('Standardised'),
          value: (row) => row.standardized,
          format: measure,
          sortBy: (row) => row.standardized && Math.abs(row.standardized),
        },
        inference && { title: l10n.t('Standard error'), value: (row) => row.se, format: measure },
        inference && { title: 't', value: (row) => row.t, format: fixed2 },
        inference && { title: 'p', value: (row) => row.p, format: pValue },
        inference && { title: l10n.t('95% interval'), align: 'number', cell: interval },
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
