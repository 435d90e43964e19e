import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { measure } from '../../../src/report/format';
import { collinearCsv } from '../../cli/run';
import { AWKWARD_NAMES, awkwardCsv, open, options } from './tables';

const exact = { ...options, method: 'exact' };
const sample = open({ path: 'media/sample.csv' }, { response: 'price' });

async function awkward(format: string) {
  const ask = open({ text: awkwardCsv(), path: '/home/someone/<i>data.csv' }, { response: 'the `y`' });
  return ask('export', { format, options, selection: await ask('select', options) });
}

const tagsOf = (html: string) => [...new Set(html.match(/(?<=<)[a-z]\w*/gi))];
const textOf = (html: string) =>
  new MarkdownIt().utils.unescapeAll(html.replace(/<[^>]*>/g, '').replaceAll('\\', '\\\\'));

test('names stay text in the HTML report, which runs nothing, fetches nothing and names no folder', async () => {
  const html = await awkward('html');
  for (const tag of ['script', 'img', 'a', 'b', 'i', 'link']) expect(tagsOf(html)).not.toContain(tag);
  for (const name of AWKWARD_NAMES) expect(textOf(html)).toContain(name);
  expect(html).toContain("default-src 'none'");
  expect(html).not.toMatch(/someone|NaN|undefined/);
});

test('names stay text in Markdown, once it is rendered', async () => {
  const html = new MarkdownIt({ html: true, linkify: true }).render(await awkward('markdown'));
  expect(tagsOf(html).sort()).toEqual(['h1', 'h2', 'p', 'table', 'tbody', 'td', 'th', 'thead', 'tr']);
  const cells = html.match(/<td>.*?<\/td>/g).map(textOf);
  for (const name of AWKWARD_NAMES) expect(cells).toContain(name.replace(/\s/, ' '));
});

test('the methods paragraph states the limit, criterion, rows, proof and citation', async () => {
  const selection = await sample('select', { ...exact, criterion: 'bic', maxVif: 5 });
  const text = await sample('export', { format: 'methods', options: { ...exact, maxVif: 5 }, selection });
  for (const part of ['limited to 5', 'BIC', '400 rows', 'was proved optimal', 'Tamura, R.', selection.r2.toFixed(4)]) {
    expect(text).toContain(part);
  }
});

test('only a proved subset is called optimal', async () => {
  const selection = await sample('select', exact);
  const says = (selection) => sample('export', { format: 'methods', options: exact, selection });
  expect(await says({ ...selection, status: 'heuristic' })).toContain('not proved optimal');
  expect(await says({ ...selection, status: 'time-limit', r2Bound: 0.98761 })).toMatch(/not proved optimal.*0\.9877/);
  expect(await says({ ...selection, status: 'time-limit', r2Bound: 1 })).not.toContain('R² above');
  expect(await says(await sample('score', { terms: ['age'] }))).not.toMatch(/optimal|Tamura/);
});

test.each([
  ['district', true, 'taken whole'],
  ['district=Oldtown', false, 'Each level'],
])('a subset of your own with %s is described as it was scored', async (name, splitLevels, words) => {
  const selection = await sample('score', { terms: [name, 'age'] });
  const request = { format: 'methods', options: { ...exact, splitLevels }, selection };
  expect(await sample('export', request)).toContain(words);
});

test('a subset of levels can take in a whole factor, as it does when one is pinned', async () => {
  const rows = Array.from(
    { length: 27 },
    (_, row) => `${'abc'[row % 3]},${'pqr'[Math.floor(row / 9)]},${row ** 2 % 11}`,
  );
  const ask = open({ text: ['site,soil,y', ...rows].join('\n') }, { response: 'y' });
  const selection = await ask('score', { terms: ['site=b', 'soil'] });
  expect(selection.selected).toEqual(['site=b', 'soil=q', 'soil=r']);
  expect(await ask('export', { format: 'markdown', options: exact, selection })).toContain('site=b, soil=q, soil=r');
});

test('the report holds the fit of the subset beside the equations', async () => {
  const selection = await sample('select', exact);
  const { coefficients } = await sample('fit', { method: 'ols', terms: selection.selected });
  const { diagnosis } = await sample('report', exact);
  const text = textOf(await sample('export', { format: 'html', options: exact, selection }));
  for (const { name, estimate } of coefficients) expect(text).toContain(name + measure(estimate));
  for (const { equation } of diagnosis.dependencies) expect(text).toContain(equation);
});

test.each(['html', 'markdown', 'methods'])('%s needs no response, no subset and no full rank', async (format) => {
  for (const [path, choices] of [
    ['media/sample.csv', {}],
    ['test/cases/wide.csv', { response: 'y' }],
  ]) {
    const text = await open({ path }, choices)('export', { format, options });
    expect(text).toContain('Collinearity Lens');
    expect(text).not.toMatch(/NaN|undefined|Infinity/);
  }
});

test('a table of infinite VIFs gives way to those of the subset', async () => {
  const ask = open({ text: collinearCsv(10, 20) }, { response: 'y' });
  const selection = await ask('score', { terms: ['x0', 'x1'] });
  const text = await ask('export', { format: 'markdown', options, selection });
  expect(text).toContain(`| x0 | ${selection.vifs[0].toFixed(2)} |`);
  expect(text).not.toContain('| x2 |');
});

test('there is no code for constraints that no subset meets', async () => {
  const keeping = { ...exact, keep: ['ground_area', 'upper_area', 'floor_area'] };
  const request = { options: keeping, selection: await sample('select', keeping) };
  await expect(sample('export', { format: 'r', ...request })).rejects.toThrow(/No subset/);
  expect(await sample('export', { format: 'html', ...request })).toContain('No subset');
});
