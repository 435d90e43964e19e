/** Counts doubles from the start of the heap. */
type At = number;
type Triangle = [at: At, size: number];
type Block = [at: At, stride: number, count: number, size: number];

/** See assembly/ for what each does. */
export interface Kernels {
  addScaled(target: At, factor: number, source: At, length: number): void;
  blend(target: At, keep: number, source: At, add: number, length: number): void;
  gatherRow(out: At, size: number, row: At, indices: At): void;
  lastAbove(values: At, end: number, floor: number): number;

  addOuter(...args: [...Triangle, vector: At, scale: number]): void;
  amplifyLeading(...args: [...Triangle, vector: At, steps: number, scratch: At]): number;
  discard(...args: [...Triangle, slot: number]): void;
  divideByDiagonal(...args: [...Triangle, values: At]): void;
  eliminate(...args: [...Triangle, slot: number, row: At]): number;
  extract(...args: [...Triangle, source: At, slots: At]): void;
  gather(...args: [...Triangle, matrix: At, width: number, indices: At]): void;
  largestDiagonal(...args: [...Triangle, floor: number]): number;
  readRow(...args: [...Triangle, slot: number, out: At]): void;
  somePairGains(...args: [...Triangle, gain: number, scratch: At]): boolean;
  sweep(...args: [...Triangle, slot: number, row: At]): void;

  allowForSpares(
    ...args: [...Triangle, reaches: At, rounding: number, huge: number, costs: At, vifs: At, scratch: At]
  ): void;
  bestBranch(...args: [...Triangle, gap: number, costs: At, vifs: At, pressures: At, growths: At, merits: At]): number;
  dropCosts(...args: [...Triangle, costs: At, vifs: At]): void;
  listBlocked(...args: [...Triangle, pressures: At, list: At]): number;
  spareGains(...args: [...Triangle, reaches: At, rounding: number]): number;

  copyRows(...args: [...Block, from: At, fromStride: number]): void;
  discardFromRows(...args: [...Block, slot: number]): void;
  extendCholesky(...args: [...Block, slot: number, row: At, diagonal: At]): void;
  leastResiduals(...args: [...Block, cap: number, floor: number, out: At, scratch: At]): void;
  regress(...args: [...Block, slot: number, row: At, pivot: number]): void;
  regressWhitened(...args: [...Block, slot: number, row: At, pivot: number, scratch: At]): number;
  sumSquares(...args: [...Block, out: At]): void;

  growths(loadings: At, size: number, largest: number, out: At): void;
  press(
    size: number,
    squares: At,
    diagonal: At,
    growths: At,
    allowedNow: number,
    shift: number,
    least: number,
    pressures: At,
  ): void;
}
