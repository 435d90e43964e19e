import * as vscode from 'vscode';
import type { Choices } from '../../table/types';
import type { Engine } from '../../worker/client';
import { registerCommand } from '../messages';
import { addChoices } from '../tables/choose';
import type { Tables } from '../tables/tables';
import { deleteColumn } from './delete-column';
import { reopenDetected } from './reopen';

/** The commands behind the quick fixes. They are not in the palette. */
export const registerFixCommands = (tables: Tables, engine: Engine) => [
  registerCommand('choose', (uri: vscode.Uri, choices: Choices) =>
    tables.use(uri, (table) => addChoices(table, choices)),
  ),
  registerCommand('deleteColumn', async (uri: vscode.Uri, name: string) => {
    const document = await vscode.workspace.openTextDocument(uri);
    const progress = { location: vscode.ProgressLocation.Window, title: vscode.l10n.t('Deleting the column') };
    await vscode.window.withProgress(progress, () => tables.use(uri, (table) => deleteColumn(table, document, name)));
  }),
  registerCommand('reopen', async (uri: vscode.Uri) => {
    const document = await vscode.workspace.openTextDocument(uri);
    await tables.use(uri, (table) => reopenDetected(engine, table, document));
  }),
];
