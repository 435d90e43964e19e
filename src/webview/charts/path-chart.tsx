import * as l10n from '@vscode/l10n';
import type { ComponentChildren } from 'preact';
import { byImportance, drawError, drawPath, inView, type PathData, standardised } from '../../charts/path';
import { fixed2, measure } from '../../report/format';
import type { Path } from '../../stats/types';
import { DataTable } from '../ui/data-table';
import { Note } from '../ui/notice';
import { Plot, type Position } from './plot';

const MOST_TABLE_COLUMNS = 30;

const PathTable = ({ path, columns }: { path: Path; columns: number[] }) => (
  <DataTable
    label={l10n.t('The path at each λ')}
    rows={[...path.lambdas.keys()]}
    pageSize={25}
    columns={[
      { title: 'λ', cell: (step) => measure(path.lambdas[step]) },
      { title: l10n.t('df'), value: (step) => path.df[step], format: fixed2 },
      { title: l10n.t('GCV'), value: (step) => path.gcv[step], format: measure },
      path.cv && { title: l10n.t('CV error'), value: (step) => path.cv?.error[step], format: measure },
      path.cv && { title: l10n.t('Standard error'), value: (step) => path.cv?.se[step], format: measure },
      ...columns.map((column) => ({
        title: path.names[column],
        value: (step: number) => standardised(path, step, column),
        format: measure,
      })),
    ]}
  />
);

type PathProps = PathData & { onDrag?(lambda: number): void; children?: ComponentChildren };

function dragging({ path, onDrag }: PathProps) {
  if (!onDrag) return {};
  const { lambdas } = inView(path);
  function onPointer({ x }: Position, event: PointerEvent) {
    const canvas = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown' && event.button === 0) canvas.setPointerCapture(event.pointerId);
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    onDrag?.(Number(Math.min(Math.max(x, Math.min(...lambdas)), Math.max(...lambdas)).toPrecision(3)));
  }
  return { onPointer, canvas: { class: 'draggable' } };
}

export const PathChart = (props: PathProps) => (
  <Plot
    name={`${props.path.method}-path`}
    label={l10n.t('Coefficients along the path')}
    caption={
      props.onDrag
        ? l10n.t('Drag across the chart to move λ. The largest coefficients are named.')
        : l10n.t('Coefficients that swing as λ grows are the unstable ones.')
    }
    height={300}
    draw={drawPath}
    data={{ path: props.path, lambda: props.lambda }}
    table={() => <PathTable path={props.path} columns={byImportance(props.path).slice(0, MOST_TABLE_COLUMNS)} />}
    {...dragging(props)}
  >
    {props.children}
  </Plot>
);

export const PathErrorChart = (props: PathProps) => (
  <Plot
    name={`${props.path.method}-error`}
    label={l10n.t('Estimated prediction error along the path')}
    caption={
      props.path.cv
        ? l10n.t('Held-out error over {0} folds, with one standard error on each side.', props.path.cv.folds)
        : l10n.t('Generalised cross-validation (GCV) estimates the error on new rows.')
    }
    height={190}
    draw={drawError}
    data={{ path: props.path, lambda: props.lambda }}
    table={() => <PathTable path={props.path} columns={[]} />}
    {...dragging(props)}
  >
    {props.path.best.lambda === props.path.lambdas.at(-1) && (
      <Note>{l10n.t('The error is least at the end of the path, so a smaller λ may do better.')}</Note>
    )}
  </Plot>
);
