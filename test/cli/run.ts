import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect } from 'vitest';
import { seeded } from '../support/data';

export const sample = ['media/sample.csv', '--no-choices'];
export const priced = [...sample, '--response', 'price'];

/** Runs the built command line. Whatever the input, it must never print a stack or a NaN. */
export const cli = (...args: string[]) => runProgram(process.execPath, ['dist/cli.js', ...args]);

export function runProgram(program: string, args: string[], options = {}) {
  const run = spawnSync(program, args, { ...options, encoding: 'utf8', maxBuffer: 2 ** 28 });
  expect(run.stderr).not.toMatch(/^\s+at /m);
  expect(run.stdout).not.toMatch(/NaN|undefined/);
  return { code: run.status, out: run.stdout, err: run.stderr };
}

export function json(...args: string[]) {
  const { code, out, err } = cli(...args, '--json');
  expect(code, err).toBe(0);
  return JSON.parse(out);
}

export function startCli(...args: string[]) {
  const child = spawn(process.execPath, ['dist/cli.js', ...args]);
  const text = { out: '', err: '' };
  child.stdout.setEncoding('utf8').on('data', (chunk) => (text.out += chunk));
  child.stderr.setEncoding('utf8').on('data', (chunk) => (text.err += chunk));
  return { child, ended: once(child, 'close').then(([code]) => ({ code, ...text })) };
}

/** Columns x0, x1, … that share a few causes, and a response y. From 200 columns, no search of it ends in a test. */
export function collinearCsv(rows: number, columns: number, seed = 1) {
  const { normal } = seeded(seed);
  const row = () => {
    const causes = Array.from({ length: 7 }, normal);
    const cells = Array.from({ length: columns }, (_, at) => causes[at % 7] + causes[at % 3] + 0.4 * normal());
    return [...cells, causes[0] - causes[5] + normal()].map((cell) => cell.toFixed(4));
  };
  const header = [...Array.from({ length: columns }, (_, at) => `x${at}`), 'y'];
  return `${[header, ...Array.from({ length: rows }, row)].join('\n')}\n`;
}
