import * as l10n from '@vscode/l10n';
import { type Analysis, stopSearches } from '../state/analysis';
import { goTo } from '../state/view';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

/** Why there is no subset to work on yet, if there is none. */
export function AwaitingSubset({ inUse: { result }, candidates, settled }: Analysis) {
  if (settled || result.stale) return null;
  if (!result.pending)
    return (
      <Notice kind="warning" actions={<Button onClick={() => goTo('subset')}>{l10n.t('See why')}</Button>}>
        {l10n.t('There is no subset to use.')}
      </Notice>
    );
  return (
    <Notice
      kind="info"
      actions={
        result.value && (
          <Button onClick={() => stopSearches(candidates)}>{l10n.t('Stop and use the best so far')}</Button>
        )
      }
    >
      {l10n.t('The search is still running.')}
    </Notice>
  );
}
