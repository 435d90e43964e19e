import * as l10n from '@vscode/l10n';
import { count, fixed2, measure, ratio } from '../../report/format';
import type { TermDiagnosis } from '../../stats/types';
import { ColumnName } from '../ui/columns';
import { DataTable, nameColumn } from '../ui/data-table';
import { Vif } from '../ui/vif';

const worstFirst = (terms: TermDiagnosis[]) => terms.toSorted((a, b) => b.scaledVif - a.scaledVif || 0);

const strongestPartner = ({ partners: [partner] }: TermDiagnosis) => partner && <ColumnName name={partner.name} />;

export function VifTable({ terms, limit }: { terms: TermDiagnosis[]; limit: number }) {
  const factors = terms.some((term) => term.df > 1);
  return (
    <DataTable
      label={l10n.t('VIF of each column against the limit')}
      rows={worstFirst(terms)}
      pageSize={25}
      searchBy={({ name }) => name}
      columns={[
        nameColumn(),
        {
          title: 'VIF',
          align: 'number',
          sortBy: (term) => term.scaledVif,
          cell: (term) => <Vif value={term.scaledVif} limit={limit} />,
        },
        { title: '√VIF', value: (term) => Math.sqrt(term.scaledVif), format: ratio },
        { title: l10n.t('Tolerance'), value: (term) => term.tolerance, format: measure },
        factors && { title: 'GVIF', value: (term) => (term.df > 1 ? term.vif : null), format: ratio },
        factors && { title: l10n.t('df'), value: (term) => term.df, format: count },
        { title: l10n.t('Most correlated with'), cell: strongestPartner },
        { title: 'r', value: (term) => term.partners[0]?.correlation, format: fixed2 },
      ]}
    />
  );
}
