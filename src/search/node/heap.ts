import { loadKernels } from '../../numeric/kernels';
import bytes from '../kernels.wasm';
import type { Kernels } from './kernels';

export const even = (length: number) => (length + 1) & ~1;
export const rowStart = (row: number) => ((row + 1) * (row + 1)) >> 1;
export const triangleLength = (size: number) => rowStart(even(size));
/** Some kernels work on eight slots at a time. */
export const rowLength = (size: number) => even(size + 8);

const reserve = loadKernels<Kernels>(bytes);

/**
 * A thread's working memory, used as a stack, and the kernels that work on it. Addresses count doubles.
 * A new heap takes over the memory of the one before, with whatever that held.
 */
export class Heap {
  readonly kernels: Kernels;
  readonly values: Float64Array;
  /** Where kernels leave a pivot's row. */
  readonly row: number;
  /** Room for two more rows. */
  readonly scratch: number;
  /** For each slot of the node last assessed: what dropping it would cost, and its VIF. */
  readonly costs: number;
  readonly vifs: number;
  /** Room for a list of columns or slots, and its address. */
  readonly indices: Int32Array;
  readonly list: number;
  /** Where the stack starts. */
  readonly floor: number;
  /** The first free address. */
  top: number;
  private readonly gram: number;

  /** `gram` is the square matrix of correlations. */
  constructor(
    private readonly width: number,
    length: number,
    gram: Float64Array = new Float64Array(),
  ) {
    const row = rowLength(width);
    const { kernels, buffer, at } = reserve({ heap: 8 * (length + 7 * row + gram.length) });
    this.kernels = kernels;
    this.values = new Float64Array(buffer);
    this.top = at.heap / 8;
    this.row = this.take(row);
    this.scratch = this.take(2 * row);
    this.costs = this.take(row);
    this.vifs = this.take(row);
    this.list = this.take(row);
    this.indices = new Int32Array(buffer, 8 * this.list, width);
    this.gram = this.take(even(gram.length));
    this.values.set(gram, this.gram);
    this.floor = this.top;
  }

  take(length: number): number {
    this.top += length;
    return this.top - length;
  }

  diagonal(at: number, slot: number): number {
    return this.values[at + rowStart(slot) + slot];
  }

  copy(from: number, to: number, length: number): void {
    this.values.copyWithin(to, from, from + length);
  }

  /** Writes a triangle of the correlations of some columns. */
  gather(at: number, columns: Int32Array, size: number): void {
    this.indices.set(columns);
    this.kernels.gather(at, size, this.gram, this.width, this.list);
  }

  /** Fills `row` with the correlations of one of the first `size` columns in `indices` with each of them. */
  gatherRow(size: number, slot: number): void {
    this.kernels.gatherRow(this.row, size, this.gram + this.indices[slot] * this.width, this.list);
  }

  shiftDiagonal(at: number, size: number, shift: number): void {
    for (let slot = 0; slot < size; slot++) this.values[at + rowStart(slot) + slot] -= shift;
  }
}
