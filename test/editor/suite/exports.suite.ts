import assert from 'node:assert/strict';
import { linkSync, promises, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import { dirname } from 'node:path';
import { mock } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { until } from '../until';
import { withVirtualFile } from './support/memory-files';
import { answerSaveDialog, claimMessage } from './support/messages';
import { openPage } from './support/page';
import { sumTable } from './support/tables';
import { createFile, makeReadOnly, openFile, replaceLine, sibling } from './support/workspace';

async function readyToExport(uri = createFile()) {
  const page = await openPage(uri);
  await page.host.choose({ response: 'y' });
  const options = { ...page.context.settings, method: 'exact', criterion: 'rss' };
  const selection = await page.ask('select', options);
  const { revision } = page.context;
  return { uri, host: page.host, exportAs: (format) => page.host.export({ format, options, selection }, revision) };
}

const read = (uri: vscode.Uri) => readFileSync(uri.fsPath, 'utf8');

describe('exports', () => {
  it('copy code that reads the file', async () => {
    const { exportAs } = await readyToExport((await openFile()).uri);
    await exportAs('r');
    assert.match(await vscode.env.clipboard.readText(), /data\.csv.*lm\(/s);
  });

  it('refuse a subset that was proved on the file as it was before', async () => {
    const { uri, exportAs } = await readyToExport();
    await vscode.env.clipboard.writeText('untouched');
    writeFileSync(uri.fsPath, `${sumTable()}11,22,33,44,55\n`);
    for (const wait of [0, 1000]) {
      await sleep(wait);
      assert.equal(await exportAs('methods'), false);
      await claimMessage(/has just changed/);
    }
    assert.equal(await vscode.env.clipboard.readText(), 'untouched');
  });

  it('save a report and a chart beside the file', async () => {
    const { uri, host, exportAs } = await readyToExport();
    const dialog = answerSaveDialog(sibling(uri, 'out'));
    await exportAs('html');
    assert.match(read(sibling(uri, 'out')), /<!doctype html>/i);
    await host.saveImage('a/b', Buffer.from('image').toString('base64'));
    assert.equal(read(sibling(uri, 'out')), 'image');
    const offered = dialog.mock.calls.map((call) => call.arguments[0].defaultUri.path);
    assert.deepEqual(offered, [sibling(uri, 'data-report.html').path, sibling(uri, 'data-a-b.png').path]);
  });

  it('open a saved report in the browser, or show it in its folder where Windows cannot', async () => {
    const { uri, exportAs } = await readyToExport();
    const opened = [];
    mock.method(os, 'platform', () => 'win32');
    mock.getter(vscode.env, 'remoteName', () => undefined);
    mock.method(vscode.window, 'showInformationMessage', async (_text, button) => button);
    mock.method(vscode.env, 'openExternal', () => opened.push('browser'));
    mock.method(vscode.commands, 'executeCommand', (command) => opened.push(command));
    for (const name of ['report.html', '報告.html']) {
      answerSaveDialog(sibling(uri, name));
      await exportAs('html');
    }
    await until(() => opened.length === 2);
    assert.deepEqual(opened, ['browser', 'revealFileInOS']);
  });

  it("save columns with their unsaved edits, and the file's BOM and line ends", async () => {
    const document = await openFile(createFile(`\ufeff${sumTable().replaceAll('\n', '\r\n')}`));
    await replaceLine(document, 1, '11,22,33,44,55');
    const { uri, host } = await readyToExport(document.uri);
    answerSaveDialog(sibling(uri, 'out.csv'));
    await host.saveColumns(['left', 'y']);
    assert.match(read(sibling(uri, 'out.csv')), /^\ufeffleft,y\r\n11,55\r\n/);
  });

  for (const state of ['open', 'closed']) {
    it(`never overwrite a source that is ${state}, under any name`, async () => {
      const uri = createFile();
      if (state === 'open') await openFile(uri);
      const { host, exportAs } = await readyToExport(uri);
      linkSync(uri.fsPath, sibling(uri, 'link.csv').fsPath);
      for (const target of [uri, sibling(uri, 'link.csv')]) {
        answerSaveDialog(target);
        for (const save of [() => exportAs('html'), () => host.saveColumns(['left']), () => host.saveImage('a', '')]) {
          await save();
          await claimMessage(/never overwritten/);
        }
      }
      assert.equal(read(uri), sumTable());
    });
  }

  it('leave the old file and no part of the new one when the disk fills', async () => {
    const { uri, exportAs } = await readyToExport();
    const target = sibling(uri, 'report.html');
    writeFileSync(target.fsPath, 'the old report');
    const before = readdirSync(dirname(uri.fsPath));
    const { writeFile } = promises;
    mock.method(promises, 'writeFile', async (file, content) => {
      await writeFile(file, content.slice(0, 100));
      throw Object.assign(new Error('no space'), { code: 'ENOSPC', syscall: 'write' });
    });
    answerSaveDialog(target);
    await exportAs('html');
    await claimMessage(/disk is full/);
    assert.equal(read(target), 'the old report');
    assert.deepEqual(readdirSync(dirname(uri.fsPath)), before);
  });

  it('say so when the folder cannot be written to, and write nothing when the dialog is dismissed', async () => {
    const { uri, host, exportAs } = await readyToExport();
    const before = readdirSync(dirname(uri.fsPath));
    answerSaveDialog();
    await host.saveColumns(['left']);
    await exportAs('html');
    makeReadOnly(dirname(uri.fsPath));
    answerSaveDialog(sibling(uri, 'report.html'));
    await exportAs('html');
    await claimMessage(/read-only/);
    assert.deepEqual(readdirSync(dirname(uri.fsPath)), before);
  });

  it('work in a virtual workspace', () =>
    withVirtualFile(sumTable(), { isReadonly: false }, async (uri, files) => {
      const { host } = await readyToExport(uri);
      answerSaveDialog(sibling(uri, 'out.csv'));
      await host.saveColumns(['left', 'y']);
      assert.match(String(files.get('/out.csv')), /^left,y\n/);
      answerSaveDialog(uri);
      await host.saveColumns(['left']);
      await claimMessage(/never overwritten/);
      assert.equal(String(files.get('/data.csv')), sumTable());
    }));
});
