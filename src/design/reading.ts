import * as l10n from '@vscode/l10n';
import type { Mark } from '../table/cell';
import { totalOf } from '../table/tally';
import type { ColumnSummary, TableSummary } from '../table/types';
import { assemble } from './assemble';
import type { Key } from './coded';
import type { Design } from './design';
import { findDoubts } from './doubts';
import { usualMark } from './marks';
import { refusalOf } from './plan';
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

/** Other chosen columns may be absent, as they are for a moment while a name is being edited. */
function unknownResponse({ choices: { response: name }, layout }: Survey): string | undefined {
  if (name === undefined || layout.names.includes(name)) return undefined;
  const list = layout.names.slice(0, 30).join(', ') + (layout.names.length > 30 ? ', …' : '');
  return l10n.t('There is no column named "{0}". The columns are: {1}', name, list);
}

function tooFewRows({ rowsRead, rowsUsed, rowsLostTo }: TableSummary, { whole }: Survey): string | undefined {
  if (rowsUsed > 1) return undefined;
  const misfit = [...whole.tally.misfits.values()].find(({ count }) => count > 0);
  if (rowsRead <= 1 && misfit) {
    return l10n.t(
      'The rows from line {0} on do not fit the header. Check the delimiter and the header row.',
      misfit.line + 1,
    );
  }
  if (rowsRead === 0) return l10n.t('The file has a header but no rows of data.');
  if (rowsRead === 1) return l10n.t('The file has only one row of data, and at least two are needed.');
  const names = rowsLostTo.slice(0, 5).map(({ name }) => name);
  return rowsUsed === 0
    ? l10n.t('No row is complete. Leave out the columns with the most missing values: {0}.', names.join(', '))
    : l10n.t('Only one row is complete. Leave out the columns with the most missing values: {0}.', names.join(', '));
}

function nothingToAnalyse({ design, constants }: ReturnType<typeof assemble>, { columns }: TableSummary) {
  const response = [...constants].find((role) => role.part === 'response');
  if (response) return l10n.t('The response "{0}" has the same value in every row used.', response.name);
  if (design.terms.length > 0) return undefined;
  if (columns.length === 1)
    return l10n.t('The file was read as a single column. If it has more, choose its delimiter.');
  const reasons = columns.filter(({ reason }) => reason).map(({ name, reason }) => `${name}: ${reason}`);
  return l10n.t('No column can be used as a predictor. {0}', reasons.slice(0, 5).join(' ')).trim();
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
  const refusal = refusalOf(roles, tally);
  const coded = refusal ? undefined : whole.coded[0];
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
  const problem =
    unknownResponse(survey) ??
    refusal ??
    tooFewRows({ ...table, rowsRead: tally.rows }, survey) ??
    (assembled && nothingToAnalyse(assembled, table));
  const outcome = problem ? { problem } : { design: assembled?.design };
  return { reading: { table, format: formatOf(survey), ...outcome }, keys: assembled?.keys ?? [] };
}
