import * as l10n from '@vscode/l10n';
import { mergeChoices } from '../../table/choices';
import type { Choices, Doubt } from '../../table/types';
import { choices, context, host, replaceChoices } from '../state/host';
import { goTo } from '../state/view';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

const apply = (fix: Choices) => replaceChoices(mergeChoices(choices.value, fix));

function DoubtNotice({ doubt, others = 0 }: { doubt: Doubt; others?: number }) {
  const actions = (
    <>
      {doubt.code === 'garbled' && !context.value.uri.startsWith('untitled:') && (
        <Button onClick={() => host.reopen()}>{l10n.t('Reopen in the right encoding')}</Button>
      )}
      {doubt.fixes.map((fix) => (
        <Button key={fix.title} onClick={() => apply(fix.choices)}>
          {fix.title}
        </Button>
      ))}
      <Button kind="link" onClick={() => host.revealLine(doubt.span.line)}>
        {l10n.t('Show line {0}', doubt.span.line + 1)}
      </Button>
      {others > 0 && (
        <Button kind="link" onClick={() => goTo('file', 'doubts')}>
          {l10n.t('{0} more to check', others)}
        </Button>
      )}
    </>
  );
  return (
    <Notice kind="warning" actions={actions} onDismiss={() => apply({ ignore: [doubt.id] })}>
      {doubt.message}
    </Notice>
  );
}

export const openDoubts = (doubts: Doubt[]) => doubts.filter(({ id }) => !choices.value.ignore?.includes(id));

/** When `brief`, the first doubt and a link to the others. */
export function Doubts({ doubts, brief }: { doubts: Doubt[]; brief?: boolean }) {
  const open = openDoubts(doubts);
  if (brief) return open.length > 0 ? <DoubtNotice doubt={open[0]} others={open.length - 1} /> : null;
  return (
    <>
      {open.map((doubt) => (
        <DoubtNotice key={doubt.id} doubt={doubt} />
      ))}
    </>
  );
}
