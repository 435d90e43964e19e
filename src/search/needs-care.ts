import type { Design } from '../design/design';
import { columnOf } from '../numeric/matrix';
import { norm } from '../numeric/vector';
import { weightsOf } from '../stats/basis';
import { centred } from '../stats/columns';
import { fullBasis } from '../stats/inflation';
import type { Workspace } from './node/workspace';
import type { Request } from './request';
import { isNearlyPerfect, SINGULAR } from './tolerances';

/** With a margin: the least share of its variance that a column must keep for the correlations to resolve it. */
const RESOLVED = 100 * SINGULAR;

/** Whether a column has so small a part in an exact dependency that without it the others are nearly dependent. */
function hasFaintMember(design: Design): boolean {
  const basis = fullBasis(design);
  const { lengths } = centred(design.factor);
  return weightsOf(basis).some((weights, index) =>
    weights.some((weight, place) => {
      const remainder = Math.abs(weight) / norm(columnOf(basis.dual, place));
      return weight !== 0 && (remainder / lengths[basis.dependent[index]]) ** 2 < RESOLVED;
    }),
  );
}

/** Whether the answer could turn on digits that the correlations, which square the condition number, have lost. */
export function needsCare({ design }: Request, { problem, heap, meter }: Workspace, bestScore: number): boolean {
  if (problem.penalised && isNearlyPerfect(bestScore, problem.rows)) return true;
  if (Math.min(problem.maxVif, problem.maxCond) < 0.1 / SINGULAR) return false;
  heap.gather(heap.floor, Int32Array.from(problem.termOf.keys()), problem.width);
  let size = problem.width;
  for (let slot = heap.kernels.largestDiagonal(heap.floor, size, 0); slot > 0; ) {
    heap.kernels.eliminate(heap.floor, size--, slot, heap.row);
    meter.tick(size * size);
    slot = heap.kernels.largestDiagonal(heap.floor, size, RESOLVED);
  }
  return problem.width - size < fullBasis(design).independent.length || hasFaintMember(design);
}
