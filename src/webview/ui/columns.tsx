import * as l10n from '@vscode/l10n';
import { useState } from 'preact/hooks';
import { interceptName } from '../../stats/types';
import { revealColumn } from '../state/answers';
import { Button, IconButton } from './button';
import { Icon } from './icon';

export const ColumnName = ({ name }: { name: string }) =>
  name === interceptName ? (
    <span>{l10n.t('(Intercept)')}</span>
  ) : (
    <button type="button" class="name" title={l10n.t('Show {0} in the file', name)} onClick={() => revealColumn(name)}>
      {name}
    </button>
  );

interface ChipsProps {
  label: string;
  names: string[];
  pinned?: string[];
  muted?: boolean;
  most?: number;
}

/** Column names that each reveal their column. A long list starts folded. */
export function Chips({ label, names, pinned, muted, most = 24 }: ChipsProps) {
  const [all, setAll] = useState(false);
  const shown = all || names.length <= most + 2 ? names : names.slice(0, most);
  return (
    <ul class={muted ? 'chips muted' : 'chips'} aria-label={label}>
      {shown.map((name) => (
        <li key={name} class="chip">
          {pinned?.includes(name) && <Icon name="pinned" />}
          <ColumnName name={name} />
        </li>
      ))}
      {shown.length < names.length && (
        <li>
          <Button kind="link" onClick={() => setAll(true)}>
            {l10n.t('{0} more', names.length - shown.length)}
          </Button>
        </li>
      )}
    </ul>
  );
}

export const RemovableChips = ({ items, onRemove }: { items: string[]; onRemove(item: string): unknown }) => (
  <>
    {items.map((item) => (
      <span key={item} class="chip">
        <span class="name">{item}</span>
        <IconButton icon="close" label={l10n.t('Remove {0}', item)} onClick={() => onRemove(item)} />
      </span>
    ))}
  </>
);
