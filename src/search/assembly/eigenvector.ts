import { dot } from '../../numeric/assembly/vectors';
import { get, set } from './heap';
import { multiply } from './triangle';

/** Eigenvalues up to this share of the vector's quotient are damped. */
const DAMPED = 0.9;

/**
 * Turns a vector towards a positive definite triangle's leading eigenvector, and scales it to length 1. A Chebyshev
 * polynomial damps the eigenvalues below the vector's own quotient, so it soon leaves an eigenvector that has been
 * overtaken, where power iteration would stay for dozens of steps. Returns the new quotient.
 */
export function amplifyLeading(at: usize, size: usize, vector: usize, steps: i32, scratch: usize): f64 {
  const product = scratch;
  const previous = scratch + ((size + 3) & ~1);
  // `dot` takes addresses in bytes.
  const start = vector << 3;
  multiply(at, size, vector, product);
  const scale = (2 * dot(start, start, <i32>size)) / (DAMPED * dot(start, product << 3, <i32>size));
  for (let step = 0; step < steps; step++) {
    if (step > 0) multiply(at, size, vector, product);
    for (let i: usize = 0; i < size; i++) {
      const current = get(vector + i);
      const mapped = scale * get(product + i) - current;
      set(vector + i, step > 0 ? 2 * mapped - get(previous + i) : mapped);
      set(previous + i, current);
    }
  }
  const length = sqrt(dot(start, start, <i32>size));
  for (let i: usize = 0; i < size; i++) set(vector + i, get(vector + i) / length);
  multiply(at, size, vector, product);
  return dot(start, product << 3, <i32>size);
}
