import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { until } from '../until';
import { openPage } from './support/page';
import { members, sumTable } from './support/tables';
import {
  closeAll,
  createFile,
  expectSquiggles,
  openFile,
  replace,
  replaceLine,
  run,
  setSetting,
  squiggles,
} from './support/workspace';

describe('squiggles', () => {
  it('underline the members of an identity, point to the partners, and write nothing', async () => {
    const document = await openFile();
    const found = await expectSquiggles(document, members);
    const total = found.find(({ range }) => document.getText(range) === 'total');
    assert.equal(total.severity, vscode.DiagnosticSeverity.Warning);
    assert.match(total.message, /total = left \+ right/);
    assert.deepEqual(total.relatedInformation.map(({ location }) => document.getText(location.range)).sort(), [
      'left',
      'right',
    ]);
    assert.deepEqual(readdirSync(dirname(document.uri.fsPath)), ['data.csv']);
  });

  it('link to an explanation that opens without a network', async () => {
    const [{ code }] = await expectSquiggles(await openFile(), members);
    assert.equal(code.target.scheme, 'command');
    await run(code.target.path, ...JSON.parse(code.target.query));
    await until(() => vscode.window.tabGroups.all.some((group) => /findings\.md/.test(group.activeTab?.label)));
  });

  it('follow unsaved edits, and their undoing', async () => {
    const document = await openFile();
    await expectSquiggles(document, members);
    await replace(document, new vscode.Range(3, 0, 5, 0), '1,2,170,4,-2\n80,80,3,40,120\n70,60,9,40,100\n');
    await expectSquiggles(document, []);
    await run('undo');
    await expectSquiggles(document, members);
    await replace(document, new vscode.Range(0, 0, 0, 4), 'a longer name');
    await expectSquiggles(document, ['a longer name', 'right', 'total']);
    assert.equal(readFileSync(document.uri.fsPath, 'utf8'), sumTable());
  });

  it('follow a rewrite by another program', async () => {
    const document = await openFile();
    await expectSquiggles(document, members);
    writeFileSync(document.uri.fsPath, sumTable(50, 'a,b,c,d,e'));
    await run('workbench.action.files.revert');
    await expectSquiggles(document, ['a', 'b', 'c']);
  });

  it('go when the editor closes', async () => {
    const document = await openFile();
    await expectSquiggles(document, members);
    await closeAll();
    await until(() => squiggles(document.uri).length === 0);
  });

  it('leave a list of names and dates alone', async () => {
    const list = await openFile(createFile('name,joined\nAnn,2020-01-02\nBo,2021-03-04\nCy,2022-05-06\n'));
    await expectSquiggles(await openFile(), members);
    assert.deepEqual(squiggles(list.uri), []);
  });

  it('say what a VIF does to the standard error, and obey the limit and the severity', async () => {
    const document = await openFile();
    await replaceLine(document, 1, '10,10,40,10,10');
    const { message } = await until(() => squiggles(document.uri).find(({ code }) => code.value === 'high-vif'));
    const [, vif, widening] = /VIF ([\d.]+) .* standard error is ([\d.]+) times larger/.exec(message);
    assert.ok(Math.abs(widening / Math.sqrt(vif) - 1) < 0.05, message);
    await setSetting('diagnostics.severity', 'error');
    await until(() => squiggles(document.uri)[0].severity === vscode.DiagnosticSeverity.Error);
    await setSetting('maxVif', 100_000);
    await expectSquiggles(document, []);
    await setSetting('maxVif', 'ten');
    await until(() => squiggles(document.uri).length > 0);
  });

  it('can be turned off for a workspace or a glob, while the commands still work', async () => {
    const document = await openFile();
    for (const [key, off, on] of [
      ['diagnostics.enabled', false, true],
      ['diagnostics.exclude', ['case-*/**'], ['other/**']],
      ['diagnostics.exclude', ['data.*'], []],
      ['diagnostics.exclude', [document.uri.path], ['raw/**', '!raw/keep.csv']],
      ['diagnostics.exclude', ['**/case-*/**'], [`**/${document.uri.path.split('/').at(-3)}/**`]],
    ]) {
      await expectSquiggles(document, members);
      await setSetting(key, off);
      await expectSquiggles(document, []);
      assert.equal((await (await openPage(document.uri)).report()).verdict.level, 'dependent');
      assert.deepEqual(squiggles(document.uri), []);
      await setSetting(key, on);
    }
  });
});

describe('hovers', () => {
  const hoverAt = async (document, line, character) => {
    const hovers = await run('vscode.executeHoverProvider', document.uri, new vscode.Position(line, character));
    return hovers[0]?.contents[0];
  };

  it('give the VIF, the equation and the strongest correlations, on the header only', async () => {
    const document = await openFile();
    await expectSquiggles(document, members);
    assert.match(
      (await hoverAt(document, 0, 12)).value,
      /\*\*total\*\* · VIF ∞.*correlations: \w+ \(0\.\d\d\).*total = left \+ right/s,
    );
    assert.equal(await hoverAt(document, 2, 1), undefined);
  });

  it('keep a name that looks like markup as text', async () => {
    const name = '![x](command:a)<b>';
    const document = await openFile(createFile(sumTable(40, `${name},right,total,other,y`)));
    await expectSquiggles(document, [name, 'right', 'total']);
    const hover = await hoverAt(document, 0, 1);
    assert.ok(hover.value.startsWith(String.raw`**\!\[x\]\(command\:a\)\<b\>**`), hover.value);
    assert.ok(!hover.isTrusted && !hover.supportHtml);
  });
});
