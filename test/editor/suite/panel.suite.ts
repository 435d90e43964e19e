import assert from 'node:assert/strict';
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import { mock } from 'node:test';
import * as vscode from 'vscode';
import { until } from '../until';
import { openPage, pages } from './support/page';
import { grownTo, sumTable } from './support/tables';
import { killWorkers, untilIdle } from './support/threads';
import {
  createFile,
  openFile,
  rename,
  replaceLine,
  run,
  setSetting,
  sibling,
  squiggles,
  writeSidecar,
} from './support/workspace';

describe('a panel', () => {
  it('opens beside its file, under a strict policy, and each file has its own', async () => {
    const page = await openPage((await openFile()).uri);
    await until(() => page.view.viewColumn === vscode.ViewColumn.Two);
    assert.match(page.webview.html, /default-src 'none'/);
    assert.doesNotMatch(page.webview.html, /unsafe-/);
    const other = await openPage(createFile(sumTable(25)));
    assert.deepEqual([(await page.report()).table.rowsRead, (await other.report()).table.rowsRead], [40, 25]);
    await run('workbench.action.focusFirstEditorGroup');
    await run('collinearity.openReport');
    await until(() => page.view.active);
    assert.deepEqual([page.view.viewColumn, pages.length], [vscode.ViewColumn.Two, 2]);
  });

  it('is told of an edit at once, and of its revision after the pause', async () => {
    const document = await openFile();
    const page = await openPage(document.uri);
    const seen = [];
    const listener = vscode.workspace.onDidChangeTextDocument(() =>
      setImmediate(() => seen.push(page.context.editing)),
    );
    await page.revisedBy(() => replaceLine(document, 1, '1,2,3,4,5\n6,7,13,9,10'));
    listener.dispose();
    assert.equal(seen[0], true);
    assert.equal((await page.report()).table.rowsRead, 41);
  });

  it('sees unsaved edits under a name in another case, where the system ignores case', async () => {
    mock.method(os, 'platform', () => 'darwin');
    const document = await openFile();
    await replaceLine(document, 1, '1,2,3,4,5\n6,7,13,9,10');
    const page = await openPage(sibling(document.uri, 'DATA.CSV'));
    assert.equal((await page.report()).table.rowsRead, 41);
    await run('collinearity.openReport', document.uri);
    assert.equal(pages.length, 1);
  });

  it('goes back to the saved file when unsaved edits are discarded', async () => {
    const document = await openFile();
    const page = await openPage(document.uri);
    await page.revisedBy(() => replaceLine(document, 1, '1,2,3,4,5\n6,7,13,9,10'));
    await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
    await page.revisedBy(() => run('workbench.action.revertAndCloseActiveEditor'));
    assert.equal((await page.report()).table.rowsRead, 40);
  });

  it('starts no search while it is hidden', async () => {
    const document = await openFile();
    const page = await openPage(document.uri);
    await until(() => page.view.viewColumn);
    await vscode.window.showTextDocument(document, page.view.viewColumn);
    await until(() => !page.view.visible);
    await page.revisedBy(() => replaceLine(document, 1, '1,2,3,4,5\n6,7,13,9,10'));
    const search = page.ask('select', { ...page.context.settings, method: 'drop-vif', criterion: 'rss' });
    assert.equal((await page.report()).table.rowsRead, 41);
    await untilIdle();
    assert.equal(await Promise.race([search, 'waiting']), 'waiting');
    page.view.reveal();
    assert.equal((await search).status, 'heuristic');
  });

  it('keeps the names in its page as text', async () => {
    const uri = createFile();
    writeSidecar(uri, { exclude: ['</script><b>'] });
    await openFile(uri);
    await until(() => squiggles(uri).length > 0);
    assert.ok(!(await openPage(uri)).webview.html.includes('</script><b>'));
  });

  it('takes its limits from the settings', async () => {
    const page = await openPage(createFile());
    assert.deepEqual(page.context.settings, { maxVif: 10, maxCond: Infinity, timeLimit: 60 });
    await page.revisedBy(() => setSetting('maxVif', null));
    await page.revisedBy(() => setSetting('maxConditionNumber', 100));
    await page.revisedBy(() => setSetting('timeLimit', 5));
    assert.deepEqual(page.context.settings, { maxVif: Infinity, maxCond: 100, timeLimit: 5 });
  });

  it('reveals a column in a closed file, and keeps its results', async () => {
    const page = await openPage(createFile());
    const { revision } = page.context;
    await page.host.revealColumn('total');
    const editor = await until(() => vscode.window.visibleTextEditors[0]);
    await until(() => editor.document.getText(editor.selection) === 'total');
    await page.report();
    assert.deepEqual([page.view.visible, page.context.revision], [true, revision]);
  });

  it('follows a rename of its file, and of its folder, with its choices', async () => {
    const uri = createFile();
    writeSidecar(uri, { response: 'y' });
    const page = await openPage((await openFile(uri)).uri);
    await rename(uri, sibling(uri, 'new.csv'));
    await until(() => page.context.fileName === 'new.csv' && page.context.choices.response === 'y');
    const folder = sibling(uri, '.');
    await rename(folder, vscode.Uri.file(`${folder.fsPath}-moved`));
    await until(() => page.context.uri.endsWith('-moved/new.csv'));
    assert.equal((await page.report()).response.name, 'y');
    assert.deepEqual([page.view.title, pages.length], ['Collinearity: new.csv', 1]);
  });

  it('says that its file is gone, and recovers when it is back', async () => {
    const uri = createFile();
    const page = await openPage(uri);
    await page.report();
    rmSync(uri.fsPath);
    await assert.rejects(page.report(), /deleted or moved/);
    assert.match(page.context.unavailable, /deleted or moved/);
    await page.revisedBy(async () => {
      writeFileSync(uri.fsPath, sumTable(30));
      assert.equal((await page.report()).table.rowsRead, 30);
    });
    assert.equal(page.context.unavailable, undefined);
  });
});

describe('a file over 50 MB', () => {
  let text: string;
  before(() => {
    text = grownTo(52, sumTable(5000, 'left,right,total,other,y').replace(/\d+/g, '$&.000000000'));
  });

  function makeReadsLong() {
    let clock = 0;
    mock.method(performance, 'now', () => (clock += 1000));
  }

  it('works from the palette, has squiggles, and is read again when it is saved', async () => {
    const uri = createFile(text);
    await run('vscode.open', uri);
    const page = await openPage();
    const { rowsRead } = (await page.report()).table;
    assert.equal(rowsRead, text.split('\n').length - 2);
    await until(() => squiggles(uri).length === 3);
    await page.revisedBy(() => appendFileSync(uri.fsPath, '1,2,3,4,5\n'));
    assert.equal((await page.report()).table.rowsRead, rowsRead + 1);
  });

  it('shows its progress, and can be cancelled', async () => {
    makeReadsLong();
    const cancel = new vscode.CancellationTokenSource();
    const progress = mock.method(vscode.window, 'withProgress', (_options, task) =>
      task({ report: () => cancel.cancel() }, cancel.token),
    );
    const uri = createFile(text);
    const page = await openPage(uri);
    await until(() => /cancelled/.test(page.context.unavailable));
    assert.match(progress.mock.calls[0].arguments[0].title, /Reading data\.csv/);
    progress.mock.restore();
    await openPage(uri);
    assert.equal((await page.report()).verdict.level, 'dependent');
  });

  it('tells the panel of a read that the squiggles set off', async () => {
    const page = await openPage(createFile(text));
    await until(() => page.read.some((fraction) => fraction < 1));
  });

  it('has its squiggles once the panel tries again after a crash', async () => {
    const uri = createFile(text);
    makeReadsLong();
    const crash = mock.method(vscode.window, 'withProgress', killWorkers);
    const page = await openPage(uri);
    await assert.rejects(page.report(), /stopped unexpectedly/);
    crash.mock.restore();
    await page.host.retry();
    await until(() => squiggles(uri).length === 3);
  });
});
