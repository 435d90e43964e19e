import * as l10n from '@vscode/l10n';
import type { Chart } from 'chart.js';
import type { CanvasHTMLAttributes, ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { applyTheme, createChart, framed } from '../../charts/chart';
import type { Drawing, Kind } from '../../charts/drawing';
import type { Theme } from '../../charts/theme';
import { host } from '../state/host';
import { IconButton } from '../ui/button';
import { theme } from './theme';

const LONGEST_WAIT_MS = 300;

function saveImage(name: string, chart: Chart, note?: string) {
  chart.options.devicePixelRatio = Math.max(2, devicePixelRatio);
  chart.resize();
  const image = framed(chart, document.createElement('canvas'), theme.peek(), note);
  return host.saveImage(name, image.toDataURL('image/png').split(',')[1]);
}

/** On the chart's scales. */
export interface Position {
  x: number;
  y: number;
}

interface PlotProps<Data extends object, Type extends Kind> {
  /** Names the image file. */
  name: string;
  label: string;
  caption?: ComponentChildren;
  /** Printed under the saved image, where the chart cannot be read without it. */
  imageNote?: string;
  /** In pixels; or the chart is square, and this wide at most. */
  height: number | { square: number };
  /** Called again when any property of `data` is replaced. */
  draw(data: Data, theme: Theme): Drawing<Type>;
  data: Data;
  table(): ComponentChildren;
  /** For a press or a move. */
  onPointer?(position: Position, event: PointerEvent): void;
  /** For a click, at the nearest whole position. */
  onPick?(position: Position): void;
  /** After the chart's own buttons. */
  button?: ComponentChildren;
  canvas?: CanvasHTMLAttributes<HTMLCanvasElement>;
  children?: ComponentChildren;
}

/** A chart in the editor's theme, with its table and its image one click away. */
export function Plot<Data extends object, Type extends Kind>(props: PlotProps<Data, Type>) {
  const { name, label, height, draw, data, onPointer, onPick } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart | undefined>(undefined);
  const drawing = useRef<Drawing | undefined>(undefined);
  const [tabulated, setTabulated] = useState(false);

  function paint() {
    if (!canvas.current?.isConnected) return;
    applyTheme(theme.value);
    drawing.current = draw(data, theme.value) as unknown as Drawing;
    const { data: datasets, options } = drawing.current;
    if (chart.current) Object.assign(chart.current, { data: datasets, options }).update('none');
    else chart.current = createChart(canvas.current, () => drawing.current as Drawing);
  }
  // A chart below the fold waits until what is in view has been drawn.
  useLayoutEffect(() => {
    if ((canvas.current?.getBoundingClientRect().top ?? 0) < innerHeight) return paint();
    const waiting = requestIdleCallback(paint, { timeout: LONGEST_WAIT_MS });
    return () => cancelIdleCallback(waiting);
  }, [theme.value, ...Object.values(data)]);
  useEffect(() => () => chart.current?.destroy(), []);

  function positionOf({ offsetX, offsetY }: MouseEvent): Position {
    const { x, y } = chart.current?.scales ?? {};
    return { x: x?.getValueForPixel(offsetX) ?? -1, y: y?.getValueForPixel(offsetY) ?? -1 };
  }
  const point = (event: PointerEvent) => onPointer?.(positionOf(event), event);
  function pick(event: MouseEvent) {
    const { x, y } = positionOf(event);
    onPick?.({ x: Math.round(x), y: Math.round(y) });
  }

  return (
    <figure class="plot" data-chart={name}>
      <figcaption>
        <div class="note">{props.caption}</div>
        <IconButton
          icon="table"
          label={l10n.t('Show the table of: {0}', label)}
          pressed={tabulated}
          onClick={() => setTabulated(!tabulated)}
        />
        <IconButton
          icon="camera"
          label={l10n.t('Save as PNG: {0}', label)}
          onClick={() => chart.current && saveImage(name, chart.current, props.imageNote)}
        />
        {props.button}
      </figcaption>
      <div
        class={typeof height === 'number' ? 'canvas' : 'canvas square'}
        style={typeof height === 'number' ? { height: `${height}px` } : { width: `${height.square}px` }}
      >
        <canvas
          ref={canvas}
          role="img"
          aria-label={label}
          class={onPick && 'clickable'}
          onClick={pick}
          onPointerDown={point}
          onPointerMove={point}
          {...props.canvas}
        />
      </div>
      {props.children}
      {tabulated && props.table()}
    </figure>
  );
}
