import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { scratchFiles } from '../support/scratch';
import { cli, collinearCsv, json, startCli } from './run';

const file = scratchFiles();
const endless = () => ['select', file('hard.csv', collinearCsv(400, 200)), '--response', 'y'];

// Windows cannot send a signal that a process can catch.
test.skipIf(process.platform === 'win32')('Ctrl-C prints the best subset so far', async () => {
  const { child, ended } = startCli(...endless(), '--json');
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  const { code, out, err } = await ended;
  const { status, r2, r2Bound, maxVif } = JSON.parse(out);
  expect({ code, status }).toEqual({ code: 130, status: 'time-limit' });
  expect(r2).toBeGreaterThan(0.5);
  expect(r2Bound).toBeGreaterThan(r2);
  expect(maxVif).toBeLessThanOrEqual(10);
  expect(err).toMatch(/s: R² 0\.\d+/);
});

test('a search that runs out of time is not called proved', () => {
  expect(cli(...endless(), '--time-limit', '0.2')).toMatchObject({
    code: 0,
    out: expect.stringContaining('not proved'),
  });
});

test('threads give the answer of one thread', () => {
  const args = ['select', file('wide.csv', collinearCsv(300, 44)), '--response', 'y'];
  const [one, ...many] = ['1', '2', '4'].map((threads) => json(...args, '--threads', threads));
  expect(one.status).toBe('optimal');
  for (const each of many) expect(each).toMatchObject({ status: 'optimal', selected: one.selected, r2: one.r2 });
});

test('a reader that closes the pipe early causes no error', async () => {
  const { child, ended } = startCli('path', ...endless().slice(1), '--json');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, err: '' });
});

test('a long output arrives whole', () => {
  expect(json('diagnose', ...endless().slice(1)).belsley.proportions).toHaveLength(201);
});

describe('stored choices', () => {
  const table = () => file('stored.csv', collinearCsv(30, 3));
  const store = (choices) => file('stored.csv.collinearity.json', JSON.stringify({ version: 1, ...choices }));
  const predictors = (...flags) => json('diagnose', table(), ...flags).terms.map(({ name }) => name);

  test.each([{ keep: ['y'] }, { keep: ['x0'], exclude: ['x0'] }])('%j lets go of the pin, as the panel does', (pin) => {
    store({ response: 'y', ...pin });
    expect(json('select', table()).status).toBe('optimal');
    expect(cli('select', table()).err).toContain('"keep" is not followed');
  });

  test('a pin on a level is followed only where levels are split', () => {
    const stored = file('level.json', '{"version":1,"response":"price","keep":["district=Oldtown"]}');
    const args = ['media/sample.csv', '--choices', stored];
    expect(cli('select', ...args)).toMatchObject({ code: 0, err: expect.stringContaining('needs --split-levels') });
    expect(json('select', ...args, '--split-levels', '--max-size', '1').selected).toEqual(['district=Oldtown']);
    expect(cli('diagnose', ...args).err).not.toContain('keep');
  });

  test('apply unless turned off, and flags come on top', () => {
    store({ response: 'y', exclude: ['x0'] });
    expect(predictors()).toEqual(['x1', 'x2']);
    expect(predictors('--no-choices')).toEqual(['x0', 'x1', 'x2', 'y']);
    expect(predictors('--response', 'x1')).toEqual(['x2', 'y']);
    expect(predictors('--columns', 'x0,x1')).toEqual(['x0', 'x1']);
    expect(predictors('--choices', file('other.json', '{"version":1,"exclude":["x2"]}'))).toEqual(['x0', 'x1', 'y']);
  });

  test('that are out of date get a warning, and corrupt ones an error', () => {
    store({ exclude: ['gone'] });
    expect(cli('diagnose', table())).toMatchObject({ code: 0, err: expect.stringMatching(/warning: .*"gone"/) });
    store({ response: 'y', keep: ['gone', 'x1'] });
    expect(json('select', table(), '--max-size', '1').selected).toEqual(['x1']);
    file('stored.csv.collinearity.json', '{"version":');
    expect(cli('diagnose', table())).toMatchObject({ code: 2, err: expect.stringContaining('--no-choices') });
  });
});

test('a doubt is a warning with the flag that settles it', () => {
  const lines = collinearCsv(200, 3).split('\n');
  const path = file(
    'coded.csv',
    lines.map((line, at) => (at % 9 === 5 ? line.replace(/^[^,]+/, '-999') : line)).join('\n'),
  );
  expect(cli('diagnose', path).err).toMatch(/^warning: line \d+, column 1: .*--missing=-999/);
  expect(cli('diagnose', path, '--missing=-999')).toMatchObject({ err: '', out: expect.stringMatching(/^178 of 200/) });
});

test('a short row can be kept with the flag that its warning names', () => {
  const path = file('short.csv', `${collinearCsv(30, 3)}1,2,3\n1,2,4,4\n`);
  expect(cli('diagnose', path).err).toContain('(--pad-short-rows or --no-pad-short-rows)');
  expect(cli('diagnose', path, '--no-pad-short-rows')).toMatchObject({ code: 0, err: '' });
  expect(json('diagnose', path, '--pad-short-rows', '--exclude', 'y').table.rowsUsed).toBe(32);
});

test.skipIf(process.platform === 'win32')('the flag in a warning can be pasted into a shell', () => {
  const name = `it's "$HOME", code`;
  const rows = collinearCsv(60, 3).trim().split('\n');
  const cellOf = (row) => (row === 0 ? `"${name.replaceAll('"', '""')}"` : 1 + (row % 4));
  const path = file('codes.csv', rows.map((line, row) => `${line},${cellOf(row)}`).join('\n'));
  const [, flag] = cli('diagnose', path).err.match(/\((--categorical=.*) or --numeric/);
  const pasted = execSync(`printf %s ${flag}`, { encoding: 'utf8' });
  expect(json('diagnose', path, pasted).terms.at(-1)).toMatchObject({ name, df: 3 });
});

test('a missing code for a misspelt column gets a warning', () => {
  const path = file('plain.csv', collinearCsv(30, 3));
  expect(cli('diagnose', path, '--missing', 'X1=99').err).toContain('no column "X1"');
  expect(cli('diagnose', path, '--missing', 'x1=99', '--missing', '<=5').err).toBe('');
});

test('an export with no feasible subset still prints JSON', () => {
  const flags = '--response y --format r --keep x0,x1 --max-size 1 --json'.split(' ');
  const { code, out } = cli('export', file('plain.csv', collinearCsv(30, 3)), ...flags);
  expect(code).toBe(1);
  expect(JSON.parse(out)).toMatchObject({ format: 'r', selection: { status: 'infeasible' } });
});

test('an output path that ends in a slash is not made a file', () => {
  const path = file('plain.csv', collinearCsv(30, 3));
  const run = cli('export', path, '--response', 'y', '--format', 'r', '--output', `${path}.results/`);
  expect(run).toMatchObject({ code: 2, err: expect.stringContaining('is a folder') });
});
