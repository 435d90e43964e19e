import { signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { count, ratio, rSquared } from '../../report/format';
import type { SubsetScore, TermDiagnosis } from '../../stats/types';
import { leaveOut } from '../file/leave-out';
import type { Analysis } from '../state/analysis';
import { columnsBehind, useAnswer } from '../state/answers';
import { choices } from '../state/host';
import { goTo, setView, takeSubset, view } from '../state/view';
import { Failure, Freshness } from '../ui/answered';
import { Button, IconButton } from '../ui/button';
import { Card } from '../ui/card';
import { ColumnName } from '../ui/columns';
import { DataTable } from '../ui/data-table';
import { Figures } from '../ui/notice';
import { Vif } from '../ui/vif';
import { setPinned } from './pins';

function Summary({ score, analysis }: { score?: SubsetScore; analysis: Analysis }) {
  const { options, subset, response, termNames } = analysis;
  const figure = (
    label: string,
    of: (score: SubsetScore) => number | null,
    format: typeof ratio,
    limit = Infinity,
  ) => ({
    label,
    value: format(score && of(score)),
    over: score && (of(score) ?? 0) > limit,
    detail: l10n.t('Subset: {0}', format(subset && of(subset))),
  });
  return (
    <Figures
      items={[
        figure(l10n.t('Columns, of {0}', count(termNames.length)), ({ selected }) => selected.length, count),
        ...(response ? [figure('R²', ({ r2 }) => r2, rSquared)] : []),
        figure(l10n.t('Largest VIF'), ({ maxVif }) => maxVif, ratio, options.maxVif),
        figure(l10n.t('Condition number'), ({ conditionNumber }) => conditionNumber, ratio, options.maxCond),
      ]}
    />
  );
}

/** The column whose box has the pointer or the focus. */
const aimedAt = signal<string | undefined>(undefined);
function aimAt(name: string | undefined) {
  aimedAt.value = name;
}

/** Asks about a tick just before it is made, so that its answer is there to be drawn with it. */
function Foresight({ flipped }: { flipped(name: string): string[] }) {
  useAnswer('score', aimedAt.value === undefined ? undefined : { terms: flipped(aimedAt.value) });
  return null;
}

export function WhatIfTab(analysis: Analysis) {
  const { termNames, diagnosis, subset, options, report } = analysis;
  const pinned = choices.value.keep ?? [];
  const wanted = new Set([...(view.value.ticked ?? termNames), ...pinned]);
  const ticked = termNames.filter((name) => wanted.has(name));
  const unticked = termNames.filter((name) => !wanted.has(name));
  const flipped = (name: string) => termNames.filter((term) => wanted.has(term) !== (term === name));
  const score = useAnswer('score', { terms: ticked });
  const vifs = new Map(score.value?.selected.map((name, index) => [name, score.value?.vifs[index]]));
  const vifNow = ({ name }: TermDiagnosis) => (wanted.has(name) ? vifs.get(name) : undefined);

  function selectAmongTicked() {
    setView({ ticked: undefined, inUse: 'best' });
    goTo('overview');
    return leaveOut(...unticked);
  }

  function tickAll(found: TermDiagnosis[]) {
    const names = found.map(({ name }) => name);
    const all = names.every((name) => wanted.has(name));
    const next = all ? ticked.filter((name) => !names.includes(name)) : [...new Set([...ticked, ...names])];
    return (
      <label class="check">
        <input
          type="checkbox"
          checked={all}
          indeterminate={!all && names.some((name) => wanted.has(name))}
          onChange={() => setView({ ticked: next })}
        />
        {found.length < termNames.length ? l10n.t('All that match') : l10n.t('All columns')}
      </label>
    );
  }

  const tick = ({ name }: TermDiagnosis) => (
    <span class="check">
      <input
        type="checkbox"
        aria-label={l10n.t('Include {0}', name)}
        checked={wanted.has(name)}
        disabled={pinned.includes(name)}
        onPointerEnter={() => aimAt(name)}
        onFocus={() => aimAt(name)}
        onPointerLeave={() => aimAt(undefined)}
        onChange={() => setView({ ticked: flipped(name) })}
      />
      <ColumnName name={name} />
    </span>
  );
  const pin = ({ name }: TermDiagnosis) => (
    <IconButton
      icon={pinned.includes(name) ? 'pinned' : 'pin'}
      label={l10n.t('Always keep {0}', name)}
      pressed={pinned.includes(name)}
      onClick={() => setPinned(name, !pinned.includes(name))}
    />
  );

  return (
    <Card id="what-if" title={l10n.t('Tick columns in and out')}>
      <div class="summary">
        <Freshness stale={score.stale}>
          <Summary score={score.error ? undefined : score.value} analysis={analysis} />
        </Freshness>
      </div>
      <Foresight flipped={flipped} />
      {score.error && <Failure result={score} />}
      <div class="actions">
        <Button disabled={!subset} onClick={() => setView({ ticked: columnsBehind(subset?.selected ?? []) })}>
          {l10n.t('Start from the subset')}
        </Button>
        <Button disabled={ticked.length === 0 || unticked.length === 0} onClick={selectAmongTicked}>
          {l10n.t('Leave out the unticked')}
        </Button>
        <Button kind="primary" disabled={ticked.length === 0} onClick={() => takeSubset(ticked)}>
          {l10n.t('Use as the subset')}
        </Button>
      </div>
      <Freshness stale={score.stale || report.stale}>
        <DataTable
          label={l10n.t('Tick columns in and out')}
          rows={diagnosis.terms}
          pageSize={100}
          searchBy={({ name }) => name}
          rowClass={({ name }) => (wanted.has(name) ? undefined : 'off')}
          columns={[
            { title: l10n.t('Column'), heading: tickAll, cell: tick },
            { title: l10n.t('Keep'), cell: pin },
            {
              title: l10n.t('VIF now'),
              align: 'number',
              sortBy: vifNow,
              cell: (term) => <Vif value={vifNow(term)} limit={options.maxVif} meter />,
            },
            { title: l10n.t('VIF with all columns'), value: (term) => term.scaledVif, format: ratio },
          ]}
        />
      </Freshness>
    </Card>
  );
}
