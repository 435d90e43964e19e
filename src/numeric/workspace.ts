import { loadKernels } from './kernels';
import bytes from './kernels.wasm';
import type { Matrix } from './matrix';

/**
 * Like `loadKernels`, for regions of floats that start as a copy of an array, or as that many zeros.
 * `scratch` more are left as they are, so that those never touched cost nothing.
 */
export function workspaceOf<Kernels>(module: Uint8Array<ArrayBuffer>) {
  const reserve = loadKernels<Kernels>(module);
  return <Region extends string>(contents: Record<Region, ArrayLike<number> | number>, scratch = 0) => {
    const sizes = { scratch: 8 * scratch } as Record<Region | 'scratch', number>;
    for (const region in contents) {
      const content = contents[region];
      sizes[region] = 8 * (typeof content === 'number' ? content : content.length);
    }
    const { kernels, buffer, at } = reserve(sizes);
    const view = (region: Region) => new Float64Array(buffer, at[region], sizes[region] / 8);
    for (const region in contents) {
      const content = contents[region];
      if (typeof content === 'number') view(region).fill(0);
      else view(region).set(content);
    }
    const matrix = (region: Region, rows: number, columns: number): Matrix => ({
      rows,
      columns,
      data: view(region).slice(),
    });
    return { kernels, at, view, matrix };
  };
}

type Shape = [matrix: number, rows: number, columns: number];

/** How many columns a kernel takes side by side. */
export const strip = 8;

/** V8 optimises a kernel only between calls, so the long jobs are called a step at a time. */
export const workspace = workspaceOf<{
  pivotedQr(...args: [...Shape, candidates: number, tolerances: number, order: number]): number;
  extendBasis(...args: [...Shape, least: number, weights: number]): number;
  inverseStrip(...args: [...Shape, first: number, result: number, strip: number]): void;
  crossStrip(
    a: number,
    aColumns: number,
    b: number,
    bColumns: number,
    rows: number,
    first: number,
    result: number,
    strip: number,
  ): void;
  bidiagonalStep(
    ...args: [k: number, ...Shape, diagonal: number, upper: number, across: number, along: number, scratch: number]
  ): void;
  reflectBack(...args: [...Shape, shift: number, target: number, count: number, isIdentity: boolean]): void;
  diagonalise(diagonal: number, upper: number, size: number, vectors: number): boolean;
}>(bytes);
