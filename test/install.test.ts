// Installs the project as a stranger would. It needs git and the npm registry, so `npm test` leaves it out.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readZip } from '@vscode/vsce/out/zip';
import { afterAll, beforeAll, expect, test } from 'vitest';

const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'collinearity-')));
const clone = join(root, 'clone');
const sample = resolve('media/sample.csv');
const packed = (ending: string) => readdirSync(clone).find((name) => name.endsWith(ending));

// npm passes down its own project's location, which would redirect these installs.
const { npm_config_local_prefix, ...env } = process.env;
const run = (command: string, cwd = clone) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  const made = ['.git', '.vscode-test', 'node_modules', 'dist'];
  cpSync('.', clone, { recursive: true, filter: (path) => !made.includes(basename(path)) });
  run('git init && git add . && git clean -fdX');
  run('git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -m Test');
});
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));

function expectInstalledFrom(source: string) {
  const prefix = mkdtempSync(join(root, 'prefix-'));
  run(`npm install --global --prefix "${prefix}" "${source}"`, root);
  const program = join(prefix, process.platform === 'win32' ? '' : 'bin', 'collinearity');
  const { status } = JSON.parse(run(`"${program}" select "${sample}" --json`, root));
  expect(status).toBe('optimal');
  run(`"${program}" export "${sample}" --format png --chart vif --output vif.png`, prefix);
  expect(readdirSync(prefix)).toContain('vif.png');
}

test('the command line installs from a git URL', () => expectInstalledFrom(`git+${pathToFileURL(clone)}`));

test('a fresh clone packages the extension, with a Marketplace page that points to the given repository', async () => {
  Object.assign(env, { REPOSITORY_URL: 'https://example.com/lens', GITHUB_SHA: 'abc' });
  run('npm run package');
  const files = await readZip(join(clone, packed('.vsix')), (name) => name === 'extension/readme.md');
  const links = [...String(files.get('extension/readme.md')).matchAll(/\]\((?!#)(.*?)\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !link.startsWith('https://'))).toEqual([]);
  expect(links).toContain('https://example.com/lens/blob/abc/docs/editor.md');
  expect(links.find((link) => link.endsWith('.png'))).toMatch('https://example.com/lens/raw/abc/docs/images/');
});

test('the command line installs from npm pack', () => {
  run('npm pack');
  expectInstalledFrom(join(clone, packed('.tgz')));
});
