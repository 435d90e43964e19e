import * as l10n from '@vscode/l10n';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Bars, drawBars, heightOfBars } from '../../charts/vif-bars';
import { count } from '../../report/format';
import { revealColumn } from '../state/answers';
import { Note } from '../ui/notice';
import { ShowMore } from '../ui/show-more';
import { Plot } from './plot';

const FIRST_BARS = 20;
const MOST_BARS = 100;

export function VifBars({ bars, limit, caption, table }: Bars & { caption: string; table(): ComponentChildren }) {
  const [most, setMost] = useState(FIRST_BARS);
  const shown = Math.min(most, bars.length);
  return (
    <Plot
      name="vif"
      label={l10n.t('VIF of each column against the limit')}
      caption={caption}
      imageNote={caption}
      height={heightOfBars(shown)}
      draw={drawBars}
      data={{ bars, limit, most }}
      table={table}
      onPick={({ y }) => bars[y] && y < shown && revealColumn(bars[y].name)}
    >
      {most < MOST_BARS ? (
        <ShowMore shown={shown} of={bars.length} onClick={() => setMost(MOST_BARS)} />
      ) : (
        shown < bars.length && <Note>{l10n.t('The highest {0} of {1}.', shown, count(bars.length))}</Note>
      )}
    </Plot>
  );
}
