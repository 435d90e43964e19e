// Runs inside the extension host, and writes its timings, in seconds, to the file in RESULTS.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { PAUSE_MS } from '../../../src/extension/tables/table';
import { grownTo, wideTable } from '../../../test/editor/suite/support/tables';
import { closeAll, createFile, openFile, replace } from '../../../test/editor/suite/support/workspace';

let tabOpenedAt = 0;
let onSquiggles = () => {};
const nextSquiggles = () => new Promise<number>((resolve) => (onSquiggles = () => resolve(performance.now())));

/** VS Code's own event for this comes 50 ms late. */
function watchSquiggles() {
  const create = vscode.languages.createDiagnosticCollection;
  vscode.languages.createDiagnosticCollection = (name) => {
    const collection = create(name);
    const set = collection.set.bind(collection);
    collection.set = (...args) => {
      set(...args);
      onSquiggles();
    };
    return collection;
  };
}

/** Loading the code and calling `activate`, without the wait for VS Code's window to allow it. */
async function timeActivation() {
  const extension = vscode.extensions.getExtension('collinearity-lens.collinearity-lens');
  const path = join(extension.extensionPath, extension.packageJSON.main);
  let milliseconds = 0;
  const timed = (action) => (argument) => {
    const start = performance.now();
    const result = action(argument);
    milliseconds += performance.now() - start;
    return result;
  };
  const { activate } = timed(require)(path);
  require.cache[path].exports = { activate: timed(activate) };
  await extension.activate();
  return milliseconds / 1000;
}

async function timeTyping(text: string) {
  // Checking starts with the tab. VS Code passes the text to the host first, so that its own hold is not counted.
  const document = await vscode.workspace.openTextDocument(createFile(text));
  await sleep(3000);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const first = nextSquiggles();
  await openFile(document.uri);
  const firstCheck = ((await first) - tabOpenedAt) / 1000;
  const firstHold = delay.max / 1e9;
  delay.reset();

  let editedAt = 0;
  const listener = vscode.workspace.onDidChangeTextDocument(({ contentChanges }) => {
    if (contentChanges.length > 0) editedAt = performance.now();
  });
  const edits: number[] = [];
  for (let edit = 1; edit <= 11; edit++) {
    const line = Math.floor((document.lineCount * edit) / 12);
    const column = document.lineAt(line).text.length;
    const next = nextSquiggles();
    await replace(document, new vscode.Range(line, column, line, column), '1');
    edits.push(((await next) - editedAt - PAUSE_MS) / 1000);
  }
  delay.disable();
  listener.dispose();

  const deletedAt = performance.now();
  await vscode.commands.executeCommand('collinearity.deleteColumn', document.uri, 'x1');
  const deletion = (performance.now() - deletedAt) / 1000;
  assert.match(document.lineAt(0).text, /^x0,x2,/);
  await closeAll();
  return { firstCheck, firstHold, edits, longestHold: delay.max / 1e9, deletion };
}

export async function run() {
  watchSquiggles();
  // Before the extension's own listener.
  vscode.window.tabGroups.onDidChangeTabs(({ opened }) => {
    if (opened.length > 0) tabOpenedAt = performance.now();
  });
  await sleep(3000);
  const activation = await timeActivation();
  const table = wideTable(10_000, 29);
  const typing = { '10,000 × 30': await timeTyping(table), '40 MB': await timeTyping(grownTo(40, table)) };
  writeFileSync(process.env.RESULTS, JSON.stringify({ activation, typing }));
}
