import * as l10n from '@vscode/l10n';
import { useMemo } from 'preact/hooks';
import { allInfinite, barsOfSubset, barsOfTerms } from '../../report/bars';
import { count, ratio } from '../../report/format';
import { VifBars } from '../charts/vif-bars';
import { VifTable } from '../details/vif-table';
import type { Analysis } from '../state/analysis';
import { Freshness } from '../ui/answered';
import { Card } from '../ui/card';
import { DataTable, nameColumn } from '../ui/data-table';
import { Note } from '../ui/notice';

function AllColumns({ diagnosis: { terms }, subset, options: { maxVif } }: Analysis) {
  const bars = useMemo(() => barsOfTerms(terms, subset), [terms, subset?.selected.join(), subset?.vifs.join()]);
  return (
    <VifBars
      bars={bars}
      limit={maxVif}
      caption={l10n.t('Standard errors grow by √VIF. ○ marks the VIF in the subset.')}
      table={() => <VifTable terms={terms} limit={maxVif} />}
    />
  );
}

function SubsetOnly({ inUse: { result }, options }: Analysis) {
  const { value } = result;
  const bars = useMemo(() => barsOfSubset(value), [value]);
  const table = () => (
    <DataTable
      label={l10n.t('VIF of each column against the limit')}
      rows={bars}
      columns={[nameColumn(), { title: 'VIF', value: ({ vif }) => vif, format: ratio }]}
    />
  );
  if (bars.length === 0) return <Note>{l10n.t('With all columns, every VIF is infinite.')}</Note>;
  return (
    <Freshness stale={result.stale}>
      <VifBars
        bars={bars}
        limit={options.maxVif}
        caption={l10n.t('With all columns, every VIF is infinite. These are the VIFs in the subset.')}
        table={table}
      />
    </Freshness>
  );
}

export function VifCard(analysis: Analysis) {
  const { report, diagnosis, options } = analysis;
  const { terms } = diagnosis;
  const over = terms.filter(({ scaledVif }) => scaledVif > options.maxVif).length;
  const aside = <span class="note">{l10n.t('{0} of {1} over the limit', count(over), count(terms.length))}</span>;
  return (
    <Card
      id="vif"
      title={l10n.t('Variance inflation (VIF)')}
      aside={options.maxVif < Infinity && !report.stale && aside}
    >
      <Freshness stale={report.stale}>
        {allInfinite(terms) ? <SubsetOnly {...analysis} /> : <AllColumns {...analysis} />}
        {terms.some(({ df }) => df > 1) && (
          <Note>{l10n.t('For a factor, the VIF shown is GVIF^(1/df), to which the limit applies.')}</Note>
        )}
      </Freshness>
    </Card>
  );
}
