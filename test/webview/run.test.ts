import { setImmediate as settle } from 'node:timers/promises';
import { beforeEach, expect, test, vi } from 'vitest';
import { host, progressListeners } from '../../src/webview/state/host';
import { Run } from '../../src/webview/state/run';

vi.mock('../../src/webview/state/host', () => ({ host: {}, progressListeners: new Map(), reading: {} }));

let calls = [];
let stopped = [];

beforeEach(async () => {
  for (const call of calls) call.resolve();
  await settle();
  [calls, stopped] = [[], []];
  host.ask = (ticket, _, input) => new Promise((resolve, reject) => calls.push({ ticket, input, resolve, reject }));
  host.stop = (ticket) => stopped.push(ticket);
});

async function watched(input) {
  const run = new Run('select', input);
  const leave = run.watch();
  await settle();
  return { run, leave };
}

test('shows progress, and keeps what a stopped search had found', async () => {
  const { run } = await watched('a');
  progressListeners.get(calls[0].ticket)('so far');
  expect(run.outcome.value).toEqual({ value: 'so far', done: false });
  run.stop();
  expect(stopped).toEqual([calls[0].ticket]);
  calls[0].resolve('best');
  await settle();
  expect(run.outcome.value).toEqual({ value: 'best', done: true, stopped: true });
});

test('a superseded search is stopped, and what it returns is never taken for an answer', async () => {
  const { run, leave } = await watched('a');
  leave();
  await settle();
  expect(stopped).toEqual([calls[0].ticket]);
  calls[0].resolve('cut short');
  await settle();
  expect(run.outcome.value).toEqual({ done: false });
  run.watch();
  await settle();
  expect(calls.map(({ input }) => input)).toEqual(['a', 'a']);
});

test('of many quick changes, only the last is asked once the first has ended', async () => {
  for (const input of ['a', 'b', 'c']) (await watched(input)).leave();
  await watched('d');
  expect(calls).toHaveLength(1);
  calls[0].resolve();
  await settle();
  expect(calls.map(({ input }) => input)).toEqual(['a', 'd']);
});

test('a question that passes from one part of the page to another is asked once', async () => {
  const { run, leave } = await watched('a');
  leave();
  run.watch();
  await settle();
  expect([calls.length, stopped.length]).toEqual([1, 0]);
});

test('a failure withdraws the partial answer, and can be tried again', async () => {
  const { run } = await watched('a');
  progressListeners.get(calls[0].ticket)('so far');
  calls[0].reject(new Error('Out of memory.'));
  await settle();
  expect(run.outcome.value).toEqual({ error: 'Out of memory.', refused: false, done: true });
  run.restart();
  await settle();
  calls[1].resolve('best');
  await settle();
  expect(run.outcome.value).toEqual({ value: 'best', done: true });
});

test('a refusal of the input is told apart from a crash', async () => {
  const { run } = await watched({});
  calls[0].reject({ name: 'InputError', message: 'Why.' });
  await settle();
  expect(run.outcome.value).toEqual({ error: 'Why.', refused: true, done: true });
});
