import { workspaceOf } from '../numeric/workspace';
import bytes from './kernels.wasm';

type Bidiagonal = [diagonal: number, upper: number, coordinates: number, size: number];

export const workspace = workspaceOf<{
  start(z: number, rows: number, size: number, y: number, covariances: number, work: number): void;
  solve(lasso: number, ridge: number, result: number): boolean;
  degreesOfFreedom(): number;
  squaredResidual(): number;
  solveRidge(...args: [...Bidiagonal, lambda: number, weights: number, quality: number, work: number]): void;
}>(bytes);
