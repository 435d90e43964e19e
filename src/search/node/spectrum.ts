import type { Meter } from '../meter';
import { even, type Heap } from './heap';
import { Rows } from './rows';

/** The shift is renewed once it lags this far behind the least eigenvalue that the limit allows. */
const STALE = 1.02;
/** Products with the correlations for each round of sharpening, and rounds when there is no vector to start from. */
const STEPS = 6;
const COLD_ROUNDS = 4;

/**
 * The condition number of a node's forced columns, and of them with each candidate, without an eigenproblem.
 * Rayleigh quotients bound the largest eigenvalue from below and the least from above, so what this rejects is truly
 * infeasible. The quotients for the least come from a factor of the correlations less `shift` on the diagonal, and
 * are sharp when the shift is the least eigenvalue that the limit allows.
 */
export class Spectrum {
  /** For each forced column, a row of the Cholesky factor and a row of each slot's coefficient on it. */
  private readonly factor: Rows;
  private readonly coefficients: Rows;
  /** For each slot: what the factor leaves of its diagonal, and its correlation with `leading`. */
  private diagonal = 0;
  private loadings = 0;
  /** The leading eigenvector, nearly, over the forced columns. */
  private leading = 0;
  private shift = 0;
  /** No more than the largest eigenvalue, and no less than the least. */
  largest = 1;
  private least = 1;

  constructor(
    private readonly heap: Heap,
    private readonly maxCond: number,
  ) {
    this.factor = new Rows(heap);
    this.coefficients = new Rows(heap);
  }

  /** Takes room only: `renew` fills it, and gives the forced columns slots too while it does. */
  start(forcedCount: number, size: number): void {
    const total = forcedCount + size;
    this.diagonal = this.heap.take(even(total));
    this.loadings = this.heap.take(even(total));
    this.leading = this.heap.take(even(total));
    this.factor.allocate(total, total);
    this.coefficients.allocate(total, total);
    this.largest = this.least = 1;
  }

  copy(source: Spectrum, size: number): void {
    const { heap } = this;
    const { count } = source.factor;
    this.start(count, size);
    heap.copy(source.diagonal, this.diagonal, size);
    heap.copy(source.loadings, this.loadings, size);
    heap.copy(source.leading, this.leading, count);
    this.factor.fill(source.factor, size);
    this.coefficients.fill(source.coefficients, size);
    this.shift = source.shift;
    this.largest = source.largest;
    this.least = source.least;
  }

  get stale(): boolean {
    return this.largest > this.shift * this.maxCond * STALE;
  }

  discard(size: number, slot: number): void {
    const { values } = this.heap;
    this.factor.discard(size, slot);
    this.coefficients.discard(size, slot);
    values[this.diagonal + slot] = values[this.diagonal + size - 1];
    values[this.loadings + slot] = values[this.loadings + size - 1];
  }

  /** False if that is found to break the limit. */
  force(columns: Int32Array, size: number, slot: number): boolean {
    const { heap, coefficients, leading, loadings } = this;
    const { kernels, values, scratch } = heap;
    const { count } = coefficients;
    kernels.sumSquares(coefficients.at + slot, coefficients.stride, count, 1, scratch);
    this.least = Math.min(this.least, this.shift + values[this.diagonal + slot] / (1 + values[scratch]));
    kernels.growths(loadings + slot, 1, this.largest, scratch);
    this.largest *= values[scratch];
    if (this.largest > this.maxCond * this.least) return false;

    const length = Math.sqrt((this.largest - 1) ** 2 + values[loadings + slot] ** 2);
    const own = length > 0 ? values[loadings + slot] / length : 1;
    const kept = length > 0 ? (this.largest - 1) / length : 0;
    kernels.blend(leading, kept, leading, 0, count);
    values[leading + count] = own;
    heap.indices.set(columns);
    heap.gatherRow(size, slot);
    kernels.blend(loadings, kept, heap.row, own, size);
    values[loadings + slot] = values[loadings + size - 1];
    return this.extend(size, slot);
  }

  /** Moves a slot, whose correlations are in the heap's `row`, into the factor. False if that is then not definite. */
  private extend(size: number, slot: number): boolean {
    const { heap, factor, coefficients, diagonal } = this;
    const pivot = heap.values[diagonal + slot];
    if (pivot <= 0) return false;
    heap.kernels.extendCholesky(factor.at, factor.stride, factor.count++, size, slot, heap.row, diagonal);
    coefficients.regress(size, slot, pivot);
    coefficients.count++;
    return true;
  }

  /** Sharpens the largest eigenvalue, and builds the factor for the shift that it sets. False if that fails the limit. */
  renew(forced: Int32Array, count: number, columns: Int32Array, size: number, meter: Meter): boolean {
    const { heap, coefficients, loadings } = this;
    const { kernels, values, indices } = heap;
    this.sharpen(forced, count);
    this.shift = this.largest / this.maxCond;
    this.factor.count = coefficients.count = 0;
    values.fill(1 - this.shift, this.diagonal, this.diagonal + size + count);
    values.fill(0, loadings, loadings + size);
    indices.set(columns);
    for (let index = 0; index < count; index++) indices[size + index] = forced[index];
    for (let index = count - 1; index >= 0; index--) {
      const slot = size + index;
      heap.gatherRow(slot + 1, slot);
      kernels.addScaled(loadings, values[this.leading + index], heap.row, size);
      if (!this.extend(slot + 1, slot)) return false;
      meter.tick(3 * slot * coefficients.count + 200);
    }
    // A diagonal entry of the inverse is a Rayleigh quotient too.
    for (let row = 0; row < count; row++) {
      this.least = Math.min(this.least, this.shift + 1 / values[coefficients.at + row * coefficients.stride]);
    }
    return true;
  }

  /** Brings `leading` nearer to the leading eigenvector of the forced columns, and `largest` to its quotient. */
  private sharpen(forced: Int32Array, count: number): void {
    const { heap, leading } = this;
    const cold = this.factor.count < count;
    heap.gather(heap.top, forced, count);
    for (let index = 0; cold && index < count; index++) heap.values[leading + index] = Math.cos(index);
    for (let round = cold ? COLD_ROUNDS : 1; round > 0; round--) {
      this.largest = Math.max(1, heap.kernels.amplifyLeading(heap.top, count, leading, STEPS, heap.scratch));
    }
  }

  /** For each slot, how many times larger the largest eigenvalue would be with it. The next kernel may overwrite them. */
  growths(size: number): number {
    this.heap.kernels.growths(this.loadings, size, this.largest, this.heap.scratch);
    return this.heap.scratch;
  }

  /** Raises each slot's pressure to the share of the limit that adding it would reach. */
  press(size: number, pressures: number): void {
    const { coefficients, diagonal, shift, least } = this;
    const { kernels, row: squares } = this.heap;
    kernels.sumSquares(coefficients.at, coefficients.stride, coefficients.count, size, squares);
    kernels.press(size, squares, diagonal, this.growths(size), this.largest / this.maxCond, shift, least, pressures);
  }
}
