import * as l10n from '@vscode/l10n';
import { nameList } from '../../report/format';
import { isWide } from '../../report/verdict';
import { leaveOut } from '../file/leave-out';
import { AwaitingSubset } from '../selection/awaiting-subset';
import { InUse } from '../selection/candidates';
import { withPanelNames } from '../selection/wording';
import type { Analysis } from '../state/analysis';
import { columnsBehind, useAnswer } from '../state/answers';
import { goTo, setView, showSection, type View, view } from '../state/view';
import { Answered } from '../ui/answered';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { type Options, Select } from '../ui/fields';
import { Note, Notice } from '../ui/notice';
import { Coefficients, ModelSwitches } from './coefficients';
import { FitSummaries, ResidualPlots, SideBySide } from './fit-comparison';
import { redundantColumns } from './redundant';
import { BinaryCaution, NeedsResponse } from './response';

const setFit = (change: Partial<View['fit']>) => setView({ fit: { ...view.value.fit, ...change } });

interface NoUniqueAnswerProps {
  reason: string;
  on: View['fit']['on'];
  /** Columns that repeat others, if leaving them out would give an answer. */
  redundant?: string[];
}

function NoUniqueAnswer({ reason, on, redundant = [] }: NoUniqueAnswerProps) {
  function showMinimumNorm() {
    setFit({ method: 'min-norm', on });
    goTo('fit', 'coefficients');
  }
  const actions = (
    <>
      {redundant.length > 0 && (
        <Button onClick={() => leaveOut(...redundant)}>{l10n.t('Leave out {0}', nameList(redundant))}</Button>
      )}
      <Button onClick={showMinimumNorm}>{l10n.t('Minimum-norm fit')}</Button>
      <Button onClick={() => showSection('path')}>{l10n.t('Ridge path')}</Button>
    </>
  );
  return (
    <Notice kind="warning" actions={actions}>
      {withPanelNames(reason)}
    </Notice>
  );
}

const hasNoSubset = ({ subset, inUse: { result } }: Analysis) => !subset && !result.pending && !result.stale;

function Comparison(analysis: Analysis) {
  const { subset, diagnosis, report } = analysis;
  const comparison = useAnswer('compareFits', subset && { terms: subset.selected });
  if (hasNoSubset(analysis)) return null;
  const rows = report.value?.table.rowsUsed ?? 0;
  const redundant = isWide(diagnosis, rows) ? [] : redundantColumns(diagnosis, columnsBehind(subset?.selected ?? []));
  return (
    <Card id="comparison" title={l10n.t('All columns beside the subset')} aside={<InUse {...analysis} />}>
      {comparison.error && comparison.refused ? (
        <NoUniqueAnswer reason={comparison.error} on="subset" />
      ) : (
        <Answered result={comparison} height={400}>
          {(value) => (
            <>
              {value.fullProblem && <NoUniqueAnswer reason={value.fullProblem} on="all" redundant={redundant} />}
              <FitSummaries
                fits={[
                  [l10n.t('All columns'), value.full],
                  [l10n.t('Subset'), value.selected],
                ]}
              />
              {value.full && <SideBySide {...value} />}
              <ResidualPlots {...value} />
            </>
          )}
        </Answered>
      )}
    </Card>
  );
}

function OneModel(analysis: Analysis) {
  const { subset } = analysis;
  const { on: wanted, ...options } = view.value.fit;
  const on = hasNoSubset(analysis) ? 'all' : wanted;
  const fit = useAnswer('fit', on === 'all' ? options : subset && { ...options, terms: subset.selected });
  const all: Options<typeof on>[number] = ['all', l10n.t('All columns')];
  const isShownAbove = on === 'subset' && options.method === 'ols' && options.intercept;
  return (
    <Card id="coefficients" title={l10n.t('Coefficients')}>
      <div class="fields">
        <Select<typeof on>
          label={l10n.t('Model')}
          value={on}
          options={hasNoSubset(analysis) ? [all] : [['subset', l10n.t('Subset')], all]}
          onChange={(on) => setFit({ on })}
        />
        <Select<typeof options.method>
          label={l10n.t('Method')}
          value={options.method}
          options={[
            ['ols', l10n.t('Least squares')],
            ['min-norm', l10n.t('Minimum norm')],
          ]}
          onChange={(method) => setFit({ method })}
        />
        <ModelSwitches options={options} onChange={setFit} />
      </div>
      {fit.error && fit.refused && options.method === 'ols' ? (
        <NoUniqueAnswer reason={fit.error} on={on} />
      ) : (
        <Answered result={fit}>
          {(value, { terms }) => (
            <>
              {!isShownAbove && <FitSummaries fits={[[terms ? l10n.t('Subset') : l10n.t('All columns'), value]]} />}
              <Coefficients fit={value} />
              {value.method === 'min-norm' && (
                <Note>
                  {l10n.t(
                    'Of all the coefficients that fit equally well, these are the smallest. They have no standard errors.',
                  )}
                </Note>
              )}
              {value.method === 'ols' && terms && (
                <Notice kind="info">
                  {l10n.t(
                    'p-values and intervals after selection are optimistic, because the same rows chose the columns.',
                  )}
                </Notice>
              )}
            </>
          )}
        </Answered>
      )}
    </Card>
  );
}

export function FitTab(analysis: Analysis) {
  if (!analysis.response) return <NeedsResponse />;
  return (
    <>
      <AwaitingSubset {...analysis} />
      <BinaryCaution response={analysis.response} />
      <Comparison {...analysis} />
      <OneModel {...analysis} />
    </>
  );
}
