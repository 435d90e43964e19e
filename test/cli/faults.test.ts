import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFiles, scratchFolder } from '../support/scratch';
import { cli, collinearCsv, priced, runProgram, startCli } from './run';

const file = scratchFiles();
const onWindows = process.platform === 'win32';
const inShell = (script: string, ...args: string[]) =>
  runProgram('sh', ['-c', script, 'sh', process.execPath, 'dist/cli.js', ...args]);

test('a search outlives its file', async () => {
  const path = file('gone.csv', collinearCsv(400, 200));
  const { child, ended } = startCli('select', path, '--response', 'y', '--time-limit', '2', '--fit', '--json');
  await once(child.stderr, 'data');
  rmSync(path, { force: true });
  const { code, out } = await ended;
  const { r2, fits } = JSON.parse(out);
  expect([code, fits.selected.r2]).toEqual([0, expect.closeTo(r2, 10)]);
});

test.skipIf(!existsSync('/dev/full'))('output to a full disk is an error', () => {
  expect(inShell('"$@" > /dev/full', 'diagnose', ...priced)).toMatchObject({
    code: 2,
    err: expect.stringMatching(/^error: .*ENOSPC.*\n$/),
  });
});

describe.skipIf(onWindows).each(['csv', 'html'])('an export as %s', (format) => {
  const args = (target: string) => ['export', ...priced, '--format', format, '--output', target];

  test('that runs out of room leaves the old file, and nothing else', () => {
    const folder = scratchFolder();
    const target = join(folder, 'out');
    writeFileSync(target, 'old');
    expect(inShell('ulimit -f 4; "$@"', ...args(target))).toMatchObject({
      code: 2,
      err: expect.stringContaining('was not saved'),
    });
    expect([readdirSync(folder), readFileSync(target, 'utf8')]).toEqual([['out'], 'old']);
  });

  // Root may write anywhere.
  test.skipIf(process.getuid?.() === 0)('to a read-only folder says so', () => {
    const folder = scratchFolder();
    chmodSync(folder, 0o555);
    expect(cli(...args(join(folder, 'out')))).toMatchObject({ code: 2, err: expect.stringContaining('read-only') });
  });
});

test.skipIf(onWindows)('Ctrl-C while columns are being saved leaves no partial file', async () => {
  const [path, folder] = [file('tall.csv', `a,b\n${'1,2\n2,5\n4,3\n'.repeat(500_000)}`), scratchFolder()];
  const watcher = watch(folder);
  const { child, ended } = startCli('export', path, '--format', 'csv', '--selected', 'a', '-o', join(folder, 'a.csv'));
  await once(watcher, 'change');
  watcher.close();
  child.kill('SIGINT');
  expect([(await ended).code, readdirSync(folder)]).toEqual([130, []]);
});
