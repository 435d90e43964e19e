import * as l10n from '@vscode/l10n';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { levelChoice } from '../../charts/without-levels';
import { fixed4 } from '../../report/format';
import type { Correlations } from '../../stats/types';
import { HeatMap } from '../charts/heat-map';
import { Scatter } from '../charts/scatter';
import { useAnswer } from '../state/answers';
import { setView, view } from '../state/view';
import { Answered } from '../ui/answered';
import { IconButton } from '../ui/button';
import { Card } from '../ui/card';
import { ColumnName } from '../ui/columns';
import { Check } from '../ui/fields';

interface PairProps {
  pair: { x: string; y: string };
  correlations: Correlations;
  /** The correlations are, and may arrive after the points. */
  stale: boolean;
  justPicked: boolean;
}

function PairScatter({ pair, correlations: { names, values }, stale, justPicked }: PairProps) {
  const points = useAnswer('scatter', pair);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (justPicked) box.current?.scrollIntoView({ block: 'nearest' });
  }, [justPicked, pair]);
  const heading = ({ x, y }: typeof pair) => (
    <>
      <h3>
        <ColumnName name={y} /> · <ColumnName name={x} />
      </h3>
      r = {fixed4(values[names.indexOf(y) * names.length + names.indexOf(x)])}
    </>
  );
  const close = (
    <IconButton icon="close" label={l10n.t('Close the scatter plot')} onClick={() => setView({ pair: undefined })} />
  );
  return (
    <div class="inset" ref={box}>
      <Answered<'scatter'> result={{ ...points, stale: stale || points.stale }} height={258}>
        {({ x, y }, asked) => (
          <Scatter
            name="scatter"
            label={l10n.t('{0} against {1}', asked.y, asked.x)}
            caption={heading(asked)}
            button={close}
            {...{ x, y, xTitle: asked.x, yTitle: asked.y }}
          />
        )}
      </Answered>
    </div>
  );
}

export function CorrelationCard() {
  const correlations = useAnswer('correlations', null);
  const all = correlations.value;
  const choice = useMemo(() => all && levelChoice(all), [all]);
  const { pair, showLevels = !choice?.startsHidden } = view.value;
  const levels = (
    <Check label={l10n.t('Factor levels')} value={showLevels} onChange={(showLevels) => setView({ showLevels })} />
  );
  const restoredPair = useRef(pair);
  return (
    <Card id="correlations" title={l10n.t('Correlations')} aside={choice?.canHide && levels}>
      <Answered result={correlations} height={420}>
        {(value) => (
          <HeatMap
            correlations={choice?.canHide && !showLevels ? choice.numeric : value}
            onPick={(picked) => setView({ pair: picked })}
          />
        )}
      </Answered>
      {pair && all?.names.includes(pair.x) && all.names.includes(pair.y) && (
        <PairScatter
          pair={pair}
          correlations={all}
          stale={correlations.stale}
          justPicked={pair !== restoredPair.current}
        />
      )}
    </Card>
  );
}
