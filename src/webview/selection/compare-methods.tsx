import * as l10n from '@vscode/l10n';
import { useState } from 'preact/hooks';
import { duration } from '../../report/format';
import type { Answer } from '../../report/questions';
import type { Method } from '../../search/types';
import { type Analysis, isFeasible } from '../state/analysis';
import { useAnswer } from '../state/answers';
import { context } from '../state/host';
import { Answered, Running } from '../ui/answered';
import { Button } from '../ui/button';
import { Chips } from '../ui/columns';
import { DataTable } from '../ui/data-table';
import { Note, Notice } from '../ui/notice';
import { Status, scoreColumns, WithStatus } from './score-columns';
import { methodName, withPanelNames } from './wording';

type Row = Answer<'compareMethods'>[number];

const GREEDY: Method[] = ['forward', 'backward', 'drop-vif'];
const PUBLISHED: Method[] = ['cutting-plane', 'miqp-r2', 'miqp-inverse', 'misdp'];

/** A row's columns, unless an earlier row has the same ones, or why it has none. */
function Outcome({ row: { method, selection, refusal }, rows }: { row: Row; rows: Row[] }) {
  if (!selection) return <Note>{withPanelNames(refusal)}</Note>;
  const first = rows.find((row) => row.selection?.selected.join('\n') === selection.selected.join('\n'));
  if (first && first.method !== method) return <Note>{l10n.t('The same as: {0}', methodName(first.method))}</Note>;
  return <Chips label={methodName(method)} names={selection.selected} most={12} />;
}

const Comparison = ({ rows }: { rows: Row[] }) => (
  <>
    <DataTable
      label={l10n.t('Compare methods')}
      unsorted
      rows={rows.filter((row) => !row.refusal)}
      columns={[
        {
          title: l10n.t('Method'),
          cell: ({ method, selection }) => (
            <WithStatus status={selection && <Status status={selection.status} />}>{methodName(method)}</WithStatus>
          ),
        },
        ...scoreColumns<Row>((row) => row.selection),
        { title: l10n.t('Time'), align: 'number', cell: ({ selection }) => duration(selection?.seconds) },
      ]}
    />
    <dl class="rows">
      {rows
        .filter(({ selection, refusal }) => refusal || (selection && isFeasible(selection)))
        .map((row) => (
          <div key={row.method}>
            <dt>{methodName(row.method)}</dt>
            <dd>
              <Outcome row={row} rows={rows} />
            </dd>
          </div>
        ))}
    </dl>
  </>
);

/** Consent covers one question, so that an edit or a moved limit does not start minutes of work by itself. */
function Published({ options, termNames }: Analysis) {
  const question = JSON.stringify([context.value.revision, options]);
  const [agreed, setAgreed] = useState<string>();
  const rows = useAnswer('compareMethods', agreed === question ? { ...options, methods: PUBLISHED } : undefined);
  if (agreed !== question)
    return (
      <Notice
        kind={termNames.length > 12 ? 'warning' : 'info'}
        actions={<Button onClick={() => setAgreed(question)}>{l10n.t('Run the published methods')}</Button>}
      >
        {l10n.t(
          'The four published integer programs are slow by nature: they manage about 12 columns, and this table has {0}. Each may use the whole time limit of {1} s and still end without a proof.',
          termNames.length,
          options.timeLimit,
        )}
      </Notice>
    );
  return (
    <>
      <Running result={rows} label={l10n.t('Solving the integer programs…')} />
      <Answered result={rows}>{(value) => <Comparison rows={value} />}</Answered>
    </>
  );
}

export function CompareMethods(analysis: Analysis) {
  const { options, best } = analysis;
  const greedy = useAnswer('compareMethods', { ...options, methods: GREEDY });
  const exact: Row = { method: 'exact', selection: best.stale ? undefined : best.value };
  return (
    <>
      <Answered result={greedy}>{(rows) => <Comparison rows={[exact, ...rows]} />}</Answered>
      <h3>{l10n.t('Published integer programs')}</h3>
      <Published {...analysis} />
    </>
  );
}
