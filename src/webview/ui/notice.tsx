import type { ComponentChildren } from 'preact';
import { Icon } from './icon';

interface NoticeProps {
  kind: 'info' | 'warning' | 'error';
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export const Notice = ({ kind, actions, children }: NoticeProps) => (
  <div class={`notice ${kind}`} role={kind === 'error' ? 'alert' : undefined}>
    <Icon name={kind} />
    <div>
      <p>{children}</p>
      {actions && <div class="actions">{actions}</div>}
    </div>
  </div>
);

export const Note = ({ children }: { children: ComponentChildren }) => <p class="note">{children}</p>;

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
