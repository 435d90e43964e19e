import * as l10n from '@vscode/l10n';
import type { Reading, TableRecord } from '../../design/open-table';
import { readCell } from '../../table/cell';
import { InputError } from '../../table/input-error';
import { formatRow, writtenFields } from '../../table/records';
import type { ColumnSummary, TableSummary } from '../../table/types';

/** The column that a predictor comes from: its own, or for a level such as `League=N`, its factor's. */
export function columnBehind({ columns }: TableSummary, name: string): ColumnSummary {
  const [column] = columns
    .filter((other) => other.name === name || (other.kind === 'categorical' && name.startsWith(`${other.name}=`)))
    .sort((a, b) => b.name.length - a.name.length);
  if (!column) throw new InputError(l10n.t('There is no column named "{0}".', name));
  return column;
}

/** A spreadsheet would run a name that starts like a formula. */
const asText = (name: string) => (/^[=+\-@＝＋－＠]/.test(name) ? `'${name}` : name);

/** The header and every row of data, cut down to some columns. Cells are copied as they are written. */
export function selectedLines({ table, format }: Reading, records: Iterable<TableRecord>, names: string[]) {
  if (names.length === 0) throw new InputError(l10n.t('There are no columns to save.'));
  const { delimiter } = table.dialect;
  const columns = [...new Set(names.map((name) => columnBehind(table, name)))].sort((a, b) => a.field - b.field);

  /** A title stays as it is written, unless it was empty, repeated or spread over several rows. */
  function header(record: TableRecord) {
    const fields = record.fields();
    const titles = [...(format.hasRowNames ? [''] : []), ...writtenFields(record.text, delimiter)];
    return columns.map(({ name, field }) =>
      readCell(fields[field] ?? '').label === name ? titles[field] : formatRow([asText(name)], delimiter),
    );
  }

  const row = rowCutter(
    columns.map(({ field }) => field),
    delimiter,
  );
  return (function* () {
    for (const record of records) {
      if (record.kind === 'other') continue;
      // A lone empty cell is quoted, or its row would be an empty line.
      yield (record.kind === 'header' ? header(record).join(delimiter) : row(record.text)) || '""';
    }
  })();
}

/** Returns a function from a row to these fields of it, which are in order. */
function rowCutter(fields: number[], delimiter: string) {
  function byField(text: string) {
    const cells = writtenFields(text, delimiter);
    return fields.map((field) => cells[field] ?? '').join(delimiter);
  }

  // Neighbouring fields are copied as one slice, which spares making a string of every cell.
  const firsts = fields.filter((field, at) => fields[at - 1] !== field - 1);
  const lasts = fields.filter((field, at) => fields[at + 1] !== field + 1);
  const starts = new Int32Array(lasts[lasts.length - 1] + 2);
  return (text: string) => {
    if (delimiter === ' ' || text.includes('"')) return byField(text);
    for (let field = 1; field < starts.length; field++) {
      if (starts[field - 1] > text.length) return byField(text);
      starts[field] = text.indexOf(delimiter, starts[field - 1]) + 1 || text.length + 1;
    }
    let cut = text.slice(starts[firsts[0]], starts[lasts[0] + 1] - 1);
    for (let run = 1; run < firsts.length; run++)
      cut += text.slice(starts[firsts[run]] - 1, starts[lasts[run] + 1] - 1);
    return cut;
  };
}
