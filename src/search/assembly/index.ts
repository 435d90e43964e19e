export { heapBase } from '../../numeric/assembly/heap-base';
export { amplifyLeading } from './eigenvector';
export { addScaled, lastAbove } from './heap';
export { bestBranch } from './merit';
export { somePairGains } from './pairs';
export { copyRows, discardFromRows, leastResiduals, regress, regressWhitened, sumSquares } from './rows';
export { allowForSpares, dropCosts, listBlocked, spareGains } from './span';
export { blend, extendCholesky, growths, press } from './spectrum';
export {
  addOuter,
  discard,
  divideByDiagonal,
  eliminate,
  extract,
  gather,
  gatherRow,
  largestDiagonal,
  readRow,
  sweep,
} from './triangle';
