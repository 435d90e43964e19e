import { type Cell, readCell } from '../table/cell';
import { isComment } from '../table/delimiter';
import { recordsOf } from '../table/lines';
import { isNote, opensComment } from '../table/not-data';
import { fieldSpans, formatRow, splitFields, type TextRecord } from '../table/records';
import type { Span } from '../table/types';
import type { Survey } from './survey';

/** The records from a line on. Only the pieces that hold them are loaded. */
function recordsFrom({ contents, layout, starts }: Survey, line: number) {
  const first = starts.findLastIndex((start) => start.line <= line && start.carry.rest === '');
  return recordsOf(contents.pieces.slice(first), layout.delimiter, line, starts[first].line);
}

/** The cells of the record that starts on a line, where each is, and where the whole is. */
export function rowAt(survey: Survey, line: number) {
  const { delimiter } = survey.layout;
  const [record = { line, text: '', unclosed: false }] = recordsFrom(survey, line);
  const spans = fieldSpans(record, delimiter);
  const whole: Span = { ...spans[spans.length - 1], line, start: 0 };
  const cells = splitFields(record.text, delimiter).map((field) => readCell(field));
  return { cells, spans, whole, spanOf: (field: number) => spans[field] ?? whole };
}

/** A word of a row that no other row is known to have in that column. */
export const ownLabel = ({ whole }: Survey, cells: Cell[]) =>
  cells.find(({ kind, label }, field) => {
    return kind === 'text' && (whole.tally.columns[field]?.labels.get(label)?.count ?? 1) === 1;
  })?.label;

const isLongNumber = ({ kind, label }: Cell) =>
  kind === 'number' && /[1-9](\D?\d){11}/.test(label) && !/(.)\1{5}/.test(label);

/** What tells a row from every other, for `skipRows`: its own label, a number of many digits, or else all of its cells. */
export function keyOf(survey: Survey, line: number): string {
  const { titles, delimiter } = survey.layout;
  const { cells } = rowAt(survey, line);
  const labels = titles.map((_, field) => cells[field]?.label ?? '');
  return ownLabel(survey, cells) ?? cells.find(isLongNumber)?.label ?? formatRow(labels, delimiter);
}

export interface TableRecord extends TextRecord {
  /** Without quotes. The header has one for row names even where the file leaves it out. */
  fields(): string[];
  kind: 'header' | 'data' | 'other';
}

/** Every record that is not an empty line, with what it was taken for. */
export function* tableRecords(survey: Survey): Generator<TableRecord> {
  const { delimiter, headerLine, firstDataLine, hasRowNames } = survey.layout;
  const skipped = new Set(survey.whole.tally.skippedLines);
  for (const { line, text, unclosed } of recordsFrom(survey, 0)) {
    if (text === '') continue;
    const kind = line === headerLine ? 'header' : line >= firstDataLine && !skipped.has(line) ? 'data' : 'other';
    const fields = () => (kind === 'header' && hasRowNames ? [''] : []).concat(splitFields(text, delimiter));
    yield { line, text, unclosed, kind, fields };
  }
}

/** The field that a record loses with a column, if any. A title or a note loses none of its text, only padding. */
function fieldToDelete({ layout }: Survey, record: TableRecord, field: number): number | undefined {
  if (record.kind === 'data') return field;
  // The names may lack one for row names, or follow a # that is a field of its own.
  if (record.kind === 'header') return field - Number(layout.hasRowNames) + Number(layout.spans[0].start > 0);
  const fields = record.fields();
  const isShort = fields.length < layout.names.length;
  // A quote that never closes makes one field of the rest of its line.
  if (record.unclosed && isShort && field === fields.length - 1) return undefined;
  const { delimiter, headerLine, fullWidth } = layout;
  // Between spaces no cell can be empty, so a line above the names is prose, never a row of groups.
  const isProse = record.line < headerLine && (delimiter === ' ' || isComment({ ...record, fields }));
  const isMisfit = isShort || fields.slice(fullWidth).some(Boolean);
  const isTitle = isMisfit || isProse || opensComment(fields[0], delimiter) || !fields.slice(1).some(Boolean);
  if (!(record.line < layout.firstDataLine ? isTitle : isNote(fields, layout))) return field;
  return isShort || fields.at(-1) ? undefined : fields.length - 1;
}

/** The ranges whose removal deletes a field, and one delimiter, from each record of the table. */
export function columnSpans(survey: Survey, field: number): Span[] {
  const ranges: Span[] = [];
  for (const record of tableRecords(survey)) {
    const at = fieldToDelete(survey, record, field);
    if (at === undefined) continue;
    const spans = fieldSpans(record, survey.layout.delimiter, at + 2);
    const [before, own, after] = [spans[at - 1], spans[at], spans[at + 1]];
    if (own && after) ranges.push({ ...own, endLine: after.line, end: after.start });
    else if (own) ranges.push(before ? { ...own, line: before.endLine, start: before.end } : own);
  }
  return ranges;
}
