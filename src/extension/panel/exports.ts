import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { homedir, platform, tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import * as vscode from 'vscode';
import type { Input } from '../../report/questions';
import { folderOf, hasFolder, nameOf, writeWhole } from '../files';
import { notify, signalOf } from '../messages';
import { inNotification } from '../plain-text';
import type { Table } from '../tables/table';

/** The formats that are files. The rest are pasted into something else, so they go to the clipboard. */
const fileEndings: Record<string, string | undefined> = { html: 'report.html', lp: 'model.lp', cbf: 'model.cbf' };

export async function exportReport(table: Table, request: Input<'export'>, revision: number) {
  // Before any dialog, so that a refusal comes first and the text is of what the panel showed.
  const text = await table.ask('export', request);
  // Asking may be what brings a change to light, and the subset's figures and proof are of the data before it.
  if (table.editing || table.revision !== revision) {
    throw new Error(vscode.l10n.t('The file has just changed. Export again when the report has caught up.'));
  }
  const ending = fileEndings[request.format];
  if (ending) return save(table, ending, (target) => writeWhole(target, text, table.uri));
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage(`$(check) ${vscode.l10n.t('Copied to the clipboard')}`, 4000);
}

export const saveImage = (table: Table, name: string, pngBase64: string) =>
  save(table, `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.png`, (target) =>
    writeWhole(target, Buffer.from(pngBase64, 'base64'), table.uri),
  );

export const saveColumns = (table: Table, columns: string[]) =>
  save(table, `selected${posix.extname(table.uri.path) || '.csv'}`, async (target) => {
    const title = inNotification(vscode.l10n.t('Saving {0}', nameOf(target)));
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    await vscode.window.withProgress(options, async (_progress, token) => {
      const signal = signalOf(token);
      const writeTo = (path: string) => table.ask('saveColumns', { columns, target: path }, { signal });
      if (target.scheme === 'file') await writeTo(target.fsPath);
      else await writeWhole(target, await throughDisk(writeTo), table.uri);
    });
  });

/** The engine writes only to disk. */
async function throughDisk(writeTo: (path: string) => Promise<unknown>) {
  const folder = await mkdtemp(join(tmpdir(), 'collinearity-'));
  try {
    await writeTo(join(folder, 'table'));
    return await readFile(join(folder, 'table'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function save({ uri }: Table, ending: string, write: (target: vscode.Uri) => Promise<void>) {
  const elsewhere = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homedir());
  const name = `${posix.parse(uri.path).name}-${ending}`;
  const target = await vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.joinPath(hasFolder(uri) ? folderOf(uri) : elsewhere, name),
  });
  if (!target) return;
  await write(target);
  notify('information', vscode.l10n.t('Saved {0}.', nameOf(target)), () => open(target));
}

function open(file: vscode.Uri) {
  const isLocalPage = file.scheme === 'file' && file.path.endsWith('.html') && !vscode.env.remoteName;
  if (!isLocalPage) return vscode.commands.executeCommand('vscode.open', file);
  // On Windows, `openExternal` cannot find a path that is not ASCII (microsoft/vscode#85930).
  const isBeyondIt = platform() === 'win32' && /\P{ASCII}/u.test(file.path);
  return isBeyondIt ? vscode.commands.executeCommand('revealFileInOS', file) : vscode.env.openExternal(file);
}
