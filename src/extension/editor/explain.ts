import * as vscode from 'vscode';

/** A link to the explanation of a finding's code. */
export const explanationLink = (code: string) =>
  vscode.Uri.from({ scheme: 'command', path: 'collinearity.explain', query: JSON.stringify([code]) });

/** The page ships with the extension, and has a heading for each code. Each language's bundle names its own copy. */
export function explain(extensionUri: vscode.Uri, code: string) {
  const page = vscode.Uri.joinPath(extensionUri, 'docs', vscode.l10n.t('findings.md')).with({ fragment: code });
  return vscode.commands.executeCommand('markdown.showPreviewToSide', page);
}
