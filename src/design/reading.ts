import type { Mark } from '../table/cell';
import { totalOf } from '../table/tally';
import type { ColumnSummary, TableSummary } from '../table/types';
import { assemble } from './assemble';
import type { Key } from './coded';
import type { Design } from './design';
import { findDoubts } from './doubts';
import { usualMark } from './marks';
import { refusalOf } from './plan';
import { problemOf } from './problems';
import { constantReason, type Role } from './roles';
import type { Survey } from './survey';

/** What another program must know to read the file as we did. */
export interface Format {
  hasBom: boolean;
  lineEnd: string;
  /** Whether the header has no field for the first column. */
  hasRowNames: boolean;
  /** By field. */
  columns: {
    /** Absent for a column read as text. */
    decimal?: Mark;
    /** Whether any of its numbers has thousands marks, brackets, a currency or percent sign, or a unit. */
    decorated: boolean;
  }[];
}

export interface Reading {
  table: TableSummary;
  format: Format;
  /** Either the design or `problem`, which says why a table that could be read cannot be analysed. */
  design?: Design;
  problem?: string;
}

function summariseColumn(role: Role, { whole, layout }: Survey, isConstant: boolean): ColumnSummary {
  const { name, field, mark, missing } = role;
  const { count, sum } = whole.tally.columns[field];
  const reason =
    isConstant && role.part !== 'response' ? constantReason() : role.part === 'constant' ? undefined : role.reason;
  const kind = reason ? 'ignored' : mark ? 'numeric' : 'categorical';
  const mean = mark && count > 0 ? sum / count : null;
  return { name, field, kind, ...(reason && { reason }), missing, mean, span: layout.spans[field] };
}

function formatOf({ contents, head, layout, roles, whole }: Survey): Format {
  const columns = whole.tally.columns.map(({ decorated }, field) => ({ decimal: roles[field].mark, decorated }));
  const lineEnd = /\r\n?|\n/.exec(head)?.[0] ?? '\n';
  return { hasBom: contents.hasBom, lineEnd, hasRowNames: layout.hasRowNames, columns };
}

/** What a survey comes to. `keys` names the design's columns in the survey's own factors. */
export function toReading(survey: Survey, keepConstants: boolean): { reading: Reading; keys: Key[] } {
  const { contents, choices, layout, roles, whole } = survey;
  const { tally } = whole;
  const coded = refusalOf(roles, tally) ? undefined : whole.coded[0];
  const assembled = coded && coded.factor.count > 1 ? assemble(survey, coded, keepConstants) : undefined;
  const isConstant = (role: Role) =>
    (assembled?.constants.has(role) ?? role.part === 'constant') && !(keepConstants && role.mark);

  const costly = roles.filter(({ part, mark }) => part === 'response' || (part === 'predictor' && mark));
  const leftOut = totalOf(tally.misfits) - (tally.misfits.get('padded')?.count ?? 0);
  const table: TableSummary = {
    dialect: {
      encoding: contents.encoding,
      delimiter: layout.delimiter,
      decimal: choices.decimal ?? usualMark(tally) ?? roles.find((role) => role.isMarkInDoubt)?.mark ?? '.',
      headerRow: layout.headerLine + 1,
      firstDataLine: layout.firstDataLine + 1,
    },
    rowsRead: tally.rows + leftOut,
    rowsUsed: coded?.factor.count ?? 0,
    columns: roles.map((role) => summariseColumn(role, survey, isConstant(role))),
    rowsLostTo: costly
      .filter(({ missing }) => missing > 0)
      .map(({ name, missing }) => ({ name, rows: missing }))
      .sort((a, b) => b.rows - a.rows),
    doubts: findDoubts(survey, assembled?.design),
  };
  const problem = problemOf(survey, table, assembled);
  const outcome = problem ? { problem } : { design: assembled?.design };
  return { reading: { table, format: formatOf(survey), ...outcome }, keys: assembled?.keys ?? [] };
}
