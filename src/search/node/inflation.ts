import type { Heap } from './heap';
import { Rows } from './rows';

/** The VIFs and GVIFs of a node's forced terms, and what each candidate would do to them. */
export class Inflation {
  /** A row for each forced number whose VIF could still reach the limit. */
  private readonly numbers: Rows;
  /** A row for each level of the forced factors of which that is true. */
  private readonly levels: Rows;
  /** For each forced factor: its number of rows, and how many times its GVIF may still grow. */
  private factors: { count: number; room: number }[] = [];
  /** Whether the last factor is still being forced, level by level. */
  private open = false;

  constructor(
    private readonly heap: Heap,
    private readonly cap: number,
    private readonly hasFactors: boolean,
  ) {
    this.numbers = new Rows(heap);
    this.levels = new Rows(heap);
  }

  start(size: number): void {
    this.numbers.allocate(size, size);
    if (!this.hasFactors) return;
    this.levels.allocate(size, size);
    this.factors = [];
    this.open = false;
  }

  copy(source: Inflation, size: number): void {
    this.numbers.copy(source.numbers, size);
    if (!this.hasFactors) return;
    this.levels.copy(source.levels, size);
    this.factors = source.factors.map((factor) => ({ ...factor }));
    this.open = false;
  }

  discard(size: number, slot: number): void {
    this.numbers.discard(size, slot);
    if (this.hasFactors) this.levels.discard(size, slot);
  }

  /** Follows the elimination of a number's slot. */
  forceNumber(size: number, slot: number, pivot: number): void {
    this.regress(size, slot, pivot);
    this.numbers.count++;
  }

  /** Follows the elimination of a slot of a factor; `last` is true for its last one. */
  forceLevel(size: number, slot: number, pivot: number, last: boolean): void {
    const { heap, levels, factors } = this;
    this.regress(size, slot, pivot);
    if (!this.open) factors.push({ count: 0, room: 1 });
    const factor = factors[factors.length - 1];
    factor.count++;
    factor.room *= pivot * this.cap;
    // The rows of a Cholesky factor are whitened as they stand.
    const row = levels.at + levels.count++ * levels.stride;
    for (let other = 1; other < size - 1; other++)
      heap.values[row + other] = heap.values[heap.row + other] / Math.sqrt(pivot);
    this.open = !last;
  }

  /** Follows the elimination of a slot whose own VIF can never reach the limit. */
  regress(size: number, slot: number, pivot: number): void {
    const { kernels, row, scratch } = this.heap;
    const { stride } = this.levels;
    this.numbers.regress(size, slot, pivot);
    let at = this.levels.at;
    for (let index = 0; index < this.factors.length; index++) {
      const factor = this.factors[index];
      if (this.open && index === this.factors.length - 1) kernels.discardFromRows(at, stride, factor.count, size, slot);
      else factor.room /= kernels.regressWhitened(at, stride, factor.count, size, slot, row, pivot, scratch);
      at += factor.count * stride;
    }
  }

  holds(): boolean {
    const { at, stride, count } = this.numbers;
    for (let row = 0; row < count; row++) if (this.heap.values[at + row * stride] > this.cap) return false;
    for (let index = 0; index < this.factors.length; index++) if (this.factors[index].room < 1) return false;
    return true;
  }

  /** For each slot, the least residual variance, from `floor` up, at which adding it keeps the forced terms in the limit. */
  leastResiduals(size: number, floor: number, out: number): void {
    const { kernels, values, row } = this.heap;
    const { numbers, levels } = this;
    kernels.leastResiduals(numbers.at, numbers.stride, numbers.count, size, this.cap, floor, out, row);
    let at = levels.at;
    for (let index = 0; index < this.factors.length; index++) {
      const { count, room } = this.factors[index];
      kernels.sumSquares(at, levels.stride, count, size, row);
      const weight = 1 / Math.max(room - 1, 1e-100);
      for (let slot = 1; slot < size; slot++)
        values[out + slot] = Math.max(values[out + slot], values[row + slot] * weight);
      at += count * levels.stride;
    }
  }
}
