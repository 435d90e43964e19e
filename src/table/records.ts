import Papa from 'papaparse';
import type { Span } from './types';

/** One row of a text, which takes several lines if it has quoted line breaks. */
export interface TextRecord {
  /** Its first line, from 0. */
  line: number;
  /** As in the file, but with \n for each line end within, and none after. */
  text: string;
  /** A quote that opens and never closes costs only its own line. */
  unclosed: boolean;
}

/** A quote that is still open on a later line, after this many characters, is taken to be a mistake. */
const LONGEST_CELL = 2 ** 17;

export const withPlainLineEnds = (text: string) => (text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text);

export function countBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

function afterSpaces(text: string, from: number) {
  let at = from;
  while (text[at] === ' ') at++;
  return at;
}

/** Where the field that starts at `from` ends. `open` means that the text ran out inside its quotes. */
function fieldEnd(text: string, from: number, delimiter: string): number | 'open' | 'unclosed' {
  const endsAt = (index: number) => index >= text.length || text[index] === delimiter || text[index] === '\n';
  const start = afterSpaces(text, from);
  let at = start;
  if (text[start] === '"') {
    do at = text.indexOf('"', at + 1) + 1;
    while (at > 0 && text[at] === '"');
    const isTooLong = (at || text.length) - start > LONGEST_CELL;
    if (at === 0) return isTooLong ? 'unclosed' : 'open';
    // What looks like the closing quote may be the opening one of a later row.
    const isSuspect = isTooLong || !endsAt(delimiter === ' ' ? at : afterSpaces(text, at));
    if (isSuspect && text.slice(start, at).includes('\n')) return 'unclosed';
  }
  while (!endsAt(at)) at++;
  return at;
}

/**
 * Walks a text with plain line ends. Unless the text is the last of its file, the walk stops before a record whose
 * quotes are still open, and returns that rest, to be put in front of the next text.
 */
export function* walkRecords(text: string, delimiter: string, isLast: boolean): Generator<TextRecord, string> {
  let line = 0;
  for (let start = 0; start < text.length; ) {
    const lineEnd = (text.indexOf('\n', start) + 1 || text.length + 1) - 1;
    let record = text.slice(start, lineEnd);
    let end: ReturnType<typeof fieldEnd> = lineEnd;
    if (record.includes('"')) {
      end = fieldEnd(text, start, delimiter);
      while (typeof end === 'number' && text[end] === delimiter) end = fieldEnd(text, end + 1, delimiter);
      if (end === 'open' && !isLast) return text.slice(start);
      if (typeof end === 'number') record = text.slice(start, end);
    }
    yield { line, text: record, unclosed: typeof end !== 'number' };
    line += 1 + countBreaks(record);
    start += record.length + 1;
  }
  return '';
}

/** Where each field starts and ends in a record's text, with its quotes and padding. */
function fieldRanges(text: string, delimiter: string, most = Infinity): [start: number, end: number][] {
  const ranges: [number, number][] = [];
  for (let start = 0; start <= text.length && ranges.length < most; ) {
    // A run of spaces is one delimiter.
    if (delimiter === ' ' && start > 0 && afterSpaces(text, start) === text.length) break;
    const end = fieldEnd(text, start, delimiter);
    ranges.push([start, typeof end === 'number' ? end : text.length]);
    start = ranges[ranges.length - 1][1] + 1;
  }
  return ranges;
}

/** A record's fields, without their quotes. */
export function splitFields(text: string, delimiter: string): string[] {
  const parse = (part: string) => Papa.parse<string[]>(part, { delimiter, newline: '\n' });
  if (delimiter !== ' ' && !text.includes(' "') && !text.endsWith(' ')) {
    const { data, errors } = parse(text);
    if (errors.length === 0) return data[0] ?? [''];
  }
  // papaparse sees no quote after padding, and runs on past a stray one. Field by field, neither matters.
  return fieldRanges(text, delimiter).map(([start, end]) => {
    const field = text.slice(start, end).trim();
    if (!field.startsWith('"')) return field;
    const { data, errors } = parse(field);
    return errors.length === 0 && data[0]?.length === 1 ? data[0][0] : field;
  });
}

/** A record's fields as they are written, with their quotes and padding. */
export const writtenFields = (text: string, delimiter: string) =>
  text.includes('"') || delimiter === ' '
    ? fieldRanges(text, delimiter).map((range) => text.slice(...range))
    : text.split(delimiter);

export function fieldSpans({ text, line }: TextRecord, delimiter: string, most?: number): Span[] {
  let endLine = line;
  let lineStart = 0;
  return fieldRanges(text, delimiter, most).map(([start, end]) => {
    const [startLine, column] = [endLine, start - lineStart];
    const field = text.slice(start, end);
    endLine += countBreaks(field);
    if (endLine > startLine) lineStart = start + field.lastIndexOf('\n') + 1;
    return { line: startLine, start: column, endLine, end: end - lineStart };
  });
}

export const formatRow = (fields: string[], delimiter: string) => Papa.unparse([fields], { delimiter });
