import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Editor, openEditor } from '../editor/driver';
import { openReport, type Report, reportOf, tabs } from './report';

const sample = readFileSync('media/sample.csv', 'utf8');
const markup = '<img src=x onerror=window.ran=1>';
const hostileNames = [markup, '</script><b>bold</b>', '{0} $(zap) [a](b)'];
const hostile = sample.replace('ground_area,upper_area,floor_area', () => hostileNames.join());

let editor: Editor;
let report: Report;

beforeAll(async () => {
  editor = await openEditor({
    contents: {
      'sample.csv': sample,
      'hostile.csv': hostile,
      'garbled.csv': iconv.encode(
        sample.replace('ground_area,upper_area,floor_area', '一階の面積,二階の面積,延べ床面積'),
        'Shift_JIS',
      ),
      'pinned.csv': sample,
      'ahead.csv': sample,
      'long.csv': sample.replace(/_area/g, '_area_in_square_metres_as_the_land_registry_recorded_it'),
      'doubtful.csv': `${sample}${'Oldtown,69,55,124,8,18,194,70,1.5,271,-999\n'.repeat(5)}Oldtown,12x,55,124,8,18,194,70,1.5,271,273\n`,
      'lost.csv': sample,
      'lost.csv.collinearity.json': JSON.stringify({ version: 1, response: 'gone' }),
    },
  });
});
afterAll(() => editor?.close());

test('a right-click draws the report, with no questions', async () => {
  await editor.openFile('sample.csv');
  report = await openReport(editor, 'sample.csv');
  await report.shows('floor_area = ground_area + upper_area holds exactly');
  for (const chart of ['vif', 'correlations', 'eigenvalues']) await report.drawn(chart);
});

test('a response brings the proved subset, the greedy ones and the ridge path', async () => {
  await report.choose('Response', 'price');
  await expect.poll(() => report.row('Best fit')).toMatch(/Proved optimal 7 0\.9723/);
  await expect.poll(() => report.row('Forward selection')).toMatch(/Greedy 6 0\.7993/);
  await report.drawn('ridge-path');
});

test('the heat map gives a scatter plot from the keyboard, or from a click', async () => {
  for (const key of ['Shift+ArrowDown', 'Shift+ArrowRight', 'ArrowUp', 'Enter'])
    await report.chart('correlations').press(key);
  await report.drawn('scatter');
  await report.press('Close the scatter plot');
  const { width, height } = await report.chart('correlations').boundingBox();
  await report.chart('correlations').click({ position: { x: 0.7 * width, y: 0.1 * height } });
  await report.shows(/ · .*r = -?0\.\d{4}/);
});

test('no tab has a serious accessibility fault', async () => {
  for (const tab of tabs) {
    await report.tab(tab);
    await report.unfoldAll();
    await report.settled();
    expect(await report.seriousAxeFindings(), tab).toEqual([]);
  }
});

test('the same holds for the overview in the other themes', async () => {
  await report.tab('Overview');
  for (const theme of ['light', 'high-contrast'] as const) {
    await editor.setTheme(theme);
    await report.frame.locator(`body.vscode-${theme}`).waitFor();
    await report.settled();
    expect(await report.seriousAxeFindings(), theme).toEqual([]);
  }
});

test('unticking one column of an equation makes the VIFs finite', async () => {
  await report.tab('What if');
  await expect.poll(() => report.figure('Largest VIF')).toContain('∞');
  await report.frame.getByLabel('Include floor_area').uncheck();
  await expect.poll(() => report.figure('Largest VIF')).toContain('522.0');
});

test('a click on a column reveals it in the file', async () => {
  await report.frame.getByRole('button', { name: 'windows', exact: true }).click();
  await editor.textEditor('sample.csv').locator('.selected-text').first().waitFor();
});

test('after an unsaved edit, a squiggle goes and the report follows', async () => {
  const squiggles = () => editor.textEditor('sample.csv').locator('.squiggly-warning').count();
  await editor.openFile('sample.csv');
  await editor.page.keyboard.press('Home');
  await expect.poll(squiggles).toBe(6);
  await editor.page.keyboard.press('ArrowDown');
  await editor.page.keyboard.insertText('Oldtown,69,55,9000,8,18,194,70,1.5,271,273\n');
  await expect.poll(squiggles).toBe(5);
  await report.shows('401 of 401 rows used');
  await report.shows(/have a VIF above 10/);
});

test('the panel comes back after a reload as it was left', async () => {
  await report.type('VIF limit', 5);
  await editor.palette('File: Revert File');
  await editor.reload();
  report = await reportOf(editor, 'sample.csv');
  await expect.poll(() => report.frame.getByRole('spinbutton', { name: 'VIF limit' }).inputValue()).toBe('5');
  expect(await report.frame.getByLabel('Include floor_area').isChecked()).toBe(false);
});

test('column names stay text on every tab', async () => {
  report = await openReport(editor, 'hostile.csv', 'Select Best Subset', 'price');
  await report.shows(`${hostileNames[2]} = ${markup} + ${hostileNames[1]}`);
  for (const tab of tabs) {
    await report.tab(tab);
    await report.unfoldAll();
    await report.settled();
    expect(await report.frame.getByRole('tabpanel').textContent(), tab).toContain(markup);
    expect(await report.frame.locator('#root :is(img, script, b, a)').count(), tab).toBe(0);
  }
  expect(await report.frame.evaluate('window.ran')).toBeUndefined();
});

test('a what-if answer that was fetched ahead does not outlive a change of response', async () => {
  report = await openReport(editor, 'ahead.csv', 'Select Best Subset', 'price');
  await report.tab('What if');
  const box = report.frame.getByLabel('Include windows');
  await box.uncheck();
  const ofPrice = (await report.figure('R²')).trim();
  await box.check();
  await box.hover();
  await report.choose('Response', 'ground_area');
  await expect.poll(() => report.figure('R²')).not.toContain(ofPrice);
  const shown = await report.watch('.figures > :nth-child(2) .figure');
  await box.uncheck();
  await report.settled();
  expect(await shown()).toContain('1.0000');
  expect(await shown()).not.toContain(ofPrice);
});

test('a subset of your own takes in a column that is pinned later', async () => {
  await report.press('Use as the subset');
  await report.row('Your own choice');
  await report.settled();
  expect(await report.selected()).not.toContain('windows');
  await report.choose('Always keep a column', 'windows');
  await expect.poll(() => report.selected()).toContain('windows');
});

test('keys step through a list without choosing what they pass', async () => {
  const pins = () => report.frame.locator('.pins .name').allTextContents();
  const press = async (label: string, ...keys: string[]) => {
    for (const key of keys) await report.frame.getByLabel(label, { exact: true }).press(key);
  };
  await press('Always keep a column', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect.poll(pins).toEqual(['windows', 'upper_area']);
  await press('Always keep a column', 'ArrowDown', 'Escape', 'Tab');
  await press('Response', 'ArrowDown', 'ArrowDown', 'Tab');
  await report.shows('Best subset for floor_area');
  expect(await pins()).toEqual(['windows', 'upper_area']);
});

test('a proof fades with its subset when the file changes', async () => {
  await report.frame.getByRole('radio', { name: 'Best fit' }).check();
  await report.tab('Export');
  await report.settled();
  const faded = await report.frame.evaluateHandle<string[]>(`{
    const texts = [];
    new MutationObserver(() => texts.push(document.querySelector('#export .card-head .stale')?.textContent))
      .observe(document.body, { subtree: true, attributes: true });
    texts;
  }`);
  appendFileSync(join(editor.folder, 'ahead.csv'), 'Oldtown,69,55,124,8,18,194,70,1.5,271,273\n');
  await report.shows('401 of 401 rows used');
  expect((await faded.jsonValue()).join()).toContain('Proved optimal');
});

test('long names are shown whole, and methods go by their names in the panel', async () => {
  report = await openReport(editor, 'long.csv', 'Select Best Subset', 'price');
  for (const tab of tabs) {
    await report.tab(tab);
    await report.unfoldAll();
    await report.settled();
    expect(await report.clipped('.name'), tab).toEqual([]);
  }
  await report.tab('Fit');
  await report.shows('use the minimum-norm fit or ridge');
  await report.tab('Subset');
  await report.press('Run the published methods');
  await report.shows('or use “MIQP, inverse form” or “Cutting plane”');
});

test('pins that break the limit are named, and no tab waits for a subset', async () => {
  report = await openReport(editor, 'pinned.csv', 'Select Best Subset', 'price');
  await report.tab('Subset');
  for (const name of ['ground_area', 'upper_area', 'floor_area']) await report.choose('Always keep a column', name);
  await report.shows(/conflict: the subset would be exactly dependent/);
  await report.unfoldAll();
  await report.settled();
  expect(await report.frame.locator('#validation').innerText()).toContain('No subset meets these limits');
  await report.tab('Fit');
  await report.shows('Least squares has no unique answer');
  await report.press('Minimum-norm fit');
  await report.shows('these are the smallest');
  await report.settled();
});

test('doubts about the file unfold in place, and can be dismissed or settled', async () => {
  report = await openReport(editor, 'doubtful.csv');
  await report.press('1 more to check');
  await report.shows('"12x" on line 407');
  await report.press('Treat -999 as missing');
  await report.shows('400 of 406 rows used');
  await report.press('Dismiss');
  await report.tab('File');
  await report.shows('Bring back dismissed warnings (1)');
  expect(await report.frame.locator('.intro .notice').count()).toBe(0);
});

test('a response that the file has lost can be cleared', async () => {
  report = await openReport(editor, 'lost.csv');
  await report.shows('There is no column named "gone"');
  expect(await report.frame.getByLabel('Response').locator('option:checked').innerText()).toBe('gone');
  await report.choose('Response', 'None');
  await report.shows('holds exactly');
});

test('a garbled file is reopened from its panel', async () => {
  await editor.openFile('garbled.csv');
  report = await openReport(editor, 'garbled.csv');
  await report.press('Reopen in the right encoding');
  await report.shows('延べ床面積 = 一階の面積 + 二階の面積');
  await report.tab('File');
  expect(await report.frame.getByLabel('Encoding').locator('option:checked').innerText()).toBe('Shift_JIS (detected)');
});
