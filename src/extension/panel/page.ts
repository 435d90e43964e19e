import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { encode } from '../../protocol/encoding';
import type { PanelContext, PanelStart } from '../../protocol/panel';

/**
 * Loads the panel's page, which can run our one script and fetch nothing.
 * All that it needs to ask its first question is inside it, since each request to the host is a slow round trip.
 */
export function loadPage(webview: vscode.Webview, dist: vscode.Uri, context: PanelContext) {
  const asset = (name: string) => readFileSync(vscode.Uri.joinPath(dist, name).fsPath, 'utf8');
  const start: PanelStart = { context, translations: vscode.l10n.bundle };
  const nonce = randomUUID();
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src 'nonce-${nonce}'`,
  ];
  webview.options = { enableScripts: true, localResourceRoots: [] };
  webview.html = `<!DOCTYPE html>
<html lang="${vscode.l10n.bundle ? vscode.env.language : 'en'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Collinearity Lens</title>
<style nonce="${nonce}">${asset('webview.css')}</style>
</head>
<body>
<div id="root"></div>
<script id="start" type="application/json">${encode(start).json.replaceAll('<', '\\u003c')}</script>
<script nonce="${nonce}">${asset('webview.js')}</script>
</body>
</html>`;
}
