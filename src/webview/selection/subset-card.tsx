import * as l10n from '@vscode/l10n';
import type { ComponentChildren } from 'preact';
import { describeLimits } from '../../report/format';
import { BinaryCaution, NeedsResponse } from '../models/response';
import { type Analysis, isFeasible, restartSearches } from '../state/analysis';
import { columnsBehind } from '../state/answers';
import { goTo, view } from '../state/view';
import { Failure, Freshness } from '../ui/answered';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { Chips } from '../ui/columns';
import { Note } from '../ui/notice';
import { Candidates } from './candidates';
import { PinConflict, Pins } from './pins';
import { SearchProgress } from './search-progress';

function Membership({ inUse: { result }, termNames, options }: Analysis) {
  const selected = result.value && isFeasible(result.value) ? result.value.selected : undefined;
  const held = new Set(columnsBehind(selected ?? []));
  const leftOut = termNames.filter((name) => !held.has(name));
  const row = (title: string, content: ComponentChildren, stale = result.stale) => (
    <div class={stale ? 'stale' : undefined}>
      <dt>{title}</dt>
      <dd>{content}</dd>
    </div>
  );
  return (
    <dl class="rows">
      {selected && row(l10n.t('Selected'), <Chips label={l10n.t('Selected')} names={selected} pinned={options.keep} />)}
      {selected &&
        leftOut.length > 0 &&
        row(l10n.t('Left out'), <Chips label={l10n.t('Left out')} names={leftOut} most={10} muted />)}
      {row(l10n.t('Always keep'), <Pins termNames={termNames} />, false)}
    </dl>
  );
}

const NextSteps = ({ response }: Analysis) => (
  <div class="actions">
    {response && (
      <Button kind="primary" onClick={() => goTo('fit')}>
        {l10n.t('See the fit')}
      </Button>
    )}
    {response && view.value.tab !== 'subset' && (
      <Button onClick={() => goTo('subset')}>{l10n.t('Check this choice')}</Button>
    )}
    <Button kind={response ? 'secondary' : 'primary'} onClick={() => goTo('export')}>
      {l10n.t('Export…')}
    </Button>
  </div>
);

export function SubsetCard({ children, ...analysis }: Analysis & { children?: ComponentChildren }) {
  const { best, candidates, response, options } = analysis;
  const isPossible = !best.value || isFeasible(best.value);
  const error = candidates.find(({ result }) => result.error)?.result.error;
  return (
    <Card
      id="selection"
      title={response ? l10n.t('Best subset for {0}', response.name) : l10n.t('A subset within the limit')}
      aside={<span class="note">{describeLimits(options)}</span>}
    >
      {children}
      {error && <Failure result={{ error, restart: () => restartSearches(candidates) }} />}
      {(isPossible || view.value.own) && <Candidates {...analysis} />}
      <SearchProgress {...analysis} />
      {best.value?.status === 'infeasible' && best.input && (
        <Freshness stale={best.stale}>
          <PinConflict conflict={best.value.conflict} options={best.input} />
        </Freshness>
      )}
      <Membership {...analysis} />
      {response ? (
        isPossible && (
          <Note>{l10n.t('“Best” is the best in-sample fit under this limit, not the “right” variables.')}</Note>
        )
      ) : (
        <NeedsResponse>
          {l10n.t(
            'With no response, the highest VIF is dropped until the limit holds. Choose one to get the subset that predicts it best.',
          )}
        </NeedsResponse>
      )}
      <BinaryCaution response={response} />
      {(isPossible || analysis.subset) && <NextSteps {...analysis} />}
    </Card>
  );
}
