import * as vscode from 'vscode';
import { createEngine } from '../worker/client';
import { registerFixCommands } from './commands/fixes';
import { openSample } from './commands/open-sample';
import { registerReportCommands } from './commands/show-report';
import { Checks } from './editor/checks';
import { explain } from './editor/explain';
import { registerHover } from './editor/hover';
import { registerQuickFixes } from './editor/quick-fixes';
import { registerSquiggles } from './editor/squiggles';
import { registerStatusBar } from './editor/status-bar';
import { registerCommand } from './messages';
import { Panels } from './panel/panels';
import { threadCount } from './settings';
import { StoredChoices } from './tables/stored-choices';
import { Tables } from './tables/tables';

export function activate(context: vscode.ExtensionContext) {
  const translations = vscode.l10n.bundle;
  const engine = createEngine(context.asAbsolutePath('dist/worker.js'), { threads: threadCount(), translations });
  const tables = new Tables(engine, new StoredChoices(context.workspaceState));
  const panels = new Panels(tables, context.extensionUri);
  const checks = new Checks(tables);
  context.subscriptions.push(
    ...registerReportCommands(tables, panels),
    ...registerFixCommands(tables, engine),
    registerCommand('openSample', (options?: { report?: boolean }) => openSample(context, panels, options)),
    registerCommand('explain', (code: string) => explain(context.extensionUri, code)),
    registerSquiggles(checks),
    registerQuickFixes(checks),
    registerHover(checks),
    registerStatusBar(checks, panels),
    checks,
    panels,
    tables,
    engine,
  );
}
