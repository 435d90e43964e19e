import * as l10n from '@vscode/l10n';
import { fixed4, nameList } from '../../report/format';
import type { Omission, SelectOptions } from '../../search/types';
import type { Analysis } from '../state/analysis';
import { useAnswer } from '../state/answers';
import { Answered, Running } from '../ui/answered';
import { IconButton } from '../ui/button';
import { DataTable, nameColumn } from '../ui/data-table';
import { Note } from '../ui/notice';
import { setPinned } from './pins';
import { describeConflict, noSubset } from './wording';

function reason({ conflict }: Omission, options: SelectOptions & { selected: string[] }) {
  if (conflict) return describeConflict(conflict, options);
  return options.selected.length >= (options.maxSize ?? Infinity)
    ? l10n.t('The subset is at its size limit.')
    : l10n.t('It adds too little to the fit.');
}

function Reason({ omission, options }: { omission: Omission; options: SelectOptions & { selected: string[] } }) {
  const displaced = options.selected.filter((name) => !omission.forced.selected.includes(name));
  return (
    <>
      {reason(omission, options)}
      {omission.r2Cost !== null && displaced.length > 0 && (
        <Note>{l10n.t('It would displace {0}.', nameList(displaced, 4))}</Note>
      )}
    </>
  );
}

function cost({ r2Cost, forced }: Omission) {
  if (r2Cost === null) return l10n.t('Impossible');
  return `${forced.status === 'optimal' ? '' : '≤ '}${fixed4(r2Cost)}`;
}

export function Omissions({ options, best, termNames }: Analysis) {
  const found = best.pending || best.stale ? undefined : best.value;
  const feasible = found?.status !== 'infeasible';
  const omissions = useAnswer('omissions', found && feasible ? { ...options, selected: found.selected } : undefined);
  if (!feasible) return <Note>{noSubset()}</Note>;
  if (!found && !omissions.value) return <Note>{l10n.t('This starts when the search above has ended.')}</Note>;
  const pin = ({ name }: Omission) =>
    termNames.includes(name) && (
      <IconButton icon="pin" label={l10n.t('Always keep {0}', name)} onClick={() => setPinned(name, true)} />
    );
  return (
    <>
      {found && <Running result={omissions} label={l10n.t('Forcing each column in, and searching again…')} />}
      <Answered result={omissions}>
        {(rows, asked) =>
          rows.length === 0 && !omissions.pending && !omissions.stopped ? (
            <Note>{l10n.t('No column is left out.')}</Note>
          ) : (
            <DataTable
              label={l10n.t('Columns left out')}
              rows={rows}
              pageSize={25}
              searchBy={({ name }) => name}
              columns={[
                nameColumn(),
                { title: l10n.t('Why'), align: 'prose', cell: (row) => <Reason omission={row} options={asked} /> },
                { title: l10n.t('R² lost if kept'), align: 'number', cell: cost, sortBy: (row) => row.r2Cost },
                { title: l10n.t('Keep'), cell: pin },
              ]}
            />
          )
        }
      </Answered>
      {omissions.value?.some(({ forced }) => forced.status === 'time-limit') && (
        <Note>{l10n.t('≤ marks a search that ended before its proof: the loss may be smaller.')}</Note>
      )}
    </>
  );
}
