import { addScaled, columnOf, dot } from '../../numeric/matrix';
import { norm } from '../../numeric/vector';
import type { Basis } from '../basis';

/** The regressions of each column on all the others, from which a column can be taken out. */
export class Regressions {
  /** Their inner products are the inverse of X′X. */
  private readonly duals: Map<number, Float64Array>;
  private readonly sizes = new Map<number, number>();

  constructor(
    basis: Basis,
    private readonly lengths: Float64Array,
  ) {
    this.duals = new Map(basis.independent.map((column, place) => [column, columnOf(basis.dual, place).slice()]));
    for (const [column, dual] of this.duals) this.sizes.set(column, norm(dual));
  }

  get columns() {
    return [...this.duals.keys()];
  }

  vif = (column: number) => ((this.sizes.get(column) ?? 0) * this.lengths[column]) ** 2;

  partialCorrelation(a: number, b: number): number {
    const [first, second] = [this.duals.get(a), this.duals.get(b)];
    return first && second ? -dot(first, second) / (this.sizes.get(a) ?? 1) / (this.sizes.get(b) ?? 1) : 0;
  }

  remove(column: number): void {
    const gone = this.duals.get(column);
    if (!gone) return;
    this.duals.delete(column);
    this.sizes.delete(column);
    const squared = dot(gone, gone);
    for (const [other, dual] of this.duals) {
      addScaled(dual, -dot(dual, gone) / squared, gone);
      this.sizes.set(other, norm(dual));
    }
  }
}
