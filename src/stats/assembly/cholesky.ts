// A Cholesky factor L, stored row after row, that gains and loses a row at a time.
import { dotEach, subtractEach } from '../../numeric/assembly/columns';
import { invertStrip, putInStrip, STRIP, solveStrip, takeFromStrip } from '../../numeric/assembly/strip';
import { at, copy, dot, get, set } from '../../numeric/assembly/vectors';

let factor: usize = 0;
let stride = 0;
/** Room for a strip. */
let scratch: usize = 0;
const fourSums = memory.data(32, 16);

export function openFactor(memory: usize, size: i32): void {
  scratch = memory;
  factor = at(memory, STRIP * size);
  stride = size;
}

export function rowOf(index: i32): usize {
  return at(factor, index * stride);
}

/** x becomes L⁻¹x, given that its entries before `from` already have. */
export function solveForward(x: usize, from: i32, size: i32): void {
  for (let first = from; first < size; first += 4) {
    const count = min(4, size - first);
    dotEach(rowOf(first), stride, count, x, first, fourSums);
    for (let i = first; i < first + count; i++) {
      let rest = get(x, i) - get(fourSums, i - first);
      for (let k = first; k < i; k++) rest -= get(rowOf(i), k) * get(x, k);
      set(x, i, rest / get(rowOf(i), i));
    }
  }
}

/**
 * Turns a row of the matrix, solved up to `from`, into the factor's. Returns its squared pivot, which is kept to at
 * least `least`, and `leastShare` of the diagonal entry.
 */
export function finishRow(index: i32, from: i32, least: f64, leastShare: f64): f64 {
  const row = rowOf(index);
  solveForward(row, from, index);
  const pivot = max(get(row, index) - dot(row, row, index), max(least, leastShare * get(row, index)));
  set(row, index, sqrt(pivot));
  return pivot;
}

/** The rows hold a matrix's lower triangle, and become its factor. */
export function factorise(size: i32, least: f64, leastShare: f64): void {
  for (let first = 0; first < size; first += STRIP) {
    const last = min(first + STRIP, size) - 1;
    for (let place = 0; place < STRIP; place++) putInStrip(scratch, place, rowOf(min(first + place, last)), first);
    solveStrip(factor, stride, 0, first, scratch);
    for (let i = first; i <= last; i++) {
      takeFromStrip(scratch, i - first, rowOf(i), first);
      finishRow(i, first, least, leastShare);
    }
  }
}

/** x becomes L′⁻¹x. */
export function solveBackward(x: usize, size: i32): void {
  for (let end = size; end > 0; end -= 4) {
    const first = max(0, end - 4);
    for (let i = end - 1; i >= first; i--) {
      set(x, i, get(x, i) / get(rowOf(i), i));
      for (let k = first; k < i; k++) set(x, k, get(x, k) - get(rowOf(i), k) * get(x, i));
    }
    subtractEach(rowOf(first), stride, end - first, at(x, first), x, first);
  }
}

/** Each later row moves up and sticks out by one place, which a rotation removes. */
export function removeRow(index: i32, size: i32): void {
  for (let i = index; i < size - 1; i++) {
    const row = rowOf(i);
    const old = rowOf(i + 1);
    copy(row, old, index);
    let carried = get(old, index);
    for (let k = index; k < i; k++) {
      const next = get(old, k + 1);
      set(row, k, get(scratch, 2 * k) * carried + get(scratch, 2 * k + 1) * next);
      carried = get(scratch, 2 * k) * next - get(scratch, 2 * k + 1) * carried;
    }
    const stray = get(old, i + 1);
    const length = sqrt(carried * carried + stray * stray);
    set(row, i, length);
    set(scratch, 2 * i, carried / length);
    set(scratch, 2 * i + 1, stray / length);
  }
}

/** The trace of (LL′)⁻¹. */
export function inverseTrace(size: i32): f64 {
  let trace: f64 = 0;
  for (let first = 0; first < size; first += STRIP) {
    invertStrip(factor, stride, first, size, scratch);
    trace += dot(scratch, scratch, size * STRIP);
  }
  return trace;
}
