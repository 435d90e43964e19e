import * as l10n from '@vscode/l10n';
import type { ComponentChildren } from 'preact';
import { count, ratio, rSquared } from '../../report/format';
import type { Selection } from '../../search/types';
import type { SubsetScore } from '../../stats/types';
import { isFeasible } from '../state/analysis';
import type { Column } from '../ui/data-table';
import { Icon } from '../ui/icon';
import { statusName } from './wording';

/** The figures by which subsets are compared, as table columns. */
export function scoreColumns<Row>(scoreOf: (row: Row) => SubsetScore | undefined, withFit = true): Column<Row>[] {
  const feasible = (row: Row) => {
    const score = scoreOf(row);
    return score && isFeasible(score) ? score : undefined;
  };
  return [
    {
      title: l10n.t({ message: 'Columns', comment: ['How many columns a subset has.'] }),
      value: (row) => feasible(row)?.selected.length,
      format: count,
    },
    ...(withFit ? [{ title: 'R²', value: (row: Row) => feasible(row)?.r2, format: rSquared }] : []),
    { title: l10n.t('Largest VIF'), value: (row) => feasible(row)?.maxVif, format: ratio },
    { title: l10n.t('Condition number'), value: (row) => feasible(row)?.conditionNumber, format: ratio },
  ];
}

export const Status = ({ status }: Pick<Selection, 'status'>) => (
  <span class={`status ${status}`}>
    {status === 'optimal' && <Icon name="proved" />}
    {statusName(status)}
  </span>
);

/** One cell, so that in a narrow panel the status goes under the name and never out of sight. */
export const WithStatus = ({ status, children }: { status: ComponentChildren; children: ComponentChildren }) => (
  <div class="with-status">
    <span>{children}</span> {status}
  </div>
);
