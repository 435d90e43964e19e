/** Where `loadKernels` may start laying out regions. Every module of kernels exports it. */
export function heapBase(): usize {
  return __heap_base;
}
