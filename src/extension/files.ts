import { platform } from 'node:os';
import { posix } from 'node:path';
import * as vscode from 'vscode';
import { writeAtomically } from '../worker/write-atomically';

const { fs } = vscode.workspace;

export const nameOf = (uri: vscode.Uri) => posix.basename(uri.path);
export const folderOf = (uri: vscode.Uri) => uri.with({ path: posix.dirname(uri.path) });

/** On Windows and macOS, a document keeps the case that it was opened by, and the explorer gives the one on disk. */
export const keyOf = (uri: vscode.Uri) =>
  String(uri.scheme === 'file' && platform() !== 'linux' ? uri.with({ path: uri.path.toLowerCase() }) : uri);
export const isSameUri = (a: vscode.Uri, b?: vscode.Uri) => b !== undefined && keyOf(a) === keyOf(b);
export const isWithin = (uri: vscode.Uri, folder: vscode.Uri) => `${keyOf(uri)}/`.startsWith(`${keyOf(folder)}/`);

/** Untitled and generated documents have no folder, and one with a query (a Git revision) has no neighbours. */
export const hasFolder = (uri: vscode.Uri) => fs.isWritableFileSystem(uri.scheme) !== undefined && !uri.query;

/** Where `uri` is once `oldUri`, which is the file or a folder above it, has become `newUri`. */
export const afterRename = (uri: vscode.Uri, { oldUri, newUri }: vscode.FileRenameEvent['files'][number]) =>
  isWithin(uri, oldUri) ? newUri.with({ path: newUri.path + uri.path.slice(oldUri.path.length) }) : undefined;

export async function unlessMissing<T>(operation: Thenable<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}

export async function readText(uri: vscode.Uri): Promise<string | undefined> {
  const bytes = await unlessMissing(fs.readFile(uri));
  return bytes && new TextDecoder().decode(bytes);
}

/** All or nothing, and never over `source`. Another extension's file system takes the content in one call. */
export async function writeWhole(target: vscode.Uri, content: string | Uint8Array, source: vscode.Uri) {
  const sourcePath = source.scheme === 'file' ? source.fsPath : undefined;
  if (target.scheme === 'file') return writeAtomically(target.fsPath, content, sourcePath);
  if (isSameUri(target, source)) {
    throw new Error(
      vscode.l10n.t(
        '"{0}" is the file being analysed, which is never overwritten. Choose another name.',
        nameOf(target),
      ),
    );
  }
  await fs.writeFile(target, typeof content === 'string' ? Buffer.from(content) : content);
}

/** Calls back when the file is created, changed or deleted. */
export function watchFile(uri: vscode.Uri, listener: () => void): vscode.Disposable {
  if (!hasFolder(uri)) return vscode.Disposable.from();
  // The file's own name could be taken for a glob.
  const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folderOf(uri), '*'));
  for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) {
    event((changed) => isSameUri(uri, changed) && listener());
  }
  return watcher;
}
