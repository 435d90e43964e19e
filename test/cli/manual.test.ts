import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { cli, runProgram } from './run';

const pages = (...names) => names.map((name) => readFileSync(`docs/${name}.md`, 'utf8')).join('\n');
const manual = pages('cli', 'exports');
const examples = (manual + pages('statistics', 'published-methods')).match(/(?<=^collinearity )[^#&\n]+/gm);

test.each(examples)('the example "%s" runs', (example) => {
  const cwd = scratchFolder();
  cpSync('media', join(cwd, 'media'), { recursive: true });
  const { code, out, err } = runProgram(process.execPath, [resolve('dist/cli.js'), ...example.trim().split(' ')], {
    cwd,
  });
  expect(code, err).toBe(0);
  expect(out).not.toBe('');
});

test.each(['diagnose', 'fit', 'path', 'select', 'export'])('every flag of %s is in the manual', (command) => {
  const flags = cli(command, '--help').out.match(/--[a-z-]+/g);
  expect(flags.filter((flag) => !manual.includes(flag))).toEqual([]);
});
