import * as vscode from 'vscode';
import type { Span } from '../table/types';
import { keyOf } from './files';

const tableLanguages = ['csv', 'tsv', 'csv (semicolon)', 'csv (pipe)', 'dynamic csv'];

/** By name, by the language ids that Rainbow CSV gives, and plain text, which is checked while it has a panel. */
export const tableSelector: vscode.DocumentFilter[] = [
  { pattern: '**/*.[cCtT][sS][vV]' },
  ...[...tableLanguages, 'plaintext'].map((language) => ({ language })),
];

export function documentOf(uri: vscode.Uri) {
  const key = keyOf(uri);
  return vscode.workspace.textDocuments.find((document) => !document.isClosed && keyOf(document.uri) === key);
}

/** Goes by the name alone for a file with no document, as one over 50 MB is. */
export const isTable = (uri: vscode.Uri) =>
  /\.[ct]sv$/i.test(uri.path) || tableLanguages.includes(documentOf(uri)?.languageId ?? '');

export function uriOfTab(tab?: vscode.Tab): vscode.Uri | undefined {
  const input = tab?.input;
  if (input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom) return input.uri;
  return input instanceof vscode.TabInputTextDiff ? input.modified : undefined;
}

export const allTabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);

export const rangeOf = ({ line, start, endLine, end }: Span) => new vscode.Range(line, start, endLine, end);
