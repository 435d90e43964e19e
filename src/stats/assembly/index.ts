// An export is not inlined, so V8 can optimise it while its one long caller runs.

export { heapBase } from '../../numeric/assembly/heap-base';
export { crossStrip } from '../../numeric/assembly/strip';
export { degreesOfFreedom, solve, squaredResidual, start } from './active-set';
export { solveRidge } from './ridge';
