import * as l10n from '@vscode/l10n';
import { fixed2, ratio, rSquared } from '../../report/format';
import type { Criterion } from '../../search/types';
import type { SubsetScore } from '../../stats/types';
import type { Analysis } from '../state/analysis';
import { useAnswer } from '../state/answers';
import { setView, takeSubset, view } from '../state/view';
import { Answered, Running } from '../ui/answered';
import { Button } from '../ui/button';
import { Chips, ColumnName } from '../ui/columns';
import { type Column, DataTable } from '../ui/data-table';
import { NumberField } from '../ui/fields';
import { Note } from '../ui/notice';
import { noSubset } from './wording';

const criterionColumn = (criterion: Criterion): Column<SubsetScore> | undefined =>
  ({
    rss: undefined,
    bic: { title: 'BIC', value: (score: SubsetScore) => score.bic, format: fixed2 },
    aic: { title: 'AIC', value: (score: SubsetScore) => score.aic, format: fixed2 },
    'adj-r2': { title: l10n.t('Adjusted R²'), value: (score: SubsetScore) => score.adjustedR2, format: rSquared },
  })[criterion];

const membership = (name: string): Column<SubsetScore> => ({
  title: name,
  heading: () => <ColumnName name={name} />,
  align: 'mark',
  cell({ selected }) {
    const held = selected.includes(name);
    return (
      <span class={held ? 'mark in' : 'mark'} role="img" aria-label={held ? l10n.t('Selected') : l10n.t('Left out')} />
    );
  },
});

/** Only the columns on which the subsets disagree are in the grid, which keeps it narrow. */
function Grid({ subsets, criterion }: { subsets: SubsetScore[]; criterion: Criterion }) {
  const names = [...new Set(subsets.flatMap(({ selected }) => selected))];
  const uses = (name: string) => subsets.filter(({ selected }) => selected.includes(name)).length;
  const common = names.filter((name) => uses(name) === subsets.length);
  const contested = names.filter((name) => !common.includes(name)).sort((a, b) => uses(b) - uses(a));
  const take = (subset: SubsetScore) => (
    <Button kind="link" onClick={() => takeSubset(subset.selected)}>
      {l10n.t('Use #{0}', subsets.indexOf(subset) + 1)}
    </Button>
  );
  return (
    <>
      <DataTable
        label={l10n.t('The best subsets, by the columns that they hold')}
        unsorted
        rows={subsets}
        columns={[
          { title: l10n.t('Subset'), cell: take },
          criterionColumn(criterion),
          { title: 'R²', value: (score) => score.r2, format: rSquared },
          { title: l10n.t('Largest VIF'), value: (score) => score.maxVif, format: ratio },
          ...contested.map(membership),
        ]}
      />
      {common.length > 0 && (
        <dl class="rows">
          <div>
            <dt>{l10n.t('In all of them')}</dt>
            <dd>
              <Chips label={l10n.t('In all of them')} names={common} />
            </dd>
          </div>
        </dl>
      )}
    </>
  );
}

export function NearTies({ options }: Analysis) {
  const { top } = view.value;
  const search = useAnswer('select', { ...options, top });
  return (
    <>
      <NumberField
        label={l10n.t('Subsets to list')}
        min={2}
        max={100}
        whole
        value={top}
        onChange={(top = 10) => setView({ top })}
      />
      <Running result={search} label={l10n.t('Searching…')} />
      <Answered result={search}>
        {(found) =>
          found.status === 'infeasible' ? (
            <Note>{noSubset()}</Note>
          ) : (
            <>
              <Grid subsets={found.top ?? [found]} criterion={found.criterion} />
              <Note>
                {found.status === 'optimal'
                  ? l10n.t(
                      'These are proved to be the best. Where they nearly tie, the data cannot choose between them.',
                    )
                  : l10n.t('These are the best found so far: the list is not proved.')}
              </Note>
            </>
          )
        }
      </Answered>
    </>
  );
}
