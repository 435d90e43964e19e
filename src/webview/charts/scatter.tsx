import * as l10n from '@vscode/l10n';
import { drawPoints, type Points } from '../../charts/points';
import { count, measure } from '../../report/format';
import { latestReport } from '../state/answers';
import { DataTable } from '../ui/data-table';
import { Plot } from './plot';

function describeSample(points: number) {
  const rows = latestReport.value?.report.table.rowsUsed ?? points;
  return points < rows ? l10n.t('{0} of the {1} rows, evenly sampled', count(points), count(rows)) : '';
}

export const Scatter = ({
  name,
  label,
  caption = label,
  ...points
}: Points & { name: string; label: string; caption?: string }) => (
  <Plot
    name={name}
    label={label}
    caption={[caption, describeSample(points.x.length)].filter(Boolean).join(' · ')}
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
