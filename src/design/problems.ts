import * as l10n from '@vscode/l10n';
import type { TableSummary } from '../table/types';
import type { assemble } from './assemble';
import { refusalOf } from './plan';
import type { Survey } from './survey';

type Assembled = ReturnType<typeof assemble>;

/** Other chosen columns may be absent, as they are for a moment while a name is being edited. */
function unknownResponse({ choices: { response: name }, layout }: Survey): string | undefined {
  if (name === undefined || layout.names.includes(name)) return undefined;
  const list = layout.names.slice(0, 30).join(', ') + (layout.names.length > 30 ? ', …' : '');
  return l10n.t('There is no column named "{0}". The columns are: {1}', name, list);
}

function tooFewRows({ rowsUsed, rowsLostTo }: TableSummary, { whole }: Survey): string | undefined {
  const { rows } = whole.tally;
  if (rowsUsed > 1) return undefined;
  const misfit = [...whole.tally.misfits.values()].find(({ count }) => count > 0);
  if (rows <= 1 && misfit) {
    return l10n.t(
      'The rows from line {0} on do not fit the header. Check the delimiter and the header row.',
      misfit.line + 1,
    );
  }
  if (rows === 0) return l10n.t('The file has a header but no rows of data.');
  if (rows === 1) return l10n.t('The file has only one row of data, and at least two are needed.');
  const names = rowsLostTo.slice(0, 5).map(({ name }) => name);
  return rowsUsed === 0
    ? l10n.t('No row is complete. Leave out the columns with the most missing values: {0}.', names.join(', '))
    : l10n.t('Only one row is complete. Leave out the columns with the most missing values: {0}.', names.join(', '));
}

function nothingToAnalyse({ design, constants }: Assembled, { columns }: TableSummary) {
  const response = [...constants].find((role) => role.part === 'response');
  if (response) return l10n.t('The response "{0}" has the same value in every row used.', response.name);
  if (design.terms.length > 0) return undefined;
  if (columns.length === 1)
    return l10n.t('The file was read as a single column. If it has more, choose its delimiter.');
  const reasons = columns.filter(({ reason }) => reason).map(({ name, reason }) => `${name}: ${reason}`);
  return l10n.t('No column can be used as a predictor. {0}', reasons.slice(0, 5).join(' ')).trim();
}

/** Why a table that could be read cannot be analysed, if so. */
export const problemOf = (survey: Survey, table: TableSummary, assembled?: Assembled) =>
  unknownResponse(survey) ??
  refusalOf(survey.roles, survey.whole.tally) ??
  tooFewRows(table, survey) ??
  (assembled && nothingToAnalyse(assembled, table));
