import { rising } from '../../numeric/vector';
import type { Problem } from '../problem';
import { SINGULAR } from '../tolerances';
import { type Heap, rowLength, rowStart, triangleLength } from './heap';
import { Inflation } from './inflation';
import { Span } from './span';
import { Spectrum } from './spectrum';
import type { Workspace } from './workspace';

/** The subsets that hold every forced term and otherwise only candidates. */
export interface Subsets {
  forced: number[];
  /** More forced terms, whose VIFs cannot reach the limit whichever candidates join. */
  unwatched?: number[];
  candidates?: number[];
}

/** Some subsets, as tableaus. The response and the candidates' columns each have a slot, the same in every tableau. */
export class Node {
  /** The number of slots. */
  size = 0;
  readonly columns: Int32Array;
  /** A copy shares this list with its source, and only adds to it. */
  forced: Int32Array;
  /** For each forced term, whether its VIF is followed. Shared in the same way. */
  private watched: Uint8Array;
  forcedColumns = 0;
  forcedTerms = 0;
  /** For each slot, from `screen`: how much of the room under the limits adding it would take. Above 1, too much. */
  pressures = 0;
  /** Whether a term has been forced since `screen`. */
  grown = true;
  readonly span: Span;
  /** The tableau of what the forced columns leave unexplained. */
  residuals = 0;
  private hasSpan = false;
  private hasSpectrum = false;
  private readonly inflation?: Inflation;
  readonly spectrum?: Spectrum;
  private readonly problem: Problem;
  private readonly heap: Heap;
  private end = 0;

  constructor(readonly workspace: Workspace) {
    const { problem, heap } = workspace;
    this.problem = problem;
    this.heap = heap;
    this.columns = new Int32Array(problem.width);
    this.forced = new Int32Array(problem.width);
    this.watched = new Uint8Array(problem.termCount);
    this.span = new Span(heap);
    if (problem.maxVif < Infinity) this.inflation = new Inflation(heap, problem.maxVif, problem.hasFactors);
    if (problem.maxCond < Infinity) this.spectrum = new Spectrum(heap, problem.maxCond);
  }

  /** Fills the node, at the bottom of the heap or above another. False if the forced terms are found to break a limit. */
  open({ forced, candidates = [], unwatched = [] }: Subsets, above?: Node): boolean {
    const { heap, problem } = this;
    heap.top = above?.end ?? heap.floor;
    this.size = 1;
    for (const term of [...candidates, ...[...unwatched, ...forced].reverse()]) {
      for (let column = problem.starts[term]; column < problem.starts[term + 1]; column++)
        this.columns[this.size++] = column;
    }
    this.forcedColumns = this.forcedTerms = 0;
    this.hasSpan = this.hasSpectrum = false;
    this.grown = true;
    this.pressures = heap.take(rowLength(this.size));
    this.residuals = heap.take(triangleLength(this.size));
    heap.gather(this.residuals, this.columns, this.size);
    this.inflation?.start(this.size);
    this.end = heap.top;
    if (!unwatched.every((term) => this.force(term, false)) || !forced.every((term) => this.force(term))) return false;
    if (!this.spectrum) return true;
    this.spectrum.start(this.forcedColumns, this.size);
    this.hasSpectrum = true;
    this.end = heap.top;
    return this.renewSpectrum();
  }

  /** Adds the span, which `open` leaves out so that candidates can be dropped cheaply first. */
  buildSpan(): void {
    const { heap } = this;
    heap.top = this.end;
    this.span.allocate(this.size);
    this.span.start(this.residuals, this.size);
    for (let slot = 1; slot < this.size; slot++) {
      heap.values[this.span.reaches + slot] = this.problem.reaches[this.termAt(slot)];
    }
    while (this.span.enter(this.size)) this.workspace.meter.tick(this.size * this.size);
    this.hasSpan = true;
    this.end = heap.top;
  }

  /** Becomes a copy of a node, above it on the heap. */
  copy(source: Node): void {
    const { heap } = this;
    const { size } = source;
    heap.top = source.end;
    this.size = size;
    this.columns.set(source.columns);
    this.forced = source.forced;
    this.watched = source.watched;
    this.forcedColumns = source.forcedColumns;
    this.forcedTerms = source.forcedTerms;
    this.hasSpan = source.hasSpan;
    this.hasSpectrum = source.hasSpectrum;
    this.grown = true;
    if (this.hasSpan) this.span.copy(source.span, size);
    this.pressures = heap.take(rowLength(size));
    this.residuals = heap.take(triangleLength(size));
    heap.copy(source.residuals, this.residuals, rowStart(size));
    this.inflation?.copy(source.inflation as Inflation, size);
    this.spectrum?.copy(source.spectrum as Spectrum, size);
    this.end = heap.top;
  }

  /** Frees what lies above the node on the heap. */
  resume(): void {
    this.heap.top = this.end;
  }

  termAt(slot: number): number {
    return this.problem.termOf[this.columns[slot]];
  }

  slotOf(column: number): number {
    return this.columns.lastIndexOf(column, this.size - 1);
  }

  /** Whether a slot is the one that stands for its term. */
  leads(slot: number): boolean {
    return !this.problem.hasFactors || this.columns[slot] === this.problem.starts[this.termAt(slot)];
  }

  /** In rising order. */
  forcedList(): number[] {
    const terms: number[] = [];
    for (let index = 0; index < this.forcedColumns; index++) terms.push(this.problem.termOf[this.forced[index]]);
    return rising(terms);
  }

  subsets(): Required<Subsets> {
    const all = this.forcedList();
    return {
      forced: all.filter((term) => this.watched[term]),
      unwatched: all.filter((term) => !this.watched[term]),
      candidates: this.candidateList(),
    };
  }

  candidateList(): number[] {
    const terms: number[] = [];
    for (let slot = 1; slot < this.size; slot++) if (this.leads(slot)) terms.push(this.termAt(slot));
    return terms;
  }

  /** False if that is found to break a limit, after which the node is of no use. An unwatched VIF is not followed. */
  force(term: number, watch = true): boolean {
    const { starts, maxSize, maxVif } = this.problem;
    const { kernels, row } = this.heap;
    const isNumber = starts[term + 1] - starts[term] === 1;
    this.grown = true;
    this.watched[term] = Number(watch);
    if (++this.forcedTerms > maxSize) return false;
    for (let column = starts[term]; column < starts[term + 1]; column++) {
      const { size } = this;
      const slot = this.slotOf(column);
      if (this.hasSpectrum && !this.spectrum?.force(this.columns, size, slot)) return false;
      const pivot = this.heap.diagonal(this.residuals, slot);
      if (pivot < SINGULAR || (isNumber && pivot * maxVif < 1)) return false;
      kernels.eliminate(this.residuals, size, slot, row);
      if (!watch) this.inflation?.regress(size, slot, pivot);
      else if (isNumber) this.inflation?.forceNumber(size, slot, pivot);
      else this.inflation?.forceLevel(size, slot, pivot, column + 1 === starts[term + 1]);
      if (this.hasSpan && !this.span.force(size, slot)) return false;
      this.forced[this.forcedColumns++] = column;
      this.vacate(slot);
    }
    return this.inflation?.holds() ?? true;
  }

  drop(term: number): void {
    const { starts } = this.problem;
    for (let column = starts[term]; column < starts[term + 1]; column++) {
      const { size } = this;
      const slot = this.slotOf(column);
      if (this.hasSpan) this.span.drop(size, slot);
      this.heap.kernels.discard(this.residuals, size, slot);
      if (this.hasSpectrum) this.spectrum?.discard(size, slot);
      this.inflation?.discard(size, slot);
      this.vacate(slot);
    }
  }

  private vacate(slot: number): void {
    this.size--;
    this.columns[slot] = this.columns[this.size];
    this.heap.values[this.pressures + slot] = this.heap.values[this.pressures + this.size];
    this.workspace.meter.tick(this.size * this.size + 200);
  }

  /** No feasible subset has a smaller residual. It can be negative. */
  bound(): number {
    return this.span.bound(this.size);
  }

  /** How much forcing a slot would take off the residual of the forced columns. */
  gainOf(slot: number): number {
    const start = this.residuals + rowStart(slot);
    return this.heap.values[start] ** 2 / this.heap.values[start + slot];
  }

  renewSpectrum(): boolean {
    this.resume();
    this.grown = true;
    return (this.spectrum as Spectrum).renew(
      this.forced,
      this.forcedColumns,
      this.columns,
      this.size,
      this.workspace.meter,
    );
  }

  /** Fills `pressures`. Where there are factors, it leaves out each candidate's own VIF. */
  screen(): void {
    const { heap, size, pressures, problem } = this;
    this.grown = false;
    const least = problem.hasFactors ? SINGULAR : Math.max(SINGULAR, 1 / problem.maxVif);
    if (this.inflation) this.inflation.leastResiduals(size, least, pressures);
    else heap.values.fill(least, pressures, pressures + size);
    heap.kernels.divideByDiagonal(this.residuals, size, pressures);
    if (this.hasSpectrum) this.spectrum?.press(size, pressures);
    if (this.forcedTerms >= problem.maxSize) heap.values.fill(Infinity, pressures, pressures + size);
  }

  /** The last slot that `screen` has ruled out, or 0. */
  blocked(): number {
    return this.heap.kernels.lastAbove(this.pressures, this.size, 1);
  }

  /** Whether the bound would reach a target without the slots ruled out. A copy of just those tells far sooner. */
  isDoomed(target: number): boolean {
    const { kernels, values, indices, list } = this.heap;
    const { trial, meter } = this.workspace;
    let size = kernels.listBlocked(this.span.at, this.size, this.pressures, list);
    if (size < 3 + this.span.spares) return false;
    this.resume();
    trial.extract(this.span, size);
    for (let place = size - 1; place > 0; place--) {
      if (values[this.pressures + indices[place]] <= 1) continue;
      trial.drop(size--, place);
      meter.tick(size * size + 100);
      if (trial.bound(size) >= target) return true;
    }
    return false;
  }
}
