import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { answers } from '../../src/report/answers';
import { runJob } from '../../src/worker/jobs';
import { openSource } from '../../src/worker/reading';

const sample = readFileSync('media/sample.csv', 'utf8');
const limits = { maxVif: 10, maxCond: Infinity };
const search = { ...limits, method: 'exact', criterion: 'rss', timeLimit: 60 };

function open(text, choices = {}) {
  const asked = { table: openSource({ text }, choices), choices, reading: {}, run: vi.fn((task) => runJob(task)) };
  return {
    table: asked.table,
    ask: (question, input, watch = {}) => answers[question](asked, input, watch),
    computed: () => asked.run.mock.calls.map(([{ name }]) => name),
  };
}

test('a revision is diagnosed once, whichever questions need it', async () => {
  const { ask, table, computed } = open(sample);
  const hover = { line: 0, character: 35, maxCond: Infinity, maxVif: 10 };
  const [, column] = await Promise.all([ask('findings', limits), ask('column', hover), ask('report', limits)]);
  expect(column.term.name).toBe('floor_area');
  expect(column.dependencies[0].exact).toBe(true);
  expect(await ask('column', { ...hover, line: 1 })).toBeNull();
  expect(computed()).toEqual(['diagnose']);
  table.edit([{ line: 1, removed: 1, lines: [] }]);
  expect((await ask('report', limits)).table.rowsUsed).toBe(399);
  expect(computed()).toEqual(['diagnose', 'diagnose']);
});

test('what-if scores do not push a search out of the cache', async () => {
  const { ask, computed } = open(sample, { response: 'price' });
  const { selected } = await ask('select', search);
  for (let mask = 1; mask < 100; mask++) await ask('score', { terms: selected.filter((_, bit) => (mask >> bit) & 1) });
  await ask('select', search);
  expect(computed().filter((name) => name === 'select')).toHaveLength(1);
});

test('comparing methods reuses a search, and gives each refusal its row', async () => {
  const { ask, computed } = open(sample, { response: 'price' });
  const selection = await ask('select', search);
  const rows = await ask('compareMethods', { ...search, methods: ['exact', 'forward'] });
  expect(rows[0].selection).toBe(selection);
  expect(computed()).toEqual(['select', 'select']);
  const [forward, dropVif] = await open(sample).ask('compareMethods', { ...search, methods: ['forward', 'drop-vif'] });
  expect(forward.refusal).toMatch(/response/);
  expect(dropVif.selection.status).toBe('heuristic');
});

test('a comparison that is stopped keeps the rows that it has', async () => {
  const stopper = new AbortController();
  const watch = { signal: stopper.signal, onProgress: (rows) => rows[0].selection && stopper.abort() };
  const input = { ...search, methods: ['forward', 'exact'] };
  const rows = await open(sample, { response: 'price' }).ask('compareMethods', input, watch);
  expect(rows).toEqual([{ method: 'forward', selection: expect.anything() }, { method: 'exact' }]);
});

test('a fit comparison marks a flipped sign, and its fitted values give its R²', async () => {
  const { ask } = open(sample, { response: 'price', exclude: ['floor_area'] });
  const { changes, selected, fitted, actual } = await ask('compareFits', { terms: ['rooms', 'district'] });
  expect(changes.find(({ name }) => name === 'rooms').signFlips).toBe(true);
  const mean = actual.reduce((sum, value) => sum + value) / actual.length;
  const squares = (guess) => actual.reduce((sum, value, row) => sum + (value - guess(row)) ** 2, 0);
  expect(1 - squares((row) => fitted[row]) / squares(() => mean)).toBeCloseTo(selected.r2, 10);
});

test('a list of people gets no finding, doubt or verdict until a response is chosen', async () => {
  const person = (id) =>
    `Person ${id},2024-03-${10 + id},Team ${id % 3},Floor ${id % 3},${id === 7 ? 'ask' : 100 + id * id}`;
  const text = ['name,joined,team,floor,phone', ...Array.from({ length: 20 }, (_, id) => person(id))].join('\n');
  expect(await open(text).ask('findings', limits)).toEqual({ findings: [] });
  const { findings } = await open(text, { response: 'phone' }).ask('findings', limits);
  const doubt = findings.find(({ column }) => !column);
  expect(doubt.span.line).toBe(8);
  const quieter = await open(text, { response: 'phone', ...doubt.fixes.at(-1).choices }).ask('findings', limits);
  expect(quieter.findings).toHaveLength(findings.length - 1);
});

test('a table that cannot be analysed still reports how it was read', async () => {
  const { ask } = open('a,b\n1,2\n');
  expect(await ask('report', limits)).toMatchObject({ table: { rowsRead: 1 }, problem: expect.any(String) });
  await expect(ask('correlations', null)).rejects.toMatchObject({ name: 'InputError' });
});
