import * as l10n from '@vscode/l10n';
import { type Analysis, type Candidate, isSelection } from '../state/analysis';
import { setView } from '../state/view';
import { DataTable } from '../ui/data-table';
import { Status, scoreColumns, WithStatus } from './score-columns';
import { bestBy, methodName } from './wording';

function candidateName({ id }: Candidate, { options, response }: Analysis) {
  if (id === 'own') return l10n.t('Your own choice');
  if (id === 'rival') return bestBy(options.criterion === 'rss' ? 'bic' : 'rss');
  if (id === 'best') return response ? bestBy(options.criterion) : methodName('drop-vif');
  return methodName(id);
}

function statusOf({ result }: Candidate, { options }: Analysis) {
  const { value, error, pending } = result;
  if (error)
    return (
      <span class="status" title={error}>
        {l10n.t('Failed')}
      </span>
    );
  if (pending) return <span class="status">{l10n.t('Searching…')}</span>;
  if (!value) return <span class="status">{l10n.t('Stopped')}</span>;
  if (isSelection(value)) return <Status status={value.status} />;
  const within = value.maxVif <= options.maxVif && value.conditionNumber <= options.maxCond;
  return <span class="status">{within ? l10n.t('Within the limits') : l10n.t('Over a limit')}</span>;
}

/** Which subset a tab is working on, and whether it is proved. */
export const InUse = (analysis: Analysis) => (
  <span class={analysis.inUse.result.stale ? 'note stale' : 'note'}>
    {candidateName(analysis.inUse, analysis)} · {statusOf(analysis.inUse, analysis)}
  </span>
);

/** The subsets side by side. The one that is ticked is the one that is fitted and exported. */
export function Candidates(analysis: Analysis) {
  const { candidates, inUse, response } = analysis;
  const choice = (candidate: Candidate) => (
    <label class="check">
      <input
        type="radio"
        name="subset"
        checked={candidate.id === inUse.id}
        onChange={() => setView({ inUse: candidate.id })}
      />
      {candidateName(candidate, analysis)}
    </label>
  );
  return (
    <DataTable
      label={l10n.t('Subsets compared')}
      unsorted
      rows={candidates}
      rowClass={({ id, result }) => `${id === inUse.id ? 'chosen' : ''} ${result.stale ? 'stale' : ''}`}
      columns={[
        {
          title: l10n.t('Subset to use'),
          cell: (candidate) => <WithStatus status={statusOf(candidate, analysis)}>{choice(candidate)}</WithStatus>,
        },
        ...scoreColumns<Candidate>(({ result }) => result.value, response !== undefined),
      ]}
    />
  );
}
