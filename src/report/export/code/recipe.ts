import type { TableRecord } from '../../../design/open-table';
import type { Format } from '../../../design/reading';
import type { SubsetScore } from '../../../stats/types';
import { countBreaks, writtenFields } from '../../../table/records';
import type { Asked } from '../../answers';
import { columnBehind } from '../columns';
import type { Subject } from '../subject';
import { portableEncoding } from './encodings';
import { plainRowTest } from './plain-rows';
import { cellChecker, type Variable, variableOf } from './variables';

/** All that a script needs to read a file as we did and fit the same model, in no particular language. */
export interface Recipe {
  path: string;
  encoding: string;
  delimiter: string;
  /** Runs of lines that hold no data, from 1 and inclusive. */
  skipped: [first: number, last: number][];
  /** The most fields in any row. */
  width: number;
  /** Whether a quote stands inside a cell that is not quoted, as in 5" pipe. Between spaces, R takes it as it is. */
  hasStrayQuotes: boolean;
  isAscii: boolean;
  /** Padding that we ignore, but at which R and pandas would cut a cell short. */
  hasNul: boolean;
  /** Those of the model, and any others whose gaps dropped rows. */
  variables: Variable[];
  /** Predictors that are one level of a category. */
  indicators: { name: string; of: string; level: string }[];
  response?: string;
  rows: number;
  /** What the script should arrive at. */
  score: SubsetScore;
}

const RECORDS_BETWEEN_PAUSES = 2000;

export async function recipeOf(
  { path, table, design }: Subject,
  score: SubsetScore,
  format: Format,
  records: Iterable<TableRecord>,
  { choices, reading }: Asked,
): Promise<Recipe> {
  const { delimiter, encoding } = table.dialect;
  const response = design.response?.name;
  const sources = score.selected.map((name) => ({ name, of: columnBehind(table, name).name }));
  const names = [response ?? [], sources.map(({ of }) => of), table.rowsLostTo.map(({ name }) => name)].flat();
  const variables = [...new Set(names)].map((name) => variableOf(name, table, format, design, choices));
  const checks = variables.map(cellChecker);

  const skipped: Recipe['skipped'] = [];
  let width = table.columns.length;
  let isPlain = plainRowTest(variables, width, delimiter);
  let hasStrayQuotes = false;
  let isAscii = true;
  let hasNul = false;
  let count = 0;
  for (const record of records) {
    const { line, text, kind } = record;
    isAscii &&= !/[\x80-\uffff]/.test(text);
    hasNul ||= text.includes('\0');
    if (kind !== 'data') {
      const last = line + 1 + countBreaks(text);
      const run = skipped.at(-1);
      if (run && (run[1] === line || line < table.dialect.firstDataLine)) run[1] = last;
      else skipped.push([line + 1, last]);
    } else if (!isPlain(text)) {
      const fields = record.fields();
      if (fields.length > width) {
        width = fields.length;
        isPlain = plainRowTest(variables, width, delimiter);
      }
      hasStrayQuotes ||=
        fields.some(hasQuote) && writtenFields(text, delimiter).some((cell) => /^ *[^ "].*"/.test(cell));
      for (const [at, check] of checks.entries()) check(trimmed(fields[variables[at].field] ?? ''));
    }
    if (++count % RECORDS_BETWEEN_PAUSES > 0) continue;
    await reading.pause?.();
    reading.signal?.throwIfAborted();
  }

  return {
    path,
    encoding: portableEncoding(encoding, format.hasBom),
    delimiter,
    skipped,
    width,
    hasStrayQuotes: hasStrayQuotes && delimiter !== ' ',
    isAscii,
    hasNul,
    variables,
    indicators: sources
      .filter(({ name, of }) => name !== of)
      .map(({ name, of }) => ({ name, of, level: name.slice(of.length + 1) })),
    response,
    rows: table.rowsUsed,
    score,
  };
}

const hasQuote = (field: string) => field.includes('"');

/** As the scripts trim. */
const trimmed = (field: string) => field.replaceAll('\0', '').replace(/^[ \t\n]+|(?<![ \t\n])[ \t\n]+$/g, '');
