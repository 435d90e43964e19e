import { rSquaredBound } from '../report/format';
import type { Selection, SelectOptions } from '../search/types';
import type { OpenFile } from './file';
import { counted, explained } from './layout';
import { throttled, warn } from './terminal';

function describe({ seconds, r2, r2Bound, selected }: Selection) {
  const bound = rSquaredBound(r2Bound);
  const ceiling = bound ? `, and at most ${bound} is possible` : '';
  return `${seconds.toFixed(1)} s: R² ${explained(r2)} with ${counted(selected.length, 'column')}${ceiling}`;
}

/** Searches with progress on standard error, after any warning that the method is likely to be slow. */
export async function search(file: OpenFile, options: SelectOptions, signal: AbortSignal): Promise<Selection> {
  const warning = await file.ask('methodWarning', options);
  if (warning) warn(warning);
  return file.ask('select', options, { signal, onProgress: throttled(describe) });
}
