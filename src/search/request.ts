import * as l10n from '@vscode/l10n';
import type { Design } from '../design/design';
import { rising } from '../numeric/vector';
import { InputError } from '../table/input-error';
import { asLevels, splitLevels } from './split-levels';
import type { SelectOptions } from './types';

const MOST_TOP = 1000;

/** A selection to make, with its names turned into term numbers. */
export interface Request {
  design: Design;
  options: SelectOptions;
  /** In rising order. */
  kept: number[];
}

export function termNumbers({ terms }: Design, names: string[]): number[] {
  const numbers = new Map(terms.map(({ name }, term) => [name, term]));
  const found = names.map((name) => {
    const term = numbers.get(name);
    if (term === undefined) throw new InputError(l10n.t('"{0}" is not one of the predictors.', name));
    return term;
  });
  return rising(found);
}

export function requestOf(whole: Design, options: SelectOptions): Request {
  if (!whole.response && options.method !== 'drop-vif') {
    throw new InputError(l10n.t('The {0} method needs a response.', options.method));
  }
  if (!(options.maxVif >= 1 && options.maxCond >= 1)) {
    throw new InputError(l10n.t('A limit must be at least 1, since no VIF or condition number is smaller.'));
  }
  if ((options.top ?? 1) > MOST_TOP) throw new InputError(l10n.t('At most {0} subsets can be listed.', MOST_TOP));
  const keep = options.keep ?? [];
  if (!options.splitLevels) return { design: whole, options, kept: termNumbers(whole, keep) };
  const design = splitLevels(whole);
  return { design, options, kept: termNumbers(design, asLevels(whole, keep)) };
}
