import { setImmediate } from 'node:timers/promises';
import { type OpenTable, openTable } from '../design/open-table';
import { type Part, readPart } from '../design/part';
import type { ReadingJob } from '../design/pass';
import { documentStore } from '../table/document';
import type { Choices } from '../table/types';
import { readRange } from './reading-bytes';
import { codecOf } from './reading-encoding';
import { type Address, bytesStore } from './reading-store';

/** Text comes decoded, and its `encoding` only says how. */
export type TableSource = { path: string } | { bytes: Uint8Array } | { text: string; encoding?: string };

export function openSource(source: TableSource, choices: Choices = {}): OpenTable {
  const store =
    'text' in source
      ? documentStore(source.text, source.encoding)
      : bytesStore('bytes' in source ? source.bytes : source.path);
  return openTable(store, choices, setImmediate);
}

async function load(source: Address | Uint8Array) {
  if (!('file' in source)) return () => source;
  const { toUtf8 } = await codecOf(source.encoding);
  return () => toUtf8(readRange(source.file, source.start, source.end));
}

/** A helper thread's share of a read. */
export async function helpRead(job: ReadingJob): Promise<Part[]> {
  const loaders = await Promise.all(job.map(({ source }) => load(source as Address | Uint8Array)));
  return job.map(({ task }, index) => readPart(loaders[index](), task));
}
