import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../src/table/input-error';
import { createPool } from '../../src/worker/pool';
import { underWay } from '../support/threads';

const folder = mkdtempSync(join(tmpdir(), 'collinearity-pool-'));
const workerPath = join(folder, 'worker.js');
buildSync({ entryPoints: ['test/worker/faulty-worker.ts'], bundle: true, platform: 'node', outfile: workerPath });
afterAll(() => rmSync(folder, { recursive: true }));

function newPool(idleMs?: number) {
  const pool = createPool({ workerPath, memoryLimit: 32 }, idleMs);
  onTestFinished(pool.dispose);
  return pool;
}

const job = (name, ...args) => ({ name, args });
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

const started = (pool, search, threads = 1) => underWay((watch) => pool.run(search, 'search', threads, watch));

test('a thread is reused, and ends when idle', async () => {
  const pool = newPool(200);
  expect(await pool.run(job('thread'), 'brief', 1)).toBe(await pool.run(job('thread'), 'search', 1));
  await eventually(() => expect(pool.size).toBe(0));
});

test('an input error keeps its class and message', async () => {
  const error = await newPool()
    .run(job('refuse'), 'brief', 1)
    .catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toBe('No such column.');
});

test('a search that polls its flag gives its own answer when stopped', async () => {
  const { stop } = await started(newPool(), job('polls'));
  // With the clock held, only the shared flag can end it.
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  expect(await stop()).toBe('final');
});

test('a search that cannot poll loses its thread, and its last progress is the answer', async () => {
  const pool = newPool();
  expect(await (await started(pool, job('deaf'))).stop()).toBe('partial');
  expect(pool.size).toBe(0);
});

test.each([
  ['crash', /stopped unexpectedly/],
  ['hoard', /ran out of memory/],
])('after a %s the message is clear and the next job runs', async (name, message) => {
  const pool = newPool();
  await expect(pool.run(job(name), 'search', 1)).rejects.toThrow(message);
  expect(await pool.run(job('thread'), 'search', 1)).toBeGreaterThan(0);
  expect(pool.size).toBe(1);
});

test('brief work runs while searches fill their lane, and a queued search can be stopped', async () => {
  const pool = newPool();
  const searches = await Promise.all(Array.from({ length: 8 }, () => started(pool, job('polls'))));
  const stopper = new AbortController();
  const queued = pool.run(job('polls'), 'search', 1, { signal: stopper.signal });
  expect(pool.size).toBe(8);
  expect(await pool.run(job('thread'), 'brief', 1)).toBeGreaterThan(0);
  stopper.abort();
  await expect(queued).rejects.toMatchObject({ name: 'AbortError' });
  await Promise.all(searches.map(({ stop }) => stop()));
});

test('a search gets no more helpers than its threads allow, and they end with it', async () => {
  const pool = newPool(50);
  const joined = new Int32Array(new SharedArrayBuffer(4));
  const { stop } = await started(pool, job('leads', { joined }), 3);
  await eventually(() => expect(joined[0]).toBe(2));
  expect(pool.size).toBe(3);
  await stop();
  await eventually(() => expect(pool.size).toBe(0));
  expect(joined[0]).toBe(2);
});

test('a helper that crashes fails its search, which could no longer prove anything', async () => {
  const { result } = await started(newPool(), job('leads', { crash: true }), 2);
  await expect(result).rejects.toThrow(/stopped unexpectedly/);
});

test('dispose ends a running search', async () => {
  const pool = newPool();
  const { result } = await started(pool, job('deaf'));
  await pool.dispose();
  await expect(result).rejects.toMatchObject({ name: 'AbortError' });
  expect(pool.size).toBe(0);
});
