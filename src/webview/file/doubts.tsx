import * as l10n from '@vscode/l10n';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { mergeChoices } from '../../table/choices';
import type { Choices, Doubt } from '../../table/types';
import { choices, context, host, replaceChoices } from '../state/host';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

const apply = (fix: Choices) => replaceChoices(mergeChoices(choices.value, fix));

function DoubtNotice({ doubt, children }: { doubt: Doubt; children: ComponentChildren }) {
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
      {children}
    </>
  );
  return (
    <Notice kind="warning" actions={actions} onDismiss={() => apply({ ignore: [doubt.id] })}>
      {doubt.message}
    </Notice>
  );
}

/** The first doubt that is not dismissed, and the others on request. */
export function Doubts({ doubts }: { doubts: Doubt[] }) {
  const [all, setAll] = useState(false);
  const open = doubts.filter(({ id }) => !choices.value.ignore?.includes(id));
  return (all ? open : open.slice(0, 1)).map((doubt) => (
    <DoubtNotice key={doubt.id} doubt={doubt}>
      {open.length > 1 && doubt === open[0] && (
        <Button kind="link" onClick={() => setAll(!all)}>
          {all ? l10n.t('Hide the others') : l10n.t('{0} more to check', open.length - 1)}
        </Button>
      )}
    </DoubtNotice>
  ));
}
