import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as vscode from 'vscode';
import { StoredChoices } from '../../../src/extension/tables/stored-choices';
import { until } from '../until';
import { withVirtualFile } from './support/memory-files';
import { claimMessage } from './support/messages';
import { openPage } from './support/page';
import { sumTable } from './support/tables';
import {
  closeAll,
  createFile,
  makeReadOnly,
  readSidecar,
  rename,
  sibling,
  sidecarPath,
  writeSidecar,
} from './support/workspace';

async function chooseAndReopen(uri: vscode.Uri) {
  await (await openPage(uri)).host.choose({ response: 'y' });
  await closeAll();
  return (await openPage(uri)).context.choices;
}

describe('choices', () => {
  it('keep the last of many made at once', async () => {
    const uri = createFile();
    const page = await openPage(uri);
    await Promise.all(['left', 'right', 'total', 'other', 'y'].map((response) => page.host.choose({ response })));
    assert.deepEqual(readSidecar(uri), { version: 1, response: 'y' });
    assert.deepEqual(page.context.choices, { response: 'y' });
  });

  it('follow changes to the sidecar from outside', async () => {
    const uri = createFile(sumTable(), 'data [1].csv');
    const page = await openPage(uri);
    // VS Code does not say when a watcher has started.
    await until(async () => {
      writeSidecar(uri, { response: 'other' });
      await sleep(500);
      return page.context.choices.response === 'other';
    });
    assert.equal((await page.report()).response.name, 'other');
    await page.revisedBy(() => rmSync(sidecarPath(uri)));
    assert.deepEqual(page.context.choices, {});
  });

  it('keep an edit to the sidecar that has not been noticed yet', async () => {
    const uri = createFile();
    writeSidecar(uri, { keep: ['left'] });
    const page = await openPage(uri);
    writeSidecar(uri, { keep: ['left'], exclude: ['other'] });
    await page.host.choose({ response: 'y' });
    assert.deepEqual(readSidecar(uri), { version: 1, response: 'y', exclude: ['other'] });
    await until(() => page.context.choices.exclude?.[0] === 'other');
  });

  it('follow the rename of a file that is not open', async () => {
    const uri = createFile();
    writeSidecar(uri, { response: 'y' });
    await rename(uri, sibling(uri, 'new.csv'));
    await until(() => readSidecar(sibling(uri, 'new.csv')).response === 'y' && !existsSync(sidecarPath(uri)));
  });

  for (const [kind, text] of Object.entries({ corrupt: '{"response": ', newer: '{"version":99,"response":"left"}' })) {
    it(`are kept elsewhere when the sidecar is ${kind}, until it is mended`, async () => {
      const uri = createFile();
      writeFileSync(sidecarPath(uri), text);
      assert.deepEqual(await chooseAndReopen(uri), { response: 'y' });
      for (const _opening of [1, 2]) await claimMessage(/data\.csv\.collinearity\.json" is not being used or changed/);
      assert.equal(readFileSync(sidecarPath(uri), 'utf8'), text);
      await closeAll();
      writeSidecar(uri, { response: 'other' });
      assert.deepEqual((await openPage(uri)).context.choices, { response: 'other' });
    });
  }

  it("are dropped with a warning when the workspace's state is corrupt", async () => {
    for (const kept of [{ text: '{"response": ' }, { text: 7 }, 'nonsense']) {
      const { choices, problem } = await new StoredChoices({ get: () => kept }).load(createFile());
      assert.deepEqual(choices, {});
      assert.match(problem, /kept for "data\.csv" were not used/);
    }
  });

  it('are kept in the workspace when the folder is read-only, and follow a rename there too', async () => {
    const uri = createFile();
    makeReadOnly(dirname(uri.fsPath));
    assert.deepEqual(await chooseAndReopen(uri), { response: 'y' });
    assert.deepEqual(readdirSync(dirname(uri.fsPath)), ['data.csv']);
    const page = await openPage(uri);
    await rename(uri, sibling(uri, 'new.csv'));
    await until(() => page.context.fileName === 'new.csv' && page.context.choices.response === 'y');
  });

  for (const isReadonly of [true, false]) {
    it(`are kept for a file in a ${isReadonly ? 'read-only' : 'writable'} virtual workspace`, () =>
      withVirtualFile(sumTable(), { isReadonly }, async (uri, files) => {
        assert.deepEqual(await chooseAndReopen(uri), { response: 'y' });
        assert.equal(files.has('/data.csv.collinearity.json'), !isReadonly);
      }));
  }
});
