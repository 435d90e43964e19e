import {
  DOUBTFUL_MARK,
  isDigit,
  MAX_DECIMALS,
  readFullNumber,
  readLongNumber,
  readShortNumber,
  SURE_MARK,
} from './number';

const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const QUOTE = 0x22;
const NINE = 0x39;
/** The bytes of "tota" and of "err:", which start a total's label and LibreOffice's errors. */
const TOTA = 0x61746f74;
const ERR = 0x3a727265;
/** One line in this many is never skimmed, which shows if a column turns to numbers such as 1e5 or USD 12. */
const SPOT_CHECK = 127;
/** Codes from here up stand for words; those below are the forms of numbers. */
const FIRST_WORD = 128;

/** The last word seen with each hash: its code, address and length. A collision only lists a word twice. */
const SLOT_BITS = 12;
const SLOTS = memory.data(16 << SLOT_BITS, 16);

/** A longer cell may be a quote that was never closed, which is for the general reader to judge. */
const LONGEST_WORD: usize = 1 << 16;

let nextCode = FIRST_WORD;
let listEnd: usize = 0;
/** Line breaks within the quoted cells of the current row. */
let breaks = 0;

export { heapBase } from '../../numeric/assembly/heap-base';

/** Sixteen each of the delimiter, the quote, the two line ends, the byte after them, and the last digit. */
const SIGNS = memory.data(6 * 16, 16);
memory.fill(SIGNS + 16, <u8>QUOTE, 16);
memory.fill(SIGNS + 32, <u8>LF, 16);
memory.fill(SIGNS + 48, <u8>CR, 16);
memory.fill(SIGNS + 64, <u8>CR + 1, 16);
memory.fill(SIGNS + 80, <u8>NINE, 16);

/** The number of line ends of any kind. The text is followed by zeros. */
export function countLines(text: usize, end: usize): i32 {
  const lf = v128.load(SIGNS, 32);
  const cr = v128.load(SIGNS, 48);
  let count = 0;
  for (let at = text; at < end; at += 16) {
    const chunk = v128.load(at);
    const loneCr = v128.andnot(i8x16.eq(chunk, cr), i8x16.eq(v128.load(at, 1), lf));
    count += popcnt(i8x16.bitmask(v128.or(i8x16.eq(chunk, lf), loneCr)));
  }
  return count;
}

export function startText(delimiter: u32): void {
  memory.fill(SLOTS, 0, 16 << SLOT_BITS);
  memory.fill(SIGNS, <u8>delimiter, 16);
}

/** A bit for each of sixteen bytes that is a quote, a line end or, outside quotes, the delimiter. */
function signsAt(at: usize, isQuoted: bool): i32 {
  const chunk = v128.load(at);
  const ends = v128.or(i8x16.eq(chunk, v128.load(SIGNS, 32)), i8x16.eq(chunk, v128.load(SIGNS, 48)));
  const stops = v128.or(ends, i8x16.eq(chunk, v128.load(SIGNS, 16)));
  return i8x16.bitmask(isQuoted ? stops : v128.or(stops, i8x16.eq(chunk, v128.load(SIGNS))));
}

/** The text ends with a line end, so there is always one more. */
function nextSign(from: usize, isQuoted: bool): usize {
  let at = from;
  let found = inline.always(signsAt(at, isQuoted));
  while (!found) {
    at += 16;
    found = inline.always(signsAt(at, isQuoted));
  }
  return at + ctz(found);
}

/** Where the quote that closes a cell is, or 0. */
function closingQuote(start: usize, end: usize): usize {
  for (let at = start; at < end; at++) {
    at = nextSign(at, true);
    const byte = load<u8>(at);
    if (at - start >= LONGEST_WORD) break;
    if (byte !== QUOTE) breaks += <i32>(byte === LF || load<u8>(at, 1) !== LF);
    else if (load<u8>(++at) !== QUOTE) return at - 1;
  }
  return 0;
}

/** A word's code. A new one joins the list, with its quotes undoubled and its line breaks plain, and a CR after it. */
function codeOf(start: usize, end: usize): i32 {
  let hash: u32 = 0;
  for (let at = start; at < end; at++) hash = (hash + load<u8>(at)) * 0x9e3779b1;
  const length = end - start;
  const slot = SLOTS + (hash >> (32 - SLOT_BITS)) * 16;
  const isKnown = load<i32>(slot) !== 0 && load<u32>(slot, 12) === hash && load<usize>(slot, 8) === length;
  if (isKnown && !memory.compare(load<usize>(slot, 4), start, length)) return load<i32>(slot);
  store<i32>(slot, nextCode);
  store<usize>(slot, start, 4);
  store<usize>(slot, length, 8);
  store<u32>(slot, hash, 12);
  for (let at = start; at < end; at++) {
    const byte = load<u8>(at);
    store<u8>(listEnd++, byte === CR ? LF : byte);
    if (byte === QUOTE || (byte === CR && load<u8>(at, 1) === LF)) at++;
  }
  store<u8>(listEnd++, CR);
  return nextCode++;
}

/** Like an id, a time or a sentence, and unlike a plain number, a gap or the label of a total. */
function isSkimmable(start: usize, end: usize): bool {
  const firstLetter = ctz(i8x16.bitmask(i8x16.gt_s(v128.load(start), v128.load(SIGNS, 80))) | 0x10000);
  const length = <i32>(end - start);
  const opening = load<u32>(start) | 0x20202020;
  return firstLetter < min(length, 16) && (length > 16 || isDigit(end - 1)) && opening !== TOTA && opening !== ERR;
}

/** Reads a cell that is not a bare number. Returns where it ends, or 0. */
function readOther(from: usize, end: usize, delimiter: u32, mark: u32, skims: bool, value: usize, code: usize): usize {
  let start = from;
  while (load<u8>(start) === SPACE) start++;
  const isQuoted = load<u8>(start) === QUOTE;
  if (isQuoted) start++;
  const last = isQuoted ? closingQuote(start, end) : inline.always(nextSign(start, false));
  if (last === 0 || (!isQuoted && last === start && delimiter === SPACE)) return 0;
  let filled = last;
  while (filled > start && load<u8>(filled - 1) === SPACE) filled--;
  const isNumber =
    mark !== 0 &&
    filled > start &&
    ((filled - start <= 16 && readShortNumber(start, <i32>(filled - start), mark, value, code)) ||
      inline.always(readLongNumber(start, filled, mark, value, code)));
  if (!isNumber) store<i32>(code, skims && !breaks && isSkimmable(start, filled) ? 0 : codeOf(start, last));
  let after = last + <usize>isQuoted;
  while (delimiter !== SPACE && load<u8>(after) === SPACE) after++;
  return after;
}

/** A bit for each of sixteen bytes that may end a number: the delimiter, and all that are not printable ASCII. */
function stopsAt(at: usize): i32 {
  const chunk = v128.load(at);
  return i8x16.bitmask(v128.or(i8x16.eq(chunk, v128.load(SIGNS)), i8x16.gt_s(v128.load(SIGNS, 64), chunk)));
}

/** How many cells the last run of numbers had. */
let runLength: usize = 0;

/**
 * Reads plain numbers, bare or in quotes, until the row ends or a cell is something else. Returns where the last of them
 * ends, or `from` − 1. A cell's end is found apart from its value, so that the processor can work on several at once.
 */
function readRun(from: usize, delimiter: u32, marks: usize, value: usize, code: usize, height: usize): usize {
  let at = from;
  let mark = marks;
  while (load<u8>(mark)) {
    let start = at;
    let length: i32;
    let after: usize;
    if (load<u8>(at) === QUOTE) {
      length = ctz(i8x16.bitmask(i8x16.eq(v128.load(++start), v128.load(SIGNS, 16))));
      after = start + length + 1;
    } else {
      length = ctz(inline.always(stopsAt(at)));
      if (length > 15) length = 16 + ctz(inline.always(stopsAt(at + 16)));
      after = at + length;
    }
    if (length < 16) {
      if (!inline.always(readShortNumber(start, length, load<u8>(mark), value, code))) break;
    } else if (length > 24 || !inline.always(readFullNumber(start, length, load<u8>(mark), value, code))) break;
    const next = <u32>load<u8>(after);
    if (next !== delimiter) {
      if (next !== LF && next !== CR) break;
      at = after + 1;
      mark++;
      break;
    }
    at = after + 1;
    mark++;
    value += height * 8;
    code += height * 4;
  }
  runLength = mark - marks;
  return at - 1;
}

/**
 * Splits text that ends in a line end into `width` columns of `height` cells. `marks` has each column's decimal mark, or
 * 0 to read its cells as words, and then a 0. `skims` has the line from which each may be skimmed, or −1.
 * Stops before a row of another width or with irregular quotes, and returns where.
 * `state` holds the counts of rows, lines and words so far, and receives those and the size of the list of new words.
 */
export function scan(
  text: usize,
  end: usize,
  delimiter: u32,
  width: usize,
  height: usize,
  marks: usize,
  skims: usize,
  values: usize,
  codes: usize,
  lines: usize,
  words: usize,
  state: usize,
): usize {
  let row = load<usize>(state);
  let line = load<i32>(state, 4);
  nextCode = FIRST_WORD + load<i32>(state, 8);
  listEnd = words;
  let rowStart = text;
  let maySkim = true;
  while (rowStart < end) {
    let at = rowStart;
    let next = <u32>load<u8>(at);
    breaks = 0;
    if (next !== LF && next !== CR) {
      let column: usize = 0;
      let numbers: usize = 0;
      let skimming = false;
      for (; ; at++) {
        let cell = column * height + row;
        at = readRun(at, delimiter, marks + column, values + cell * 8, codes + cell * 4, height);
        column += runLength;
        numbers += runLength;
        next = load<u8>(at);
        if (runLength > 0 && (column === width || next !== delimiter)) break;
        cell = column * height + row;
        const skim = maySkim && <u32>line >= load<u32>(skims + column * 4) && line % SPOT_CHECK !== 0;
        skimming = skimming || skim;
        // On failure this is 0, where memory holds 0, which ends no cell.
        at = readOther(at + 1, end, delimiter, load<u8>(marks + column), skim, values + cell * 8, codes + cell * 4);
        next = load<u8>(at);
        if (++column === width || next !== delimiter) break;
      }
      while (next === delimiter) next = load<u8>(++at);
      if (column < width || (next !== LF && next !== CR)) break;
      // A row with no number may be a note or the header again, so it is read once more, in full.
      maySkim = !skimming || numbers > 0;
      if (!maySkim) continue;
      store<i32>(lines + row++ * 4, line);
    }
    line += 1 + breaks;
    rowStart = at + (next === CR && load<u8>(at, 1) === LF ? 2 : 1);
  }
  store<usize>(state, row);
  store<i32>(state, line, 4);
  store<usize>(state, listEnd - words, 12);
  return rowStart;
}

function sumOf(lanes: v128): i32 {
  const halves = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** Writes how many of a column's cells are words, have a sure mark and have a doubtful one; then the most decimals. */
export function countForms(codes: usize, rows: usize, out: usize): void {
  for (let row = rows; row & 3; row++) store<i32>(codes + row * 4, 0);
  let words = i32x4.splat(0);
  let sure = words;
  let doubtful = words;
  let decimals = words;
  for (let at = codes; at < codes + rows * 4; at += 16) {
    const isWord = i32x4.gt_s(v128.load(at), i32x4.splat(FIRST_WORD - 1));
    const form = v128.andnot(v128.load(at), isWord);
    words = i32x4.sub(words, isWord);
    sure = i32x4.add(sure, v128.and(form, i32x4.splat(SURE_MARK)));
    doubtful = i32x4.add(doubtful, v128.and(form, i32x4.splat(DOUBTFUL_MARK)));
    decimals = i32x4.max_s(decimals, v128.and(form, i32x4.splat(MAX_DECIMALS)));
  }
  decimals = i32x4.max_s(decimals, v128.shuffle<i32>(decimals, decimals, 2, 3, 0, 1));
  store<f64>(out, sumOf(words));
  store<f64>(out, sumOf(sure) / SURE_MARK, 8);
  store<f64>(out, sumOf(doubtful) / DOUBTFUL_MARK, 16);
  store<f64>(out, max(i32x4.extract_lane(decimals, 0), i32x4.extract_lane(decimals, 1)), 24);
}

/** Writes the count, sum, least and greatest of the values strictly between `floor` and `ceiling`. */
export function describe(values: usize, rows: usize, out: usize, floor: f64, ceiling: f64): void {
  if (rows & 1) store<f64>(values + rows * 8, NaN);
  let count = i64x2.splat(0);
  let sum = f64x2.splat(0);
  let low = f64x2.splat(Infinity);
  let high = f64x2.splat(-Infinity);
  for (let at = values; at < values + rows * 8; at += 16) {
    const pair = v128.load(at);
    const present = v128.and(f64x2.gt(pair, f64x2.splat(floor)), f64x2.lt(pair, f64x2.splat(ceiling)));
    // All bits set make a NaN, which pmin and pmax pass over.
    const kept = v128.or(pair, v128.not(present));
    count = i64x2.sub(count, present);
    sum = f64x2.add(sum, v128.and(pair, present));
    low = f64x2.pmin(low, kept);
    high = f64x2.pmax(high, kept);
  }
  store<f64>(out, <f64>(i64x2.extract_lane(count, 0) + i64x2.extract_lane(count, 1)));
  store<f64>(out, f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1), 8);
  store<f64>(out, min(f64x2.extract_lane(low, 0), f64x2.extract_lane(low, 1)), 16);
  store<f64>(out, max(f64x2.extract_lane(high, 0), f64x2.extract_lane(high, 1)), 24);
}
