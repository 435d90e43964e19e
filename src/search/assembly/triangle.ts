// Symmetric matrices as packed lower triangles. Slot 0 is the response. Removing a slot moves the last into its place.
import { addProduct } from '../../numeric/assembly/vectors';
import { diagonalPair, entry, get, getPair, rowStart, set, setPair } from './heap';

export function readRow(at: usize, size: usize, slot: usize, out: usize): void {
  const row = at + rowStart(slot);
  for (let i: usize = 0; i <= slot; i += 2) setPair(out + i, getPair(row + i));
  for (let i = slot + 1; i < size; i++) set(out + i, get(at + rowStart(i) + slot));
  set(out + size, 0);
}

function writeRow(at: usize, size: usize, slot: usize, values: usize): void {
  const row = at + rowStart(slot);
  for (let i: usize = 0; i < slot; i += 2) setPair(row + i, getPair(values + i));
  for (let i = slot + 1; i < size; i++) set(at + rowStart(i) + slot, get(values + i));
}

/** Writes the entries of a row at some indices. */
export function gatherRow(out: usize, size: usize, row: usize, indices: usize): void {
  for (let i: usize = 0; i < size; i++) set(out + i, get(row + entry(indices, i)));
}

/** Writes a triangle of the entries of a square matrix at some indices. */
export function gather(at: usize, size: usize, matrix: usize, width: usize, indices: usize): void {
  for (let slot: usize = 0; slot < size; slot++) {
    inline.always(gatherRow(at + rowStart(slot), slot + 1, matrix + entry(indices, slot) * width, indices));
  }
}

/** Writes a triangle of some slots of another. */
export function extract(at: usize, size: usize, source: usize, slots: usize): void {
  for (let place: usize = 0; place < size; place++) {
    const slot = entry(slots, place);
    for (let i: usize = 0; i <= place; i++) {
      const other = entry(slots, i);
      set(at + rowStart(place) + i, get(source + rowStart(max(slot, other)) + min(slot, other)));
    }
  }
}

export function discard(at: usize, size: usize, slot: usize): void {
  const last = size - 1;
  if (slot === last) return;
  const lastRow = at + rowStart(last);
  writeRow(at, last, slot, lastRow);
  set(at + rowStart(slot) + slot, get(lastRow + last));
}

function addTo(target: usize, factor: v128, values: v128): void {
  v128.store(target, addProduct(v128.load(target), factor, values));
}

/** matrix += scale × vector × vector′. Four rows at a time share the loads. Addresses count bytes inside. */
export function addOuter(at: usize, size: usize, vector: usize, scale: f64): void {
  const scales = f64x2.splat(scale);
  const start = vector << 3;
  const full = ((size + 1) & ~1) << 3;
  let first = at << 3;
  if (full & 16) {
    addTo(first, f64x2.mul(v128.load64_splat(start), scales), v128.load(start));
    addTo(first + 16, f64x2.mul(v128.load64_splat(start, 8), scales), v128.load(start));
    first += 32;
  }
  for (let width = (full & 16) + 16; width < full; width += 32) {
    const own = start + width - 16;
    const firstFactor = f64x2.mul(v128.load64_splat(own), scales);
    const secondFactor = f64x2.mul(v128.load64_splat(own, 8), scales);
    const thirdFactor = f64x2.mul(v128.load64_splat(own, 16), scales);
    const fourthFactor = f64x2.mul(v128.load64_splat(own, 24), scales);
    const second = first + width;
    const third = second + width;
    const fourth = third + width + 16;
    let i: usize = 0;
    do {
      const values = v128.load(start + i);
      addTo(first + i, firstFactor, values);
      addTo(second + i, secondFactor, values);
      addTo(third + i, thirdFactor, values);
      addTo(fourth + i, fourthFactor, values);
      i += 16;
    } while (i < width);
    addTo(third + width, thirdFactor, v128.load(start + width));
    addTo(fourth + width, fourthFactor, v128.load(start + width));
    first = fourth + width + 16;
  }
}

/** Takes the Schur complement on a slot and removes it. Leaves its row in `row`, and returns the pivot. */
export function eliminate(at: usize, size: usize, slot: usize, row: usize): f64 {
  const last = size - 1;
  readRow(at, size, slot, row);
  const pivot = get(row + slot);
  set(row + slot, get(row + last));
  set(row + last, 0);
  discard(at, size, slot);
  addOuter(at, last, row, -1 / pivot);
  return pivot;
}

/** Brings a slot into the regression, or takes it out again: the sign of its diagonal says which. */
export function sweep(at: usize, size: usize, slot: usize, row: usize): void {
  readRow(at, size, slot, row);
  const inverse = 1 / get(row + slot);
  addOuter(at, size, row, -inverse);
  const scale = f64x2.splat(abs(inverse));
  for (let i: usize = 0; i < size; i += 2) setPair(row + i, f64x2.mul(getPair(row + i), scale));
  writeRow(at, size, slot, row);
  set(at + rowStart(slot) + slot, -inverse);
}

/** The slot with the largest diagonal above `floor`, or 0. */
export function largestDiagonal(at: usize, size: usize, floor: f64): usize {
  let largest: usize = 0;
  for (let slot: usize = 1; slot < size; slot++) {
    const diagonal = get(at + rowStart(slot) + slot);
    if (diagonal > floor) {
      floor = diagonal;
      largest = slot;
    }
  }
  return largest;
}

/** Divides each slot's value by its diagonal entry. One that is not positive makes it infinite. */
export function divideByDiagonal(at: usize, size: usize, values: usize): void {
  for (let slot: usize = 0; slot < size; slot += 2) {
    setPair(values + slot, f64x2.div(getPair(values + slot), f64x2.pmax(f64x2.splat(0), diagonalPair(at, slot))));
  }
}

/** out = matrix × vector */
export function multiply(at: usize, size: usize, vector: usize, out: usize): void {
  for (let slot: usize = 0; slot < size; slot++) {
    const row = at + rowStart(slot);
    const value = get(vector + slot);
    const values = f64x2.splat(value);
    let sums = f64x2.splat(0);
    const even = slot & ~1;
    for (let i: usize = 0; i < even; i += 2) {
      const entries = getPair(row + i);
      sums = f64x2.add(sums, f64x2.mul(entries, getPair(vector + i)));
      setPair(out + i, f64x2.add(getPair(out + i), f64x2.mul(entries, values)));
    }
    let sum = f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1) + get(row + slot) * value;
    if (even < slot) {
      sum += get(row + even) * get(vector + even);
      set(out + even, get(out + even) + get(row + even) * value);
    }
    set(out + slot, sum);
  }
}
