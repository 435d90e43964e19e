import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

/** An empty folder that lasts until the current test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'collinearity-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Returns a function that names, and writes, files in a folder that goes when the test file ends. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'collinearity-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name: string, content?: string | Uint8Array) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}
