import { readFileSync, statSync } from 'node:fs';
import { listFiles, PackageManager } from '@vscode/vsce';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Editor, openEditor } from './driver';
import { sumTable } from './suite/support/tables';

test('the package is small, and holds only what runs', async () => {
  const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(statSync(`${name}-${version}.vsix`).size).toBeLessThan(3e6);
  const files = await listFiles({ packageManager: PackageManager.None });
  expect(files).toEqual(expect.arrayContaining(['dist/worker.js', 'dist/webview.css', 'docs/findings.md']));
  expect(files.filter((file) => /^(src|test|scripts|node_modules)\/|\.map$|^dist\/cli/.test(file))).toEqual([]);
});

describe('installed, in an untrusted folder', () => {
  let editor: Editor;
  const statusItem = () => editor.page.locator('.statusbar-item[id$="collinearity.verdict"]');

  beforeAll(async () => {
    editor = await openEditor({ contents: { 'sums.csv': sumTable(), 'notes.md': 'Notes' }, untrusted: true });
  });
  afterAll(() => editor?.close());

  test('only tables have the submenu', async () => {
    await editor.page.getByText('Restricted Mode').first().waitFor();
    await editor.page.getByText('notes.md').click({ button: 'right' });
    const labels = () => editor.page.locator('.monaco-menu .action-label').allTextContents();
    await expect.poll(labels).toContain('Copy Path');
    expect(await labels()).not.toContain('Collinearity');
    await editor.page.keyboard.press('Escape');
  });

  test('a right-click asks for the response and draws the report, which comes back after a reload', async () => {
    await editor.openFile('sums.csv');
    await editor.explorerMenu('sums.csv', 'Select Best Subset');
    await editor.pick('other');
    await (await editor.panel('canvas')).getByText('total = left + right').first().waitFor({ state: 'attached' });
    await editor.reload();
    await (await editor.panel('canvas')).getByText('total = left + right').first().waitFor({ state: 'attached' });
  });

  test('the status bar gives the verdict, and opens the report', async () => {
    await editor.palette('View: Close All Editor Groups');
    await statusItem().waitFor({ state: 'hidden' });
    await editor.openFile('sums.csv');
    await statusItem().getByText('Exact dependency').click();
    await editor.panel('canvas');
  });

  test("a finding's code opens its explanation", async () => {
    await expect.poll(() => editor.problems()).toHaveLength(3);
    await editor.page.locator('.markers-panel').getByText('exact-dependency').first().click();
    await editor.panel('h2#exact-dependency');
  });

  test('a squiggle goes after an edit', async () => {
    const text = editor.textEditor('sums.csv');
    await text.locator('.view-line').nth(3).click();
    await editor.page.keyboard.press('End');
    await editor.page.keyboard.insertText('\n1,2,400,4,-2');
    await expect.poll(() => text.locator('.squiggly-warning').count()).toBe(0);
    await expect.poll(() => editor.problems()).toEqual([]);
  });
});

test('a Japanese window translates the menus, the extension, the worker and the panel', async () => {
  const japanese = JSON.parse(readFileSync('media/l10n/bundle.l10n.ja.json', 'utf8'));
  const editor = await openEditor({ contents: { 'sums.csv': sumTable() }, language: 'ja' });
  try {
    await editor.explorerMenu('sums.csv', 'レポートを開く', '多重共線性');
    await (await editor.panel('canvas')).getByRole('tab', { name: japanese.Overview }).waitFor();
    await editor.page.getByRole('tab', { name: japanese['Collinearity: {0}'].replace('{0}', 'sums.csv') }).waitFor();
    await editor.page.locator('.statusbar').getByText(japanese['Exact dependency']).waitFor();
    await expect
      .poll(async () => (await editor.problems()).join())
      .toContain('係数と標準誤差を推定できません。total = left + right が厳密に成り立ちます。');
    await editor.page.locator('.markers-panel').getByText('exact-dependency').first().click();
    await editor.panel('h1:text("指摘の説明")');
  } finally {
    await editor.close();
  }
});
