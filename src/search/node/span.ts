import { DRIFT, ROUNDING, SINGULAR } from '../tolerances';
import { even, type Heap, rowStart, triangleLength } from './heap';

/**
 * The fit on a node's forced columns and all of its candidates, which bounds every subset of them.
 * The tableau is swept on a basis of the candidates. Their diagonal is −VIF; that of the others, the spares, is near 0.
 */
export class Span {
  at = 0;
  spares = 0;
  /** For each slot, how far the limits let its coefficient go. Only the spares' are used. */
  reaches = 0;
  private drift = 0;

  constructor(private readonly heap: Heap) {}

  allocate(size: number): void {
    this.at = this.heap.take(triangleLength(size));
    this.reaches = this.heap.take(even(size));
  }

  /** Starts from a tableau that has not been swept: `enter` must then be called until it returns false. */
  start(residuals: number, size: number): void {
    this.heap.copy(residuals, this.at, rowStart(size));
    this.spares = size - 1;
    this.drift = 0;
  }

  copy(source: Span, size: number): void {
    this.allocate(size);
    this.heap.copy(source.at, this.at, rowStart(size));
    if (source.spares > 0) this.heap.copy(source.reaches, this.reaches, size);
    this.spares = source.spares;
    this.drift = source.drift;
  }

  /** Copies the slots in the heap's list, which must take in the response and every spare. */
  extract(source: Span, size: number): void {
    const { kernels, list } = this.heap;
    this.allocate(size);
    kernels.extract(this.at, size, source.at, list);
    if (source.spares > 0) kernels.gatherRow(this.reaches, size, source.reaches, list);
    this.spares = source.spares;
    this.drift = source.drift;
  }

  isSpare(slot: number): boolean {
    return this.heap.diagonal(this.at, slot) > -0.5;
  }

  /** Brings the most independent spare into the basis, if any is independent. */
  enter(size: number): boolean {
    const slot = this.spares > 0 ? this.heap.kernels.largestDiagonal(this.at, size, SINGULAR) : 0;
    if (slot > 0) this.sweepIn(size, slot);
    return slot > 0;
  }

  private sweepIn(size: number, slot: number): void {
    this.drift = Math.max(this.drift, DRIFT / this.heap.diagonal(this.at, slot));
    this.heap.kernels.sweep(this.at, size, slot, this.heap.row);
    this.spares--;
  }

  drop(size: number, slot: number): void {
    const { kernels, values, row } = this.heap;
    values[this.reaches + slot] = values[this.reaches + size - 1];
    if (this.spares > 0 && this.isSpare(slot)) {
      kernels.discard(this.at, size, slot);
      this.spares--;
    } else {
      kernels.eliminate(this.at, size, slot, row);
      this.enter(size - 1);
    }
  }

  /** Keeps a slot in the fit for good. False if the forced columns already span it. */
  force(size: number, slot: number): boolean {
    const { kernels, values, row } = this.heap;
    values[this.reaches + slot] = values[this.reaches + size - 1];
    if (this.spares > 0 && this.isSpare(slot)) {
      const partner = this.partnerOf(size, slot);
      if (partner === 0) return false;
      kernels.sweep(this.at, size, partner, row);
      this.spares++;
      this.sweepIn(size, slot);
    }
    kernels.discard(this.at, size, slot);
    return true;
  }

  /** The member of the basis whose place a spare can take most accurately, or 0. */
  private partnerOf(size: number, spare: number): number {
    const { heap } = this;
    heap.kernels.readRow(this.at, size, spare, heap.row);
    let partner = 0;
    let best = 0;
    for (let slot = 1; slot < size; slot++) {
      const residual = this.isSpare(slot) ? 0 : heap.values[heap.row + slot] ** 2 / -heap.diagonal(this.at, slot);
      if (residual > best) {
        best = residual;
        partner = slot;
      }
    }
    return best + heap.diagonal(this.at, spare) > SINGULAR / size ? partner : 0;
  }

  /**
   * No feasible subset has a smaller residual. A spare that is not exactly dependent could still explain a little,
   * but only as far as the limits let its coefficient go, which is its reach.
   */
  bound(size: number): number {
    const { kernels, values } = this.heap;
    const unexplained = values[this.at] - this.drift;
    return this.spares > 0 ? unexplained - kernels.spareGains(this.at, size, this.reaches, ROUNDING) : unexplained;
  }

  /** Fills the heap's `costs` with at least how much dropping each slot would raise the bound, and its `vifs`. */
  assess(size: number): void {
    const { kernels, costs, vifs, scratch } = this.heap;
    kernels.dropCosts(this.at, size, costs, vifs);
    if (this.spares > 0)
      kernels.allowForSpares(this.at, size, this.reaches, ROUNDING, 1 / SINGULAR, costs, vifs, scratch);
  }
}
