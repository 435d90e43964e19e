import { even, type Heap } from './heap';

/** A block of rows with an entry for each slot of a node. */
export class Rows {
  at = 0;
  stride = 0;
  count = 0;

  constructor(private readonly heap: Heap) {}

  /** Takes room for up to `most` rows, and starts with none. */
  allocate(most: number, size: number): void {
    this.count = 0;
    this.stride = even(size);
    this.at = this.heap.take(most * this.stride);
  }

  fill(source: Rows, size: number): void {
    this.count = source.count;
    this.heap.kernels.copyRows(this.at, this.stride, this.count, size, source.at, source.stride);
  }

  /** Leaves room for one more row for each slot. */
  copy(source: Rows, size: number): void {
    this.allocate(source.count + size, size);
    this.fill(source, size);
  }

  discard(size: number, slot: number): void {
    this.heap.kernels.discardFromRows(this.at, this.stride, this.count, size, slot);
  }

  /** Follows the elimination of a slot. The slot's own row is written, and kept once `count` is raised. */
  regress(size: number, slot: number, pivot: number): void {
    this.heap.kernels.regress(this.at, this.stride, this.count, size, slot, this.heap.row, pivot);
  }
}
