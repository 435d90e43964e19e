import * as l10n from '@vscode/l10n';
import { useMemo, useState } from 'preact/hooks';
import { type Cell, drawHeatMap, heatImages, sideOfHeatMap } from '../../charts/heat-map';
import { strongestPairs } from '../../charts/strongest-pairs';
import { fixed4 } from '../../report/format';
import type { Correlations } from '../../stats/types';
import { Button } from '../ui/button';
import { DataTable } from '../ui/data-table';
import { Plot, type Position } from './plot';
import { theme } from './theme';

interface HeatMapProps {
  correlations: Correlations;
  onPick(pair: { x: string; y: string }): void;
}

const MOST_PAIRS = 1000;
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function PairTable({ correlations, onPick }: HeatMapProps) {
  const pairs = useMemo(() => strongestPairs(correlations, MOST_PAIRS), [correlations]);
  return (
    <DataTable
      label={l10n.t('The strongest correlations')}
      rows={pairs}
      pageSize={15}
      searchBy={({ x, y }) => `${x} ${y}`}
      columns={[
        {
          title: l10n.t('Pair, strongest first'),
          cell: ({ x, y }) => (
            <Button kind="link" onClick={() => onPick({ x, y })}>
              {l10n.t('{0} and {1}', y, x)}
            </Button>
          ),
        },
        { title: l10n.t('Correlation'), value: (pair) => pair.correlation, format: fixed4 },
      ]}
    />
  );
}

export function HeatMap({ correlations, onPick }: HeatMapProps) {
  const { names, values } = correlations;
  const images = useMemo(() => heatImages(correlations, theme.value), [correlations, theme.value]);
  const [pointed, setPointed] = useState<Cell>();
  const inside = (cell: Cell) => [cell.row, cell.column].every((index) => index >= 0 && index < names.length);
  const cursor = pointed && inside(pointed) ? pointed : undefined;
  const pick = ({ row, column }: Cell) =>
    row !== column && inside({ row, column }) && onPick({ x: names[column], y: names[row] });

  function onPointer({ x, y }: Position) {
    const cell = { row: Math.round(y), column: Math.round(x) };
    if (cell.row !== pointed?.row || cell.column !== pointed.column) setPointed(cell);
  }

  function onKeyDown(event: KeyboardEvent) {
    const move = MOVES[event.key];
    if (move) {
      const stride = event.shiftKey ? 10 : 1;
      const step = (from: number, by: number) => Math.min(names.length - 1, Math.max(0, from + by * stride));
      setPointed({ row: step(cursor?.row ?? 0, move[0]), column: step(cursor?.column ?? 0, move[1]) });
    } else if (cursor && (event.key === 'Enter' || event.key === ' ')) pick(cursor);
    else return;
    event.preventDefault();
  }

  return (
    <Plot
      name="correlations"
      label={l10n.t('Clustered heat map of correlations')}
      caption={l10n.t('Related columns are placed together.')}
      height={{ square: sideOfHeatMap(names.length) }}
      draw={drawHeatMap}
      data={{ correlations, images, cursor }}
      table={() => <PairTable correlations={correlations} onPick={onPick} />}
      onPointer={onPointer}
      onPick={({ x, y }) => pick({ row: y, column: x })}
      canvas={{
        role: 'application',
        tabIndex: 0,
        onKeyDown,
        onPointerLeave: () => setPointed(undefined),
      }}
    >
      <p class="note" aria-live="polite">
        {cursor
          ? l10n.t(
              '{0} and {1}: r = {2}',
              names[cursor.row],
              names[cursor.column],
              fixed4(values[cursor.row * names.length + cursor.column]),
            )
          : l10n.t('For a scatter plot, click a cell, or use the arrow keys and Enter.')}
      </p>
    </Plot>
  );
}
