import * as l10n from '@vscode/l10n';
import { brief, roundedUp, shortened } from '../../report/format';
import { joinSentences } from '../../report/wording';
import type { Conflict, SelectOptions } from '../../search/types';
import { choices, choose } from '../state/host';
import { toggled } from '../state/lists';
import { setLimit } from '../state/view';
import { Button } from '../ui/button';
import { RemovableChips } from '../ui/columns';
import { BareSelect, type Options } from '../ui/fields';
import { Notice } from '../ui/notice';
import { brokenLimits, describeConflict, noSubset } from './wording';

export const setPinned = (name: string, pinned: boolean) => choose({ keep: toggled(choices.value.keep, name, pinned) });

export function Pins({ termNames }: { termNames: string[] }) {
  const pinned = (choices.value.keep ?? []).filter((name) => termNames.includes(name));
  const others: Options<string | undefined> = termNames
    .filter((name) => !pinned.includes(name))
    .map((name) => [name, shortened(name, 60)]);
  return (
    <div class="chips pins">
      <RemovableChips items={pinned} onRemove={(name) => setPinned(name, false)} />
      <BareSelect
        label={l10n.t('Always keep a column')}
        value={undefined}
        options={[[undefined, l10n.t('Pin a column…')], ...others]}
        onChange={(name) => name !== undefined && setPinned(name, true)}
      />
    </div>
  );
}

const MOST_UNPIN_BUTTONS = 4;
/** Past this, the columns are as good as exactly dependent, and a limit that admits them is no remedy. */
const LOOSEST_OFFERED = 1e6;

export function PinConflict({ conflict, options }: { conflict?: Conflict; options: SelectOptions }) {
  if (!conflict) return <Notice kind="warning">{noSubset()}</Notice>;
  const raise = brokenLimits(conflict, options).map((name) => {
    const limit = roundedUp(conflict.needs[name], conflict.needs[name] < 100 ? 2 : 0);
    if (limit > LOOSEST_OFFERED) return null;
    return (
      <Button key={name} onClick={() => setLimit(name, limit)}>
        {name === 'maxVif'
          ? l10n.t('Raise the VIF limit to {0}', brief(limit))
          : l10n.t('Raise the condition number limit to {0}', brief(limit))}
      </Button>
    );
  });
  const unpin = conflict.columns.slice(0, MOST_UNPIN_BUTTONS).map((name) => (
    <Button key={name} onClick={() => setPinned(name, false)}>
      {l10n.t('Unpin {0}', name)}
    </Button>
  ));
  return (
    <Notice kind="warning" actions={[raise, unpin]}>
      {joinSentences(l10n.t('The kept columns break the limit by themselves.'), describeConflict(conflict, options))}
    </Notice>
  );
}
