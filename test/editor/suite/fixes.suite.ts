import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import * as vscode from 'vscode';
import { until } from '../until';
import { answerQuickPick, claimMessage } from './support/messages';
import { openPage } from './support/page';
import { members, sumTable } from './support/tables';
import {
  applyFix,
  createFile,
  expectSquiggles,
  openFile,
  quickFixes,
  readSidecar,
  replaceLine,
  run,
  squiggles,
} from './support/workspace';

const onTotal = new vscode.Range(0, 12, 0, 12);

async function fixTotal(title: RegExp) {
  const document = await openFile();
  await expectSquiggles(document, members);
  await applyFix(document.uri, onTotal, title);
  return document;
}

describe('quick fixes', () => {
  it('leave a column out', async () => {
    const document = await fixTotal(/leave/i);
    assert.deepEqual(readSidecar(document.uri).exclude, ['total']);
    await until(() => squiggles(document.uri).every(({ code }) => code.value !== 'exact-dependency'));
    assert.equal(document.isDirty, false);
  });

  it('make a column the response', async () => {
    assert.equal(readSidecar((await fixTotal(/response/i)).uri).response, 'total');
  });

  it('treat a column as a factor', async () => {
    const rows = Array.from({ length: 60 }, (_, row) => [row % 4, (row * 7) % 23, (row % 4) + ((row * 7) % 23)]);
    const document = await openFile(createFile(`dose,b,sum\n${rows.join('\n')}\n`));
    await until(() => squiggles(document.uri).length > 0);
    await applyFix(document.uri, new vscode.Range(0, 1, 0, 1), /factor/i);
    assert.deepEqual(readSidecar(document.uri).categorical, ['dose']);
  });

  it('ignore one finding', async () => {
    const document = await fixTotal(/ignore/i);
    await until(() => squiggles(document.uri).every(({ range }) => !range.contains(onTotal)));
  });

  it('delete a column as one undoable edit that keeps every other byte', async () => {
    const rows = sumTable()
      .trim()
      .split('\n')
      .map((line, row) => [...line.split(','), row % 2 ? '"a, ""b""\r\nc"' : ' note ']);
    const bytesOf = (table) => `\ufeff${table.map((cells) => cells.join(',')).join('\r\n')}`;
    const document = await openFile(createFile(bytesOf(rows)));
    await until(() => squiggles(document.uri).length > 0);
    await applyFix(document.uri, onTotal, /delete/i);
    await document.save();
    assert.equal(readFileSync(document.uri.fsPath, 'utf8'), bytesOf(rows.map((cells) => cells.toSpliced(2, 1))));
    await run('undo');
    await until(() => document.isDirty);
    await document.save();
    assert.equal(readFileSync(document.uri.fsPath, 'utf8'), bytesOf(rows));
  });
});

describe('a garbled file', () => {
  const names = ['最高気温', '最低気温', '合計', '湿度', '売上'];
  const createGarbled = () => createFile(iconv.encode(sumTable(40, names.join()), 'Shift_JIS'));
  const garbledIn = (uri) => until(() => squiggles(uri).find(({ code }) => code.value === 'garbled'));

  it('is reopened in the right encoding, and meanwhile offers no deletion', async () => {
    const document = await openFile(createGarbled());
    const { range } = await garbledIn(document.uri);
    const fixes = await quickFixes(document.uri, document.lineAt(0).range);
    assert.ok(!fixes.some(({ title }) => /delete/i.test(title)));
    await applyFix(document.uri, range, /reopen/i);
    await expectSquiggles(document, names.slice(0, 3));
    assert.equal(document.encoding, 'shiftjis');
  });

  it('asks where its encoding is unsure, and remembers the answer', async () => {
    const quickPick = answerQuickPick('Shift_JIS');
    const document = await openFile(createFile(iconv.encode(sumTable(40, '鯵,right,total,other,y'), 'Shift_JIS')));
    await applyFix(document.uri, (await garbledIn(document.uri)).range, /reopen/i);
    await expectSquiggles(document, ['鯵', 'right', 'total']);
    assert.ok(quickPick.mock.calls[0].arguments[0].some(({ detail }) => detail === '鯵, right, total, other, y'));
    assert.equal(readSidecar(document.uri).encoding, 'Shift_JIS');
  });

  it('keeps its unsaved edits', async () => {
    const document = await openFile(createGarbled());
    await replaceLine(document, 1, '1,2,3,4,5');
    await applyFix(document.uri, (await garbledIn(document.uri)).range, /reopen/i);
    await claimMessage(/unsaved changes/);
    assert.equal(document.lineAt(1).text, '1,2,3,4,5');
  });

  it('is reopened when the panel chooses an encoding', async () => {
    const document = await openFile(createGarbled());
    await (await openPage(document.uri)).host.choose({ encoding: 'Shift_JIS' });
    await expectSquiggles(document, names.slice(0, 3));
  });

  it('is read rightly while it is closed', async () => {
    const { table } = await (await openPage(createGarbled())).report();
    assert.deepEqual(
      table.columns.map(({ name }) => name),
      names,
    );
  });
});
