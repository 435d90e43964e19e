import * as l10n from '@vscode/l10n';
import type { Asked } from '../report/answers';
import { selectedLines } from '../report/export/columns';
import type { Input } from '../report/questions';
import { InputError } from '../table/input-error';
import type { Source } from './api';
import { codecOf } from './reading-encoding';
import { writeAtomically } from './write-atomically';

/** Characters written at a time. Between writes, the thread is free for other questions. */
const CHUNK = 2 ** 16;

export async function saveColumns({ table, reading }: Asked, source: Source, request: Input<'saveColumns'>) {
  const read = await table.read(reading);
  const lines = selectedLines(read, await table.records(reading), request.columns);
  const { encoding } = read.table.dialect;
  const codec = await codecOf(encoding);
  // An open document is held as lines, without their ends.
  const lineEnd = ('text' in source && source.lineEnd) || read.format.lineEnd;

  function encoded(text: string) {
    reading.signal?.throwIfAborted();
    const bytes = codec.encode(text);
    if (/^utf/i.test(encoding) || Buffer.from(text).equals(codec.toUtf8(bytes))) return bytes;
    throw new InputError(
      l10n.t('Nothing was saved: some cells cannot be written in {0}. Check the encoding of the file.', encoding),
    );
  }

  function* chunks() {
    let text = read.format.hasBom ? '\ufeff' : '';
    for (const line of lines) {
      text += line + lineEnd;
      if (text.length < CHUNK) continue;
      yield encoded(text);
      text = '';
    }
    yield encoded(text);
  }

  await writeAtomically(request.target, chunks(), source.path);
  return null;
}
