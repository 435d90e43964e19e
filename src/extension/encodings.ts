import * as vscode from 'vscode';
import { nameOf } from './files';

/** VS Code's ids are the usual names without punctuation, but for these. */
const editorIds = new Map([
  ['big5', 'cp950'],
  ['cp932', 'shiftjis'],
  ['sjis', 'shiftjis'],
  ['cp1252', 'windows1252'],
  ['latin1', 'iso88591'],
  ['utf16', 'utf16le'],
]);

/** `Shift_JIS` is `shiftjis` to VS Code. */
export function editorEncoding(name: string): string {
  const id = name.toLowerCase().replace(/[^a-z\d]/g, '');
  return editorIds.get(id) ?? id;
}

export async function reopenIn(document: vscode.TextDocument, encoding: string) {
  const name = nameOf(document.uri);
  if (document.isDirty || document.isUntitled) {
    throw new Error(
      vscode.l10n.t('"{0}" has unsaved changes. Undo them, and it can be reopened as {1}.', name, encoding),
    );
  }
  const wanted = editorEncoding(encoding);
  if (document.encoding.replace(/bom$/, '') === wanted) return;
  const reopened = await vscode.workspace.openTextDocument(document.uri, { encoding: wanted });
  if (reopened.encoding.replace(/bom$/, '') !== wanted) {
    throw new Error(vscode.l10n.t('VS Code could not reopen "{0}" as {1}.', name, encoding));
  }
}
