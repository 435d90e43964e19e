import { rSquaredBound } from '../report/format';
import type { Selection, SelectOptions } from '../search/types';
import type { OpenFile } from './file';
import { explained } from './layout';
import { throttled, warn } from './terminal';

const describe = ({ seconds, r2, r2Bound, selected }: Selection) =>
  `${seconds.toFixed(1)} s: R² ${explained(r2)} with ${selected.length} columns` +
  (r2Bound === null ? '' : `, and at most ${rSquaredBound(r2Bound)} is possible`);

/** Searches with progress on standard error, after any warning that the method is likely to be slow. */
export async function search(file: OpenFile, options: SelectOptions, signal: AbortSignal): Promise<Selection> {
  const warning = await file.ask('methodWarning', options);
  if (warning) warn(warning);
  return file.ask('select', options, { signal, onProgress: throttled(describe) });
}
