import * as l10n from '@vscode/l10n';
import { readCell } from './cell';
import { InputError } from './input-error';
import { splitFields, type TextRecord, walkRecords } from './records';

const DELIMITERS = [',', '\t', ';', '|'];
const HINT = /^"?sep=(.)"?[,;\t|]*$/i;

export interface Row extends TextRecord {
  fields: string[];
}

export const isComment = (row: Row) => /^(#|\/\/|@attribute )/.test(row.text);

/** A title, or a setting and its value, as instruments write many of above their data. */
const mayBePreamble = ({ fields }: Row) => fields.slice(2).every((field) => field === '') && !/^[-+\d]/.test(fields[0]);

/** The first rows that hold anything, but for Excel's `sep=` line. What may precede a header counts little to `limit`. */
export function firstRows(head: string, delimiter: string, limit: number): Row[] {
  const rows: Row[] = [];
  let counted = 0;
  for (const record of walkRecords(head, delimiter, true)) {
    if (record.line === 0 && HINT.test(record.text)) continue;
    const row = { ...record, fields: splitFields(record.text, delimiter).map((field) => field.trim()) };
    if (!row.fields.some(Boolean)) continue;
    rows.push(row);
    if (!isComment(row)) counted += mayBePreamble(row) ? 0.1 : 1;
    if (counted >= limit) break;
  }
  return rows;
}

/** The number of fields that the most cells are in rows of, and the rows that have it. */
export function usualRows(rows: Row[]): { width: number; usual: Row[] } {
  const uncommented = rows.every(isComment) ? rows : rows.filter((row) => !isComment(row));
  const below = uncommented.slice(uncommented.findIndex((row) => !mayBePreamble(row)));
  const isTable = below.length > 3 && below.slice(1, 4).every((row) => !mayBePreamble(row) && row.fields.length > 2);
  const voters = isTable ? below : uncommented;
  const counts = new Map<number, number>();
  for (const { fields } of voters) counts.set(fields.length, (counts.get(fields.length) ?? 0) + 1);
  const weight = ([width, count]: [number, number]) => count * Math.min(width, 4);
  const [width] = [...counts].reduce((best, entry) => (weight(entry) > weight(best) ? entry : best), [1, 0]);
  return { width, usual: voters.filter((row) => row.fields.length === width) };
}

/** The right delimiter gives rows of one width, and cells that hold no other delimiter unless they are numbers. */
function fitness(head: string, delimiter: string): number {
  if (!head.includes(delimiter)) return 0;
  const rows = firstRows(head, delimiter, 40);
  const { width, usual } = usualRows(rows);
  if (width === 1) return 0;
  const cells = usual.slice(-8).flatMap((row) => row.fields.slice(0, 40));
  const clean = cells.filter((cell) => !/[,;\t|"]/.test(cell) || readCell(cell).kind === 'number');
  // Decimal commas can make rows of one width too; the rarer signs are seldom there by chance.
  const share = usual.length / (rows.length - rows.indexOf(usual[0]) + 1);
  return share * (1 + clean.length / cells.length) * (delimiter === ',' ? 0.95 : 1);
}

/** Spaces are everywhere in text, so they must give most rows one width, with numbers in it. */
function isSpaced(head: string): boolean {
  const rows = firstRows(head, ' ', 40).filter((row) => !isComment(row));
  const { width, usual } = usualRows(rows);
  const hasNumber = (row: Row) => row.fields.some((field) => readCell(field).kind === 'number');
  return width > 1 && usual.filter(hasNumber).length > Math.max(1, rows.length * 0.7);
}

function guessDelimiter(head: string): string {
  const scores = DELIMITERS.map((candidate) => fitness(head, candidate));
  if (Math.max(...scores) > 0) return DELIMITERS[scores.indexOf(Math.max(...scores))];
  if (isSpaced(head)) return ' ';
  // A single column has no delimiter, and with a tab its commas stay in their cells.
  return head.includes(',') ? '\t' : ',';
}

export function findDelimiter(head: string, chosen?: string): string {
  const delimiter = (chosen === '\\t' || chosen === 'tab' ? '\t' : chosen) ?? HINT.exec(head.split('\n', 1)[0])?.[1];
  if (delimiter === undefined) return guessDelimiter(head);
  if (/^[\t -~]$/.test(delimiter) && !/["\w.+-]/.test(delimiter)) return delimiter;
  throw new InputError(
    l10n.t('"{0}" cannot be the delimiter. Use one character such as a comma, a semicolon or a tab.', delimiter),
  );
}
