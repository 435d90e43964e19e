import * as l10n from '@vscode/l10n';
import type { ComponentChildren } from 'preact';
import { drawPoints, type Points } from '../../charts/points';
import { count, measure } from '../../report/format';
import { latestReport } from '../state/answers';
import { DataTable } from '../ui/data-table';
import { Plot } from './plot';

function Sampled({ points }: { points: number }) {
  const rows = latestReport.value?.report.table.rowsUsed ?? points;
  return points < rows ? <p>{l10n.t('{0} of the {1} rows, evenly sampled', count(points), count(rows))}</p> : null;
}

type ScatterProps = Points & { name: string; label: string; caption?: ComponentChildren; button?: ComponentChildren };

export const Scatter = ({ name, label, caption = label, button, ...points }: ScatterProps) => (
  <Plot
    name={name}
    label={label}
    caption={
      <>
        {caption}
        <Sampled points={points.x.length} />
      </>
    }
    button={button}
    height={230}
    draw={drawPoints}
    data={points}
    table={() => (
      <DataTable
        label={label}
        rows={[...points.x.keys()]}
        pageSize={20}
        columns={[
          { title: '#', cell: (row) => row + 1 },
          { title: points.xTitle, value: (row) => points.x[row], format: measure },
          { title: points.yTitle, value: (row) => points.y[row], format: measure },
        ]}
      />
    )}
  />
);
