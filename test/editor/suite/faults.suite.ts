import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { mock } from 'node:test';
import workerThreads from 'node:worker_threads';
import * as vscode from 'vscode';
import { seeded } from '../../support/data';
import { countThreads } from '../../support/threads';
import { until } from '../until';
import { openPage } from './support/page';
import { grownTo, members, sumTable, wideTable } from './support/tables';
import { heapMegabytes, killWorkers, untilIdle, workers } from './support/threads';
import {
  closeAll,
  createFile,
  expectSquiggles,
  openFile,
  quickFixes,
  rename,
  replaceLine,
  run,
  setSetting,
  sibling,
  squiggles,
  writeSidecar,
} from './support/workspace';

async function searching() {
  const uri = createFile(wideTable());
  writeSidecar(uri, { response: 'y' });
  const page = await openPage(uri);
  return { uri, page, ...(await page.search()) };
}

describe('during a search', () => {
  it('other files are still checked, and a stop keeps the best subset so far', async () => {
    const { answer, stop } = await searching();
    await expectSquiggles(await openFile(), members);
    await stop();
    const { status, selected } = await answer;
    assert.equal(status, 'time-limit');
    assert.ok(selected.length > 0);
    await untilIdle();
  });

  it('as many threads work as the setting allows', async () => {
    await killWorkers();
    const editorsOwn = countThreads();
    for (const threads of [1, 3]) {
      await setSetting('threads', threads);
      const { answer, stop } = await searching();
      // One more holds the tables.
      await until(() => countThreads() === editorsOwn + 1 + threads);
      await Promise.all([stop(), answer]);
    }
  });

  it('the time limit ends it', async () => {
    await setSetting('timeLimit', 1);
    const uri = createFile(wideTable());
    writeSidecar(uri, { response: 'y' });
    const page = await openPage(uri);
    const selection = await page.ask('select', { ...page.context.settings, method: 'exact', criterion: 'rss' });
    assert.equal(selection.status, 'time-limit');
  });

  it('closing the panel ends it, and closing the file leaves no worker', async () => {
    const { uri, page } = await searching();
    await openFile(uri);
    page.view.dispose();
    await untilIdle();
    await closeAll();
    await until(() => workers.size === 0);
    assert.equal(readFileSync(uri.fsPath, 'utf8'), wideTable());
  });

  it('reloading the page ends it', async () => {
    await (await searching()).page.load();
    await untilIdle();
  });

  it('deleting the file ends it, and says so', async () => {
    const { uri, page } = await searching();
    const edit = new vscode.WorkspaceEdit();
    edit.deleteFile(uri);
    await vscode.workspace.applyEdit(edit);
    await until(() => /deleted or moved/.test(page.context.unavailable));
    await untilIdle();
  });

  it('renaming the file ends it, and the panel follows', async () => {
    const { uri, page } = await searching();
    await rename(uri, sibling(uri, 'new.csv'));
    await until(() => page.context.fileName === 'new.csv' && !page.context.unavailable);
    await untilIdle();
    assert.equal((await page.report()).response.name, 'y');
  });

  it('rewriting the file makes its results stale', async () => {
    const { uri, page, stop } = await searching();
    await page.revisedBy(async () => {
      writeFileSync(uri.fsPath, sumTable());
      assert.equal((await page.report()).table.columns.length, 5);
    });
    await stop();
    await untilIdle();
  });

  it('a crash gives a message, and the next question an answer', async () => {
    const { page, answer } = await searching();
    await killWorkers();
    await assert.rejects(answer, /stopped unexpectedly/);
    await untilIdle();
    assert.equal((await page.report()).table.rowsUsed, 400);
  });
});

describe('faults', () => {
  it('a crash loses no unsaved edit', async () => {
    const document = await openFile();
    await replaceLine(document, 0, 'a,b,c,d,e');
    await expectSquiggles(document, ['a', 'b', 'c']);
    await killWorkers();
    await replaceLine(document, 1, '1,2,3,4,5\n2,2,4,4,5');
    const { table } = await (await openPage(document.uri)).report();
    assert.deepEqual([table.rowsRead, table.columns[0].name], [41, 'a']);
  });

  it('a worker that runs out of memory gives a message, and the host lives on', async () => {
    await killWorkers();
    class Starved extends workerThreads.Worker {
      constructor(path, options) {
        super(path, { ...options, resourceLimits: { maxOldGenerationSizeMb: 8, maxYoungGenerationSizeMb: 1 } });
      }
    }
    const starved = mock.method(workerThreads, 'Worker', Starved);
    const document = await openFile(createFile(grownTo(8, wideTable())));
    const page = await openPage(document.uri);
    await assert.rejects(page.report(), /out of memory/);
    starved.mock.restore();
    await killWorkers();
    assert.equal((await page.report()).table.rowsUsed, document.lineCount - 2);
  });

  it('a thousand rapid edits end in the result of a fresh read', async () => {
    const document = await openFile(createFile(sumTable(400)));
    await expectSquiggles(document, members);
    const { below } = seeded(3);
    // Commands run in order, so each burst is sent at once, faster than anyone types.
    const edit = () => [
      run('cursorTop'),
      run('cursorMove', { to: 'down', value: 1 + below(300) }),
      run(below(3) ? 'editor.action.copyLinesDownAction' : 'editor.action.deleteLines'),
    ];
    for (let burst = 0; burst < 10; burst++) await Promise.all(Array.from({ length: 100 }, edit).flat());
    assert.ok(document.version > 1000);
    const page = await openPage(document.uri);
    await replaceLine(document, 0, 'a,b,c,d,e');
    await expectSquiggles(document, ['a', 'b', 'c']);
    const fresh = await openPage(createFile(document.getText()));
    const summary = ({ table }) => [table.rowsRead, ...table.columns.map(({ mean }) => mean.toFixed(9))];
    assert.deepEqual(summary(await page.report()), summary(await fresh.report()));
  });

  it('an untitled document is checked, and its choices die with it', async () => {
    const openUntitled = async () => {
      const document = await vscode.workspace.openTextDocument({ language: 'csv', content: sumTable() });
      await vscode.window.showTextDocument(document);
      await expectSquiggles(document, members);
      return { document, page: await openPage(document.uri) };
    };
    const { document, page } = await openUntitled();
    await page.host.choose({ response: 'y' });
    assert.equal((await page.report()).response.name, 'y');
    await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
    await run('workbench.action.revertAndCloseActiveEditor');
    await until(() => /has been closed/.test(page.context.unavailable));
    await closeAll();
    assert.deepEqual((await openUntitled()).page.context.choices, {});
  });

  it('a generated document is checked, and offers no deletion', async () => {
    const provider = vscode.workspace.registerTextDocumentContentProvider('generated', {
      provideTextDocumentContent: () => sumTable(),
    });
    const document = await openFile(vscode.Uri.parse('generated:/query.csv?revision=1'));
    const [{ range }] = await expectSquiggles(document, members);
    const titles = (await quickFixes(document.uri, range)).map(({ title }) => title).join();
    assert.doesNotMatch(titles, /delete/i);
    assert.equal((await (await openPage(document.uri)).report()).table.rowsUsed, 40);
    provider.dispose();
  });

  it('fifty open files share one worker, and leave no worker or memory behind', async () => {
    const before = heapMegabytes();
    const uris = Array.from({ length: 50 }, () => createFile(grownTo(0.3, sumTable(500))));
    for (const uri of uris) await run('vscode.open', uri, { preview: false });
    await until(() => uris.every((uri) => squiggles(uri).length === 3));
    assert.equal(workers.size, 1);
    await closeAll();
    await until(() => workers.size === 0 && uris.every((uri) => squiggles(uri).length === 0));
    await until(() => heapMegabytes() < before + 8);
  });
});
