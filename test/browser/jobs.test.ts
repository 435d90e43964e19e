import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { type Editor, openEditor } from '../editor/driver';
import { until } from '../editor/until';
import { sharedPath } from '../support/data';
import { describeShared } from '../support/shared';
import { openReport, type Report } from './report';

const tables = ['bodyfat', 'bioclim_neanderthal', 'bioclim_quercus', 'ames', 'gasoline_nir'];

describeShared('whole jobs, from right-click to export', () => {
  let editor: Editor;

  beforeAll(async () => {
    const files = [...tables.map((name) => sharedPath(`data/real/${name}.csv`)), sharedPath('data/paper/crime.csv')];
    const wide = readFileSync(sharedPath('data/real/gasoline_nir.csv'));
    editor = await openEditor({
      files,
      contents: { 'wide.csv': wide, 'edited.csv': wide },
      settings: { 'collinearity.threads': 1, 'collinearity.timeLimit': 600 },
    });
  });
  afterEach(() => editor.palette('View: Close All Editors'));
  afterAll(() => editor?.close());

  async function saved(report: Report, button: string, name: string) {
    await report.press(button);
    const path = await editor.saveDialog(name);
    return until(() => readFileSync(path));
  }

  async function copied(report: Report, button: string) {
    await report.press(button);
    await report.shows('Copied to the clipboard');
    return editor.clipboard();
  }

  async function pin(report: Report, ...names: string[]) {
    for (const name of names) await report.choose('Always keep a column', name);
    await expect.poll(() => report.selected()).toEqual(expect.arrayContaining(names));
  }

  test('the proved subset of bodyfat beats the greedy one', async () => {
    const report = await openReport(editor, 'bodyfat.csv', 'Select Best Subset', 'siri');
    await report.type('VIF limit', 5);
    await expect.poll(() => report.row('Best fit')).toMatch(/Proved optimal 9 0\.7364/);
    await expect.poll(() => report.row('Drop highest VIF')).toMatch(/Greedy \d+ 0\.5853/);
  });

  test('an ecologist thins the climate variables, keeping two', async () => {
    const report = await openReport(editor, 'bioclim_neanderthal.csv', 'Select Best Subset', 'presence');
    await report.shows('bio7 = bio5 − bio6');
    await report.shows('linear probability model');
    await pin(report, 'bio5', 'bio12');
    await expect.poll(() => report.row('Best fit')).toContain('Proved optimal');
    const selected = await report.selected();
    await report.press('Export…');
    const [header] = String(await saved(report, 'Save selected columns', 'thinned.csv')).split('\n');
    expect(header.match(/\w+/g)).toEqual(['presence', ...selected]);
  });

  test('an ecologist does the same with no response, among the climate variables alone', async () => {
    const report = await openReport(editor, 'bioclim_quercus.csv');
    await report.tab('What if');
    await report.frame.getByLabel('All columns').uncheck();
    await report.frame.getByLabel('Find a column').fill('bio');
    await report.frame.getByLabel('All that match').check();
    await report.press('Leave out the unticked');
    await report.shows(/of 17 over the limit/);
    await pin(report, 'bio1', 'bio12');
    const selected = await report.selected();
    expect(selected.filter((name) => !name.startsWith('bio'))).toEqual([]);
    await report.press('Export…');
    const code = await copied(report, 'Copy R code');
    for (const name of selected) expect(code).toContain(name);
  });

  test('an economist settles the factors and gaps, and writes up the model', async () => {
    const report = await openReport(editor, 'ames.csv', 'Select Best Subset', 'SalePrice');
    await report.shows('Gr Liv Area = 1st Flr SF + 2nd Flr SF + Low Qual Fin SF');
    await report.press('2,274 of 2,930 rows used');
    await report.choose('Read MS SubClass as', 'Factor');
    await expect.poll(() => report.row('Leave this column out')).toContain('Lot Frontage 490');
    await report.press('Leave this column out');
    await report.shows('2,747 of 2,930 rows used');
    await report.tab('Fit');
    await report.drawn('residuals');
    await report.frame.locator('#coefficients').evaluate((card) => card.style.setProperty('width', '560px'));
    await report.row('(Intercept)');
    expect(await report.clipped('#coefficients .scroller')).toEqual([]);
    await report.tab('Export');
    await report.shows('Best fit · Proved optimal');
    expect(await copied(report, 'Copy methods paragraph')).toMatch(/2,?747/);
    expect(String(await saved(report, 'Save HTML report', 'ames.html'))).toContain('SalePrice');
  });

  test('Stop ends every search, and Run again resumes them all', async () => {
    const report = await openReport(editor, 'wide.csv', 'Select Best Subset', 'octane');
    await report.press(/^\W*Stop$/);
    await report.settled();
    expect(await report.row('Best by BIC')).toMatch(/Stopped|Not proved/);
    await report.press('Run again');
    await expect.poll(() => report.row('Best by BIC')).toContain('Searching…');
    await report.tab('Export');
    await report.press('Stop and use the best so far');
    await report.shows('Best fit · Not proved');
  });

  test('a scatter plot never shows the correlation of an earlier text as new', async () => {
    const report = await openReport(editor, 'edited.csv');
    for (const key of ['Shift+ArrowDown', 'Enter']) await report.chart('correlations').press(key);
    await report.drawn('scatter');
    await report.settled();
    const caption = '[data-chart="scatter"] figcaption';
    const before = (await report.frame.locator(caption).textContent()).trim();
    const shown = await report.watch(caption);
    appendFileSync(join(editor.folder, 'edited.csv'), `${Array.from({ length: 402 }, (_, index) => index % 7)}\n`);
    await report.shows('61 of 61 rows used');
    await report.settled();
    expect(await shown()).toHaveLength(1);
    expect(await shown()).not.toContain(before);
  });

  test('a rival search that outlasts the first can be stopped', async () => {
    const report = await openReport(editor, 'crime.csv', 'Select Best Subset', 'ViolentCrimesPerPop');
    await report.tab('Subset');
    await report.type('Time limit (s)', 600);
    await report.type('VIF limit', 1e9);
    await expect.poll(() => report.row('Best fit')).toContain('Proved optimal');
    await report.press(/^\W*Stop$/);
    await expect.poll(() => report.row('Best by BIC')).toContain('Not proved');
  });

  test('a chemist with more wavelengths than samples shrinks, and selects', async () => {
    const report = await openReport(editor, 'gasoline_nir.csv', 'Show Ridge Path', 'octane');
    await report.shows('With 401 predictor columns and only 60 complete rows');
    await report.drawn('ridge-path');
    await report.choose('Penalty', 'Lasso');
    await report.drawn('lasso-path');
    const notZero = async () => Number(await report.figure('Not zero'));
    const before = await notZero();
    const dimmed = await report.frame.locator('#at-lambda tbody tr.off').count();
    expect(dimmed).toBe(Math.max(0, 29 - before));
    const { width } = await report.chart('lasso-path').boundingBox();
    await report.chart('lasso-path').click({ position: { x: width - 40, y: 100 } });
    await expect.poll(notZero).toBeLessThan(before);
    expect((await saved(report, 'Save as PNG: Coefficients', 'path.png')).toString('latin1', 1, 4)).toBe('PNG');

    await report.tab('Subset');
    await report.type('Most columns', 2);
    await expect.poll(() => report.row('Best fit'), { timeout: 90_000 }).toMatch(/Proved optimal 2 0\.9/);
    const selected = await report.selected();
    await report.press('Export…');
    const code = await copied(report, 'Copy Python code');
    for (const name of selected) expect(code).toContain(name);
  });
});
