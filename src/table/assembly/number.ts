// Plain numbers, correctly rounded. Whatever is not read here goes to cell.ts as a word, which gives the same bits.

/** A number's form is its count of decimals, with one of these flags if it has a decimal mark. */
export const MAX_DECIMALS = 31;
export const SURE_MARK = 32;
/** As in 1.234, where the mark could be a thousands mark. */
export const DOUBTFUL_MARK = 64;

const ZERO = 0x30;
const MINUS = 0x2d;
const PLUS = 0x2b;
const LOWER_E = 0x65;

/** The powers of ten that a double holds exactly, each followed by its negative. */
const MAX_POWER = 22;
const POWERS = memory.data((MAX_POWER + 1) * 16, 16);
for (let exponent = 0, power = 1.0; exponent <= MAX_POWER; exponent++, power *= 10) {
  v128.store(POWERS + exponent * 16, f64x2(power, -power));
}

/** Sixteen each of '0' and of the byte that takes 10 to 128; then the weights that join digits in twos, fours and eights. */
const VECTORS = memory.data(5 * 16, 16);
/** For each length and place of the mark, the order that moves a number's digits to the right and closes up the mark. */
const ORDERS = memory.data(17 * 17 * 16, 16);

// The engine builds a vector constant afresh at each use, so these are quicker to load.
v128.store(VECTORS, i8x16.splat(<i8>ZERO));
v128.store(VECTORS, i8x16.splat(118), 16);
v128.store(VECTORS, i16x8.splat(10 * 256 + 1), 32);
v128.store(VECTORS, i32x4.splat((1 << 16) + 100), 48);
v128.store(VECTORS, i32x4.splat((1 << 16) + 10000), 64);
for (let length = 1; length <= 16; length++) {
  for (let markAt = 0; markAt <= length; markAt++) {
    for (let lane = 15, from = length - 1; lane >= 0; lane--, from--) {
      if (from === markAt) from--;
      store<i8>(ORDERS + (length * 17 + markAt) * 16 + lane, max(from, -1));
    }
  }
}

export function isDigit(at: usize): bool {
  return <u32>(load<u8>(at) - ZERO) < 10;
}

/** A bit for each of sixteen bytes that is not a digit. */
function nonDigits(chunk: v128): i32 {
  return i8x16.bitmask(i8x16.add_sat_u(i8x16.sub(chunk, v128.load(VECTORS)), v128.load(VECTORS, 16)));
}

/** The digits of up to sixteen bytes as one whole number. A minus counts as a leading zero. */
function joinDigits(chunk: v128, length: i32, markAt: i32): u64 {
  const order = v128.load(<usize>(length * 17 + markAt) * 16, ORDERS);
  const aligned = i8x16.swizzle(i8x16.sub_sat_u(chunk, v128.load(VECTORS)), order);
  const twos = i16x8.shr_u(i16x8.mul(aligned, v128.load(VECTORS, 32)), 8);
  const fours = i32x4.dot_i16x8_s(twos, v128.load(VECTORS, 48));
  const eights = i64x2.extract_lane(i32x4.dot_i16x8_s(i16x8.narrow_i32x4_s(fours, fours), v128.load(VECTORS, 64)), 0);
  return <u64>(<u32>eights) * 100000000 + (eights >>> 32);
}

/** Reads a cell of up to 16 bytes with no loop, and stores its value and form if it is a number with no exponent. */
export function readShortNumber(start: usize, length: i32, mark: u32, value: usize, form: usize): bool {
  const chunk = v128.load(start);
  const negative = <i32>(load<u8>(start) === MINUS);
  const end = 1 << length;
  const others = (inline.always(nonDigits(chunk)) ^ negative) & (end - 1);
  const markAt = ctz(others | end);
  let decimals = 0;
  // These conditions are joined by | because each || would cost a jump.
  if (others) {
    if ((others & (others - 1)) | (load<u8>(start + markAt) ^ mark) | <i32>(length - negative === 1)) return false;
    decimals = length - markAt - 1;
    store<i32>(form, decimals | SURE_MARK);
    if (decimals === 3) {
      const mayGroup = <i32>(<u32>(markAt - negative - 1) < 3) & <i32>(load<u8>(start + negative) !== ZERO);
      store<i32>(form, 3 | (mayGroup ? DOUBTFUL_MARK : SURE_MARK));
    }
  } else if (length === negative) return false;
  else store<i32>(form, 0);
  const size = <f64>(<i64>inline.always(joinDigits(chunk, length, markAt)));
  store<f64>(value, size / load<f64>(<usize>(decimals * 2 + negative) * 8, POWERS));
  return true;
}

/** The upper half of a double's digits; products of such halves are exact (Dekker). */
function upperHalf(x: f64): f64 {
  const spread = x * 134217729;
  return spread - (spread - x);
}

/** mantissa / power, correctly rounded; NaN where it lies too near a tie to be sure. */
function divide(mantissa: u64, power: f64): f64 {
  const high = <f64>mantissa;
  const low = <f64>(<i64>(mantissa - <u64>high));
  const quotient = high / power;
  const product = quotient * power;
  const q = upperHalf(quotient);
  const p = upperHalf(power);
  const lost = q * p - product + q * (power - p) + (quotient - q) * p + (quotient - q) * (power - p);
  const correction = (high - product - lost + low) / power;
  const slack = quotient * 1e-28;
  const rounded = quotient + (correction + slack);
  return rounded === quotient + (correction - slack) ? rounded : NaN;
}

/** A double printed in full: 16 to 24 bytes, of which at least the last eight are decimals. Also without a loop. */
export function readFullNumber(start: usize, length: i32, mark: u32, value: usize, form: usize): bool {
  const headLength = length - 8;
  const head = v128.load(start);
  const tail = v128.load(start + headLength);
  const negative = <i32>(load<u8>(start) === MINUS);
  const others = (inline.always(nonDigits(head)) ^ negative) & ((1 << headLength) - 1);
  const markAt = ctz(others | 0x10000);
  const decimals = length - markAt - 1;
  const isOdd = (popcnt(others) ^ 1) | (load<u8>(start + markAt) ^ mark) | (inline.always(nonDigits(tail)) & 0xff);
  if (isOdd | <i32>(decimals > MAX_POWER)) return false;
  const leading = inline.always(joinDigits(head, headLength, markAt));
  if (leading >= 100000000000) return false;
  const mantissa = leading * 100000000 + inline.always(joinDigits(tail, 8, 8));
  const size = inline.always(divide(mantissa, load<f64>(<usize>decimals * 16, POWERS)));
  store<u64>(value, reinterpret<u64>(size) | ((<u64>negative) << 63));
  store<i32>(form, decimals | SURE_MARK);
  return size >= 0;
}

/** Up to 19 significant digits, with an exponent or without. */
export function readLongNumber(start: usize, end: usize, mark: u32, value: usize, form: usize): bool {
  const negative = <usize>(load<u8>(start) === MINUS);
  let at = start + negative;
  let mantissa: u64 = 0;
  let markAt: usize = 0;
  while (true) {
    const chunk = v128.load(at);
    const run = ctz(inline.always(nonDigits(chunk)) | 0x10000);
    if (run > 0) {
      const power = load<f64>(<usize>run * 16, POWERS);
      if (<f64>mantissa * power >= 1e19) return false;
      mantissa = mantissa * <u64>(<i64>power) + inline.always(joinDigits(chunk, run, run));
      at += run;
    }
    if (run === 16) continue;
    if (markAt || at >= end || <u32>load<u8>(at) !== mark) break;
    markAt = at++;
  }
  if (at - start - negative === <usize>(markAt !== 0)) return false;
  let decimals = markAt ? <i32>(at - markAt - 1) : 0;
  if ((load<u8>(at) | 0x20) === LOWER_E) {
    const sign = load<u8>(++at);
    if (sign === MINUS || sign === PLUS) at++;
    if (!isDigit(at)) return false;
    let exponent = 0;
    while (isDigit(at) && exponent < 1000) exponent = exponent * 10 + load<u8>(at++) - ZERO;
    decimals += sign === MINUS ? exponent : -exponent;
  }
  const isExact = mantissa <= (<u64>1) << 53;
  if (at !== end || abs(decimals) > MAX_POWER || (decimals < 0 && !isExact)) return false;
  const power = load<f64>(<usize>abs(decimals) * 16, POWERS);
  const size = decimals < 0 ? <f64>(<i64>mantissa) * power : inline.always(divide(mantissa, power));
  if (!(size >= 0)) return false;
  store<u64>(value, reinterpret<u64>(size) | ((<u64>negative) << 63));
  store<i32>(form, max(decimals, 0) | (markAt ? SURE_MARK : 0));
  return true;
}
