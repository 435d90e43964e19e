import { randomUUID } from 'node:crypto';
import { readdirSync, realpathSync, rmSync } from 'node:fs';
import { access, constants, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { threadId } from 'node:worker_threads';
import * as l10n from '@vscode/l10n';
import { InputError } from '../table/input-error';

type Chunk = string | Uint8Array;

const IN_USE: unknown[] = ['EACCES', 'EPERM', 'EBUSY'];

const draftPrefix = (thread: number) => `.collinearity-${process.pid}-${thread}-`;

/**
 * Writes `target` whole or not at all: a failure leaves what was there before, and no partial file.
 * Refuses to replace `source`, however its path is spelt or linked.
 */
export async function writeAtomically(
  target: string,
  content: Chunk | Iterable<Chunk> | AsyncIterable<Chunk>,
  source?: string,
): Promise<void> {
  if (source !== undefined && (await isSameFile(target, source))) {
    throw new InputError(
      l10n.t('"{0}" is the file being analysed, which is never overwritten. Choose another name.', target),
    );
  }
  const destination = followLinks(target);
  const existing = await stat(destination).catch(() => undefined);
  if (existing ? !existing.isFile() : target.endsWith('/') || target.endsWith(sep)) {
    throw new InputError(l10n.t('"{0}" is a folder or a device. Give the name of a file.', target));
  }
  // Beside the destination, since a rename is atomic only within one file system.
  const draft = join(dirname(destination), `${draftPrefix(threadId)}${randomUUID()}.tmp`);
  try {
    if (existing) await access(destination, constants.W_OK);
    const file = await open(draft, 'wx', existing?.mode);
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await replace(draft, destination);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw explain(error as NodeJS.ErrnoException, target);
  }
}

/** Windows refuses a rename while either file is open, as a virus scanner or an indexer has a new one for a moment. */
async function replace(draft: string, destination: string) {
  for (let wait = 10; ; wait *= 2) {
    try {
      return await rename(draft, destination);
    } catch (error) {
      if (wait > 1000 || !IN_USE.includes((error as NodeJS.ErrnoException).code)) throw error;
      await sleep(wait);
    }
  }
}

/** Clears up after a thread that ended while it was writing `target`. */
export function removeDrafts(target: string, thread: number) {
  try {
    const folder = dirname(followLinks(target));
    for (const name of readdirSync(folder)) if (name.startsWith(draftPrefix(thread))) rmSync(join(folder, name));
  } catch {
    // A folder that cannot be listed or changed holds no draft either.
  }
}

function followLinks(path: string) {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

async function isSameFile(first: string, second: string): Promise<boolean> {
  if (followLinks(first) === followLinks(second)) return true;
  const [a, b] = await Promise.all([first, second].map((path) => stat(path, { bigint: true }).catch(() => undefined)));
  // Some network drives give every file the number 0.
  return a !== undefined && b !== undefined && a.ino !== 0n && a.ino === b.ino && a.dev === b.dev;
}

function explain(error: NodeJS.ErrnoException, target: string): Error {
  if (!error.syscall) return error;
  const { code } = error;
  if (code === 'ENOSPC' || code === 'EDQUOT') {
    return new InputError(l10n.t('"{0}" was not saved: the disk is full.', target));
  }
  if (code === 'EROFS' || IN_USE.includes(code)) {
    return new InputError(
      l10n.t('"{0}" was not saved: it or its folder is read-only, or in use by another program.', target),
    );
  }
  if (code === 'ENOENT' || code === 'ENOTDIR') {
    return new InputError(l10n.t('"{0}" was not saved: its folder does not exist.', target));
  }
  return new InputError(l10n.t('"{0}" was not saved: {1}', target, error.message));
}
