import * as l10n from '@vscode/l10n';
import { count, measure } from '../../report/format';
import type { ColumnSummary, TableSummary } from '../../table/types';
import type { Result } from '../state/answers';
import { choices, choose, replaceChoices } from '../state/host';
import { Freshness } from '../ui/answered';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { DataTable, nameColumn } from '../ui/data-table';
import { BareSelect } from '../ui/fields';
import { Note } from '../ui/notice';
import { DialectFields } from './dialect-fields';
import { leaveOut, setKind } from './leave-out';

const kindPicker = ({ name, kind }: ColumnSummary) => (
  <BareSelect<ColumnSummary['kind']>
    label={l10n.t('Read {0} as', name)}
    value={kind}
    options={[
      ['numeric', l10n.t('Number')],
      ['categorical', l10n.t('Factor')],
      ['ignored', l10n.t('Not used')],
    ]}
    onChange={(next) => setKind([name], next)}
  />
);

function Rows({ rowsRead, rowsUsed, rowsLostTo }: TableSummary) {
  const remedy = ({ name }: { name: string }) =>
    name !== choices.value.response && (
      <Button kind="link" onClick={() => leaveOut(name)}>
        {l10n.t('Leave this column out')}
      </Button>
    );
  return (
    <Card id="rows" title={l10n.t('{0} of {1} rows used', count(rowsUsed), count(rowsRead))}>
      <Note>{l10n.t('A row is dropped if it has a gap in any numeric column that is in use.')}</Note>
      {rowsLostTo.length > 0 && (
        <DataTable
          label={l10n.t('Columns that cost rows')}
          unsorted
          rows={rowsLostTo}
          pageSize={6}
          columns={[
            nameColumn(),
            { title: l10n.t('Rows with a gap'), value: (lost) => lost.rows, format: count },
            { title: l10n.t('To get rows back'), cell: remedy },
          ]}
        />
      )}
    </Card>
  );
}

const BringBack = () => (
  <Button kind="link" onClick={() => choose({ exclude: undefined })}>
    {l10n.t('Bring back the columns that you left out')}
  </Button>
);

const Columns = ({ columns }: TableSummary) => (
  <Card id="columns" title={l10n.t('Columns')} aside={choices.value.exclude?.length ? <BringBack /> : undefined}>
    <DataTable
      label={l10n.t('How each column was read')}
      rows={columns}
      pageSize={100}
      searchBy={({ name }) => name}
      rowClass={({ kind }) => (kind === 'ignored' ? 'off' : undefined)}
      columns={[
        nameColumn(),
        { title: l10n.t('Read as'), cell: kindPicker },
        { title: l10n.t('Missing'), value: (column) => column.missing, format: count },
        { title: l10n.t('Mean'), value: (column) => column.mean, format: measure },
        columns.some((column) => column.reason) && {
          title: l10n.t('Why not used'),
          align: 'prose',
          cell: (column) => column.reason,
        },
      ]}
    />
  </Card>
);

/** Also shown when the file cannot be read or analysed, since a wrong choice may be the cause. */
export function FileTab({ report }: { report: Result<'report'> }) {
  const table = report.value?.table;
  const { ignore, response, keep, ...readingChoices } = choices.value;
  const changed = Object.values(readingChoices).some((value) =>
    Array.isArray(value) ? value.length > 0 : value !== undefined,
  );
  const reset = (
    <Button kind="link" onClick={() => replaceChoices({ ignore, response, keep })}>
      {l10n.t('Detect everything again')}
    </Button>
  );
  return (
    <>
      <Card id="reading" title={l10n.t('How this file was read')} aside={changed && reset}>
        <DialectFields dialect={table?.dialect} />
        {!table && response !== undefined && (
          <Button kind="link" onClick={() => choose({ response: undefined })}>
            {l10n.t('Stop using {0} as the response', response)}
          </Button>
        )}
        {ignore && ignore.length > 0 && (
          <Button kind="link" onClick={() => choose({ ignore: undefined })}>
            {l10n.t('Bring back dismissed warnings ({0})', ignore.length)}
          </Button>
        )}
      </Card>
      {table && (
        <Freshness stale={report.stale}>
          <Rows {...table} />
          <Columns {...table} />
        </Freshness>
      )}
    </>
  );
}
