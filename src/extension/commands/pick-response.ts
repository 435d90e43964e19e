import * as vscode from 'vscode';
import type { ColumnSummary } from '../../table/types';
import { nameOf } from '../files';
import { wasStopped } from '../messages';
import { inLabel } from '../plain-text';
import { limitsFor } from '../settings';
import { addChoices } from '../tables/choose';
import type { Table } from '../tables/table';

/** Asks for a response unless the table has one. False if the user backs out. */
export async function ensureResponse(table: Table): Promise<boolean> {
  let columns: ColumnSummary[];
  try {
    ({ columns } = (await table.ask('report', limitsFor(table.uri))).table);
  } catch (error) {
    // The panel says why a file cannot be read.
    return !wasStopped(error);
  }
  const usable = columns.filter(({ kind }) => kind !== 'ignored');
  if (usable.length === 0 || columns.some(({ name }) => name === table.choices.value.response)) return true;

  const items = [...usable.filter(isNumeric), ...usable.filter((column) => !isNumeric(column))].map((column) => ({
    name: column.name,
    label: inLabel(column.name),
    iconPath: new vscode.ThemeIcon(isNumeric(column) ? 'symbol-number' : 'symbol-string'),
    description: describe(column),
  }));
  const picked = await vscode.window.showQuickPick(items, {
    title: vscode.l10n.t('Response for {0}', nameOf(table.uri)),
    placeHolder: vscode.l10n.t('Which column do you want to predict?'),
  });
  if (picked) await addChoices(table, { response: picked.name });
  return picked !== undefined;
}

const isNumeric = ({ kind }: ColumnSummary) => kind === 'numeric';

function describe({ mean, missing }: ColumnSummary): string {
  const about = mean === null ? vscode.l10n.t('factor') : vscode.l10n.t('mean {0}', Number(mean.toPrecision(4)));
  return missing > 0 ? `${about} · ${vscode.l10n.t('{0} missing', missing)}` : about;
}
