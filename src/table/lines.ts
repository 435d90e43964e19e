import { countBreaks, type TextRecord, walkRecords, withPlainLineEnds } from './records';
import type { Piece } from './store';

export const LF = 0x0a;
const CR = 0x0d;

export const isLineEnd = (byte?: number) => byte === LF || byte === CR;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
export const decodeUtf8 = (utf8: Uint8Array) => decoder.decode(utf8);

/** How many bytes the first lines take, and how many of them there are: fewer than `count` if the text ends first. */
export function measureLines(utf8: Uint8Array, count: number): { size: number; lines: number } {
  let size = 0;
  let lines = 0;
  for (; lines < count && size < utf8.length; lines++) {
    while (size < utf8.length && utf8[size] !== LF && utf8[size] !== CR) size++;
    size += utf8[size] === CR && utf8[size + 1] === LF ? 2 : 1;
  }
  return { size, lines };
}

/** Whole lines, up to the first line end after `size` bytes. */
export const leadingLines = (utf8: Uint8Array, size: number) =>
  utf8.subarray(0, size + measureLines(utf8.subarray(size), 1).size);

function leadingText(pieces: Piece[], leastSize: number, leastLines: number): string {
  let head = '';
  let [size, lines] = [0, 0];
  for (const piece of pieces) {
    if (size > leastSize && lines >= leastLines) break;
    const utf8 = piece.load();
    const wanted = measureLines(utf8, leastLines - lines);
    const taken = Math.max(wanted.size, size > leastSize ? 0 : leadingLines(utf8, leastSize - size).length);
    head += decodeUtf8(utf8.subarray(0, taken));
    size += taken;
    lines += wanted.lines;
  }
  return head;
}

/** The start of the text, to judge its layout by: at least `leastLines` lines, and well past any opening comments. */
export function headOf(pieces: Piece[], leastLines: number): string {
  const head = leadingText(pieces, 2 ** 15, leastLines);
  const isAllComments = head.startsWith('#') && head.lastIndexOf('\n#') > head.length / 2;
  return isAllComments ? leadingText(pieces, 2 ** 20, leastLines) : head;
}

/** The first record, or all the text if its quotes are still open at the end and more text follows. */
export function recordAt(utf8: Uint8Array, delimiter: string, isLast: boolean): TextRecord | string {
  for (let lines = 1; ; lines *= 4) {
    const { size } = measureLines(utf8, lines);
    const isAll = size >= utf8.length;
    const text = withPlainLineEnds(decodeUtf8(utf8.subarray(0, size)));
    const { done, value } = walkRecords(text, delimiter, isAll && isLast).next();
    if (!done || isAll) return value;
  }
}

/** The text from a line on, in short runs of whole lines, so that a reader who stops early has decoded little. */
function* textFrom(pieces: Piece[], skip: number): Generator<string> {
  let left = skip;
  for (const piece of pieces) {
    const utf8 = piece.load();
    const skipped = measureLines(utf8, left);
    left -= skipped.lines;
    // A copy, since other pieces may be loaded between runs.
    for (let rest = new Uint8Array(utf8.subarray(skipped.size)); rest.length > 0; ) {
      const run = leadingLines(rest, 2 ** 16);
      yield withPlainLineEnds(decodeUtf8(run));
      rest = rest.subarray(run.length);
    }
  }
}

/** The records from the line `from` on. `start` is the first piece's line. */
export function* recordsOf(pieces: Piece[], delimiter: string, from: number, start: number): Generator<TextRecord> {
  let [line, rest] = [from, ''];
  function* walk(text: string, isLast: boolean) {
    const records = walkRecords(rest + text, delimiter, isLast);
    let step = records.next();
    for (; !step.done; step = records.next()) {
      yield { ...step.value, line };
      line += 1 + countBreaks(step.value.text);
    }
    rest = step.value;
  }
  for (const text of textFrom(pieces, from - start)) yield* walk(text, false);
  yield* walk('', true);
}
