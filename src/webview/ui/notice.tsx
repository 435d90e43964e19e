import * as l10n from '@vscode/l10n';
import type { ComponentChildren } from 'preact';
import { joinSentences } from '../../report/wording';
import { IconButton } from './button';
import { Icon } from './icon';

interface NoticeProps {
  kind: 'info' | 'warning' | 'error';
  actions?: ComponentChildren;
  onDismiss?(): unknown;
  children: ComponentChildren;
}

export const Notice = ({ kind, actions, onDismiss, children }: NoticeProps) => (
  <div class={`notice ${kind}`} role={kind === 'error' ? 'alert' : undefined}>
    <Icon name={kind} />
    <div>
      <p>{children}</p>
      {actions && <div class="actions">{actions}</div>}
    </div>
    {onDismiss && <IconButton icon="close" label={l10n.t('Dismiss')} onClick={onDismiss} />}
  </div>
);

export const Note = ({ children }: { children: ComponentChildren }) => <p class="note">{children}</p>;

/** A note of several sentences. Those that are false are left out. */
export const Sentences = ({ of }: { of: (string | false)[] }) => <Note>{joinSentences(...of)}</Note>;

/** A row of headline figures. */
export const Figures = ({ items }: { items: { label: string; value: string; over?: boolean; detail?: string }[] }) => (
  <dl class="figures">
    {items.map(({ label, value, over, detail }) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd class="figure">
          {value} {over && <Icon name="warning" />}
        </dd>
        {detail && <dd class="note">{detail}</dd>}
      </div>
    ))}
  </dl>
);
