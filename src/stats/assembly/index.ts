// An export is not inlined, so V8 can optimise it while its one long caller runs.
export { crossStrip } from '../../numeric/assembly/strip';
export { degreesOfFreedom, solve, squaredResidual, start } from './active-set';
export { solveRidge } from './ridge';

export function heapBase(): usize {
  return __heap_base;
}
