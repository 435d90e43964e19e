import * as l10n from '@vscode/l10n';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { MOST_LEVELS, withoutLevels } from '../../charts/without-levels';
import { HeatMap } from '../charts/heat-map';
import { Scatter } from '../charts/scatter';
import { useAnswer } from '../state/answers';
import { setView, view } from '../state/view';
import { Answered } from '../ui/answered';
import { IconButton } from '../ui/button';
import { Card } from '../ui/card';
import { ColumnName } from '../ui/columns';
import { Check } from '../ui/fields';

function PairScatter({ pair, justPicked }: { pair: { x: string; y: string }; justPicked: boolean }) {
  const points = useAnswer('scatter', pair);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (justPicked) box.current?.scrollIntoView({ block: 'nearest' });
  }, [justPicked]);
  return (
    <div class="inset" ref={box}>
      <div class="card-head">
        <h3>
          <ColumnName name={pair.y} /> · <ColumnName name={pair.x} />
        </h3>
        <IconButton
          icon="close"
          label={l10n.t('Close the scatter plot')}
          onClick={() => setView({ pair: undefined })}
        />
      </div>
      <Answered result={points} height={254}>
        {({ x, y }, names) => (
          <Scatter
            name="scatter"
            label={l10n.t('{0} against {1}', names.y, names.x)}
            caption=""
            {...{ x, y, xTitle: names.x, yTitle: names.y }}
          />
        )}
      </Answered>
    </div>
  );
}

export function CorrelationCard() {
  const correlations = useAnswer('correlations', null);
  const all = correlations.value;
  const numeric = useMemo(() => all && withoutLevels(all), [all]);
  const levelCount = all && numeric && numeric.names.length > 1 ? all.names.length - numeric.names.length : 0;
  const { pair, showLevels = levelCount <= MOST_LEVELS } = view.value;
  const levels = (
    <Check label={l10n.t('Factor levels')} value={showLevels} onChange={(showLevels) => setView({ showLevels })} />
  );
  const restoredPair = useRef(pair);
  const exists = (name: string) => correlations.value?.names.includes(name);
  return (
    <Card id="correlations" title={l10n.t('Correlations')} aside={levelCount > 0 && levels}>
      <Answered result={correlations} height={420}>
        {(value) => (
          <HeatMap
            correlations={levelCount > 0 && !showLevels && numeric ? numeric : value}
            onPick={(picked) => setView({ pair: picked })}
          />
        )}
      </Answered>
      {pair && exists(pair.x) && exists(pair.y) && (
        <PairScatter pair={pair} justPicked={pair !== restoredPair.current} />
      )}
    </Card>
  );
}
