import {
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { open, rename, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeAtomically } from '../../src/worker/write-atomically';
import { scratchFolder } from '../support/scratch';

vi.mock('node:fs/promises', { spy: true });

const onWindows = process.platform === 'win32';
const systemError = (code) => Object.assign(new Error(code), { code, syscall: 'write' });
const refusal = (words) => ({ name: 'InputError', message: expect.stringContaining(words) });

function withFile(text) {
  const folder = scratchFolder();
  const path = join(folder, 'data.csv');
  writeFileSync(path, text, { mode: 0o600 });
  const expectUntouched = () => {
    expect(readFileSync(path, 'utf8')).toBe(text);
    expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  };
  return { folder, path, expectUntouched };
}

test('replaces a file with a stream of text and bytes, keeping it private', async () => {
  const { folder, path } = withFile('old');
  await writeAtomically(path, ['新', Uint8Array.of(33)]);
  expect(readFileSync(path, 'utf8')).toBe('新!');
  expect(readdirSync(folder)).toEqual(['data.csv']);
  if (!onWindows) expect(statSync(path).mode & 0o777).toBe(0o600);
});

test('refuses the source under any spelling or link', async () => {
  const { folder, path, expectUntouched } = withFile('source');
  mkdirSync(join(folder, 'sub'));
  linkSync(path, join(folder, 'hard.csv'));
  symlinkSync(folder, join(folder, 'alias'), 'junction');
  const spellings = [
    path,
    relative('.', path),
    `${folder}/sub/../data.csv`,
    `${folder}/hard.csv`,
    `${folder}/alias/data.csv`,
  ];
  if (!onWindows) {
    symlinkSync(path, join(folder, 'soft.csv'));
    spellings.push(join(folder, 'soft.csv'));
  }
  for (const target of spellings) {
    await expect(writeAtomically(target, 'new', path)).rejects.toMatchObject(refusal('never overwritten'));
    await expect(writeAtomically(path, 'new', target)).rejects.toMatchObject(refusal('never overwritten'));
  }
  expectUntouched();
});

test.skipIf(onWindows)('writes through a link to another file', async () => {
  const { folder, path } = withFile('old');
  symlinkSync(path, join(folder, 'link.csv'));
  await writeAtomically(join(folder, 'link.csv'), 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
  expect(lstatSync(join(folder, 'link.csv')).isSymbolicLink()).toBe(true);
});

test('a disk that fills half way leaves the old file and no draft', async () => {
  const { path, expectUntouched } = withFile('old');
  vi.mocked(writeFile).mockImplementationOnce(async (file) => {
    await file.write('ne');
    throw systemError('ENOSPC');
  });
  await expect(writeAtomically(path, 'new')).rejects.toMatchObject(refusal('the disk is full'));
  expectUntouched();
});

test.each([
  ['a read-only folder', open, 'EACCES'],
  ['a file that another program holds', rename, 'EBUSY'],
])('%s is named as the cause', async (_, step, code) => {
  const { path, expectUntouched } = withFile('old');
  vi.mocked(step).mockRejectedValue(systemError(code));
  onTestFinished(() => void vi.mocked(step).mockReset());
  await expect(writeAtomically(path, 'new')).rejects.toMatchObject(refusal('read-only, or in use'));
  expectUntouched();
});

test('waits for a program that holds the file only for a moment', async () => {
  const { path } = withFile('old');
  vi.mocked(rename).mockRejectedValueOnce(systemError('EPERM')).mockRejectedValueOnce(systemError('EBUSY'));
  await writeAtomically(path, 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
});

test('content that fails passes its own error on, and leaves nothing', async () => {
  const { path, expectUntouched } = withFile('old');
  async function* failing() {
    yield 'ne';
    throw new RangeError('stopped');
  }
  await expect(writeAtomically(path, failing())).rejects.toThrow(RangeError);
  expectUntouched();
});

test('a folder, or a file in a missing one, is refused', async () => {
  const folder = scratchFolder();
  await expect(writeAtomically(folder, 'new')).rejects.toMatchObject(refusal('is a folder'));
  await expect(writeAtomically(join(folder, 'no', 'x'), 'new')).rejects.toMatchObject(refusal('does not exist'));
});
