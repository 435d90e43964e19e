import { once } from 'node:events';
import { readdirSync, renameSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createEngine } from '../../src/worker/client';
import { collinearCsv } from '../cli/run';
import { scratchFiles, scratchFolder } from '../support/scratch';
import { countThreads, underWay } from '../support/threads';

const file = scratchFiles();
const limits = { maxVif: 10, maxCond: Infinity };
const search = { ...limits, method: 'exact', criterion: 'rss', timeLimit: 600 };
const [small, hard] = [collinearCsv(60, 8), collinearCsv(400, 200)];

function newEngine(options = {}) {
  const engine = createEngine(resolve('dist/worker.js'), { threads: 2, ...options });
  onTestFinished(engine.dispose);
  return engine;
}

const running = (engine, id, question = 'select', input = search) =>
  underWay((watch) => engine.ask(id, question, input, watch));

test('no thread starts before a table is opened, and none outlives dispose', async () => {
  const engine = newEngine();
  expect(countThreads()).toBe(0);
  engine.open('hard', { text: hard }, { response: 'y' });
  const { result } = await running(engine, 'hard');
  expect(countThreads()).toBeGreaterThan(1);
  await engine.dispose();
  await expect(result).rejects.toMatchObject({ name: 'AbortError' });
  expect(countThreads()).toBe(0);
});

test('quick questions are answered during a search, which then stops with its best so far', async () => {
  const engine = newEngine();
  engine.open('hard', { text: hard }, { response: 'y' });
  const { stop } = await running(engine, 'hard');
  const [score, greedy, path, { findings }] = await Promise.all([
    engine.ask('hard', 'score', { terms: ['x0', 'x5'] }),
    engine.ask('hard', 'select', { ...search, method: 'forward' }),
    engine.ask('hard', 'path', { method: 'ridge' }),
    engine.ask('hard', 'findings', limits),
  ]);
  expect([greedy.status, path.names.length, findings.at(-1).code]).toEqual(['heuristic', 200, 'more-findings']);
  const best = await stop();
  expect(best.status).toBe('time-limit');
  expect(best.r2).toBeGreaterThan(score.r2);
});

test('a solver that cannot poll is stopped too', async () => {
  const engine = newEngine();
  engine.open('table', { text: collinearCsv(200, 40) }, { response: 'y' });
  const { stop } = await running(engine, 'table', 'select', { ...search, method: 'miqp-inverse' });
  expect(await stop()).toMatchObject({ method: 'miqp-inverse', status: 'time-limit' });
  expect((await engine.ask('table', 'select', { ...search, maxSize: 2 })).status).toBe('optimal');
});

test('a search outlives its file, and ends when its table is closed', async () => {
  const engine = newEngine();
  const path = file('hard.csv', hard);
  engine.open('hard', { path }, { response: 'y' });
  const { result } = await running(engine, 'hard');
  rmSync(path);
  engine.close('hard');
  expect((await result).status).toBe('time-limit');
  await expect(engine.ask('hard', 'report', limits)).rejects.toThrow('no longer open');
  engine.open('hard', { path }, {});
  await expect(engine.ask('hard', 'report', limits)).rejects.toMatchObject({ name: 'InputError' });
});

test.each([
  ['deleted', (path) => rmSync(path), /does not exist/],
  ['renamed', (path) => renameSync(path, `${path}.old`), /does not exist/],
  ['rewritten', (path) => writeFileSync(path, small), /changed/],
])('a streamed file is %s: the search keeps its table, and a new pass names the cause', async (_, change, cause) => {
  const engine = newEngine();
  const path = file('streamed.csv', collinearCsv(3000, 200));
  engine.open('table', { path }, { response: 'y' });
  const { stop } = await running(engine, 'table');
  change(path);
  await expect(engine.ask('table', 'path', { method: 'ridge', folds: 3 })).rejects.toThrow(cause);
  const { selected, r2 } = await stop();
  expect((await engine.ask('table', 'score', { terms: selected })).r2).toBeCloseTo(r2, 10);
});

test('a thread that ends while it saves columns leaves no partial file', async () => {
  const [engine, folder] = [newEngine(), scratchFolder()];
  engine.open('table', { text: `a,b\n${'1,2\n2,5\n4,3\n'.repeat(300_000)}` });
  const watcher = watch(folder);
  const saved = engine.ask('table', 'saveColumns', { columns: ['a'], target: join(folder, 'a.csv') });
  await once(watcher, 'change');
  watcher.close();
  await Promise.all([engine.dispose(), expect(saved).rejects.toMatchObject({ name: 'AbortError' })]);
  expect(readdirSync(folder)).toEqual([]);
});

test('the last thread ends once no table is open', async () => {
  const engine = newEngine();
  engine.open('table', { text: small });
  await engine.ask('table', 'report', limits);
  vi.useFakeTimers();
  engine.close('table');
  vi.runAllTimers();
  vi.useRealTimers();
  await vi.waitFor(() => expect(countThreads()).toBe(0), { timeout: 30_000 });
});

test('after running out of memory, tables reopen with their edits and choices', async () => {
  const engine = newEngine({ memoryLimit: 32 });
  engine.open('table', { text: small });
  engine.edit('table', [{ line: 1, removed: 10, lines: [] }]);
  engine.choose('table', { response: 'y' });
  const before = await engine.ask('table', 'report', limits);
  expect([before.table.rowsRead, before.response.name]).toEqual([50, 'y']);

  engine.open('huge', { text: small });
  const lines = Array.from({ length: 20_000 }, (_, line) => `${line},`.repeat(9));
  for (let edit = 0; edit < 60; edit++) engine.edit('huge', [{ line: 1, removed: 0, lines }]);
  await expect(engine.ask('huge', 'report', limits)).rejects.toThrow('ran out of memory');
  expect(await engine.ask('table', 'report', limits)).toEqual(before);
});

test('a thousand rapid edits end in the result of a fresh read', async () => {
  const engine = newEngine();
  const [lines, replacements] = [small.split('\n'), collinearCsv(1000, 8, 2).split('\n').slice(1, -1)];
  engine.open('edited', { text: small });
  const superseded = replacements.map((text, at) => {
    const [line, stopper] = [1 + (at % 60), new AbortController()];
    lines[line] = text;
    engine.edit('edited', [{ line, removed: 1, lines: [text] }]);
    const answer = engine.ask('edited', 'findings', limits, { signal: stopper.signal });
    stopper.abort();
    return answer.catch((error) => expect(error.name).toBe('AbortError'));
  });
  await Promise.all(superseded);
  engine.open('fresh', { text: lines.join('\n') });
  expect(await engine.ask('edited', 'findings', limits)).toEqual(await engine.ask('fresh', 'findings', limits));
  expect(countThreads()).toBe(1);
});

test('fifty tables share one thread and keep their own answers', async () => {
  const engine = newEngine();
  const sizes = Array.from({ length: 50 }, (_, at) => 20 + at);
  for (const rows of sizes) engine.open(`${rows}`, { text: collinearCsv(rows, 8) });
  const reports = await Promise.all(sizes.map((rows) => engine.ask(`${rows}`, 'report', limits)));
  expect(reports.map(({ table }) => table.rowsUsed)).toEqual(sizes);
  expect(countThreads()).toBe(1);
});

test('threads speak the language that they are given', async () => {
  const engine = newEngine({
    translations: { '"{0}" is not one of the predictors.': '{0} は説明変数ではありません。' },
  });
  engine.open('hard', { text: hard }, { response: 'y' });
  await expect(engine.ask('hard', 'fit', { method: 'ols', terms: ['z'] })).rejects.toThrow(
    'z は説明変数ではありません。',
  );
  await expect(engine.ask('hard', 'scatter', { x: 'z', y: 'y' })).rejects.toThrow('z は説明変数ではありません。');
});
