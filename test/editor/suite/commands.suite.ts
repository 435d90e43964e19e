import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { answerQuickPick } from './support/messages';
import { openPage, pages } from './support/page';
import { members, sumTable } from './support/tables';
import {
  applyFix,
  closeAll,
  createFile,
  expectSquiggles,
  openFile,
  readSidecar,
  replaceLine,
  run,
  sidecarPath,
  writeSidecar,
} from './support/workspace';

describe('commands', () => {
  it('open the report and its diagnostics with no question, in one panel', async () => {
    const quickPick = answerQuickPick();
    const uri = createFile();
    const page = await openPage(uri);
    assert.equal(page.section, undefined);
    await run('collinearity.showVif', uri);
    assert.equal(page.section, 'vif');
    await run('collinearity.showConditionNumber');
    assert.equal(page.section, 'condition');
    assert.equal(pages.length, 1);
    assert.equal(quickPick.mock.callCount(), 0);
    assert.equal((await page.report()).diagnosis.terms[0].vif, Infinity);
  });

  it('ask for a response once, and remember it', async () => {
    const quickPick = answerQuickPick('y');
    const { uri } = await openFile();
    const page = await openPage(undefined, 'selectBestSubset');
    assert.deepEqual([page.section, page.context.choices.response, readSidecar(uri).response], ['selection', 'y', 'y']);
    await closeAll();
    assert.equal((await openPage(uri, 'showRidgePath')).section, 'path');
    assert.equal(quickPick.mock.callCount(), 1);
  });

  it('ask again when the response is gone from the file', async () => {
    answerQuickPick('other');
    const uri = createFile();
    writeSidecar(uri, { response: 'gone' });
    assert.equal((await openPage(uri, 'showRidgePath')).context.choices.response, 'other');
  });

  it('do nothing when the question is dismissed', async () => {
    answerQuickPick();
    const uri = createFile();
    await run('collinearity.selectBestSubset', uri);
    assert.deepEqual([pages.length, existsSync(sidecarPath(uri))], [0, false]);
  });

  it('open the panel to say why an empty file has no report', async () => {
    await assert.rejects((await openPage(createFile(''), 'selectBestSubset')).report(), /empty/i);
  });

  it('take a table with another extension from the palette', async () => {
    const document = await openFile(createFile(sumTable(), 'data.txt'));
    assert.equal((await (await openPage()).report()).table.rowsUsed, 40);
    const [{ range }] = await expectSquiggles(document, members);
    await applyFix(document.uri, range, /ignore/i);
  });

  it('open a copy of the sample with its response chosen, and never overwrite an edited copy', async () => {
    const page = await openPage(undefined, 'openSample');
    assert.equal((await page.report()).response.name, 'price');
    const copy = await vscode.workspace.openTextDocument(vscode.Uri.parse(page.context.uri));
    const original = copy.getText();
    assert.ok(!copy.uri.path.includes('/media/'));
    await replaceLine(copy, 1, 'mine');
    await copy.save();
    const second = vscode.Uri.parse((await openPage(undefined, 'openSample')).context.uri);
    assert.equal(readFileSync(second.fsPath, 'utf8'), original);
    assert.match(readFileSync(copy.uri.fsPath, 'utf8'), /mine/);
  });
});
