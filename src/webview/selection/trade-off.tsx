import * as l10n from '@vscode/l10n';
import { useMemo } from 'preact/hooks';
import { drawTradeOff, feasiblePoints, limitName, limitTitle } from '../../charts/trade-off';
import { describeLimits, rSquared } from '../../report/format';
import type { TradeOffPoint } from '../../search/types';
import type { Limits } from '../../stats/types';
import { Plot } from '../charts/plot';
import type { Analysis } from '../state/analysis';
import { useAnswer } from '../state/answers';
import { limits, setLimit, setView, view } from '../state/view';
import { Answered, Running } from '../ui/answered';
import { Button } from '../ui/button';
import { DataTable } from '../ui/data-table';
import { Select } from '../ui/fields';
import { Note } from '../ui/notice';
import { Status, scoreColumns } from './score-columns';

function TradeOffCurve({ all, vary }: { all: TradeOffPoint[]; vary: keyof Limits }) {
  const points = useMemo(() => feasiblePoints(all), [all]);
  const current = limits.value[vary];
  const taken = points.find(({ limit }) => limit === current);
  function take({ limit }: TradeOffPoint) {
    setLimit(vary, limit);
    setView({ inUse: 'best' });
  }
  const table = () => (
    <DataTable
      label={l10n.t('The best R² at each limit')}
      unsorted
      rows={points}
      rowClass={(point) => (point === taken ? 'chosen' : undefined)}
      columns={[
        {
          title: limitTitle(vary),
          cell: (point) => (
            <Button kind="link" onClick={() => take(point)}>
              {limitName(point.limit)}
            </Button>
          ),
        },
        ...scoreColumns<TradeOffPoint>((point) => point.selection),
        { title: l10n.t('Status'), cell: ({ selection }) => <Status status={selection.status} /> },
      ]}
    />
  );
  return (
    <Plot
      name="trade-off"
      label={l10n.t('The best R² at each limit')}
      caption={l10n.t('Click a point to take its subset. Hollow points are not proved.')}
      height={220}
      draw={drawTradeOff}
      data={{ points, vary, current }}
      table={table}
      onPick={({ x }) => points[x] && take(points[x])}
    >
      {taken && (
        <Note>
          {describeLimits(limits.value)} ·{' '}
          {l10n.t('R² {0}; columns: {1}', rSquared(taken.selection.r2), taken.selection.selected.length)}
        </Note>
      )}
    </Plot>
  );
}

export function TradeOff({ options }: Analysis) {
  const { vary } = view.value;
  // The limit that varies is left out of the question, so that taking a point does not trace the curve again.
  const curve = useAnswer('tradeOff', { ...options, [vary]: Infinity, vary });
  return (
    <>
      <Select<keyof Limits>
        label={l10n.t('Limit to vary')}
        value={vary}
        options={[
          ['maxVif', 'VIF'],
          ['maxCond', l10n.t('Condition number')],
        ]}
        onChange={(vary) => setView({ vary })}
      />
      <Running result={curve} label={l10n.t('Searching at each limit…')} />
      <Answered result={curve} height={244}>
        {(points, asked) => <TradeOffCurve all={points} vary={asked.vary} />}
      </Answered>
    </>
  );
}
