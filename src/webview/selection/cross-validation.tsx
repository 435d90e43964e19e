import * as l10n from '@vscode/l10n';
import { measure, rSquared } from '../../report/format';
import type { Validation } from '../../search/types';
import type { Analysis } from '../state/analysis';
import { useAnswer } from '../state/answers';
import { setView, view } from '../state/view';
import { Answered, Running } from '../ui/answered';
import { Chips } from '../ui/columns';
import { DataTable } from '../ui/data-table';
import { NumberField } from '../ui/fields';
import { Note, Sentences } from '../ui/notice';
import { methodName, noSubset } from './wording';

export const FoldsField = () => (
  <NumberField
    label={l10n.t('Folds')}
    min={2}
    max={20}
    whole
    value={view.value.folds}
    onChange={(folds = 5) => setView({ folds })}
  />
);

function Stability({ chosen, folds }: Validation) {
  const tallies = [...new Set(chosen.map((term) => term.folds))].sort((a, b) => b - a);
  return (
    <dl class="rows">
      {tallies.map((tally) => {
        const label = l10n.t('{0} of {1} folds', tally, folds);
        const names = chosen.filter((term) => term.folds === tally).map((term) => term.name);
        return (
          <div key={tally}>
            <dt>{label}</dt>
            <dd>
              <Chips label={label} names={names} muted={tally === 0} most={tally === 0 ? 10 : undefined} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function CrossValidation({ options, best }: Analysis) {
  const feasible = best.value?.status !== 'infeasible';
  const validation = useAnswer('validate', feasible ? { ...options, folds: view.value.folds } : undefined);
  if (!feasible) return <Note>{noSubset()}</Note>;
  return (
    <>
      <FoldsField />
      <Running result={validation} label={l10n.t('Selecting again in each fold…')} />
      <Answered result={validation}>
        {(value) => (
          <>
            <DataTable
              label={l10n.t('Error on held-out rows')}
              unsorted
              rows={value.methods}
              columns={[
                { title: l10n.t('Method'), cell: ({ method }) => methodName(method) },
                { title: l10n.t('Held-out RMSE'), value: (row) => row.rmse, format: measure },
                { title: l10n.t('Standard error'), value: (row) => row.se, format: measure },
                { title: l10n.t('Held-out R²'), value: (row) => row.r2, format: rSquared },
              ]}
            />
            <Sentences
              of={[
                l10n.t(
                  'Each method chooses afresh in every fold. A difference within one standard error is not a real one.',
                ),
                !value.proved && l10n.t('The search was not proved in every fold.'),
              ]}
            />
            <h3>{l10n.t('How often the exact search chose each column')}</h3>
            <Stability {...value} />
          </>
        )}
      </Answered>
    </>
  );
}
