import * as l10n from '@vscode/l10n';
import { nameList, ratio } from '../../report/format';
import type { Conflict, Criterion, Method, Selection } from '../../search/types';
import type { Limits } from '../../stats/types';

export const methodName = (method: Method | 'ridge') =>
  ({
    exact: l10n.t('Exact search'),
    forward: l10n.t('Forward selection'),
    backward: l10n.t('Backward elimination'),
    'drop-vif': l10n.t('Drop highest VIF'),
    'cutting-plane': l10n.t('Cutting plane'),
    'miqp-r2': l10n.t('MIQP, R² form'),
    'miqp-inverse': l10n.t('MIQP, inverse form'),
    misdp: l10n.t('Semidefinite (MISDP)'),
    ridge: l10n.t('Ridge, all columns'),
  })[method];

/** The engine's refusals name methods as the command line does. */
export const withPanelNames = (refusal = '') =>
  refusal
    .replace(/ \(min-norm\)( (?=\P{ASCII}))?/u, '')
    .replace(/\b(cutting-plane|miqp-r2|miqp-inverse|misdp)\b/g, (method) => `“${methodName(method as Method)}”`);

export const bestBy = (criterion: Criterion) =>
  ({
    rss: l10n.t('Best fit'),
    bic: l10n.t('Best by BIC'),
    aic: l10n.t('Best by AIC'),
    'adj-r2': l10n.t('Best by adjusted R²'),
  })[criterion];

export const statusName = (status: Selection['status']) =>
  ({
    optimal: l10n.t('Proved optimal'),
    'time-limit': l10n.t('Not proved'),
    heuristic: l10n.t('Greedy'),
    infeasible: l10n.t('Infeasible'),
  })[status];

export const noSubset = () => l10n.t('No subset meets these limits and holds the kept columns.');

export const brokenLimits = ({ needs }: Conflict, limits: Limits) =>
  (['maxVif', 'maxCond'] as const).filter((name) => needs[name] > limits[name]);

const MOST_NAMED = 6;

function together(names: string[]) {
  if (names.length < 2 || names.length > MOST_NAMED) return nameList(names, MOST_NAMED);
  return l10n.t('{0} and {1}', nameList(names.slice(0, -1)), names[names.length - 1]);
}

/** The names are the fewest that conflict, but the figure is that of the whole subset. */
export function describeConflict(conflict: Conflict, limits: Limits) {
  const names = together(conflict.columns);
  const [broken] = brokenLimits(conflict, limits);
  if (!broken) return l10n.t('{0} cannot be in one subset.', names);
  if (conflict.needs[broken] === Infinity) return l10n.t('{0} conflict: the subset would be exactly dependent.', names);
  return broken === 'maxVif'
    ? l10n.t('{0} conflict: the largest VIF would be {1}.', names, ratio(conflict.needs.maxVif))
    : l10n.t('{0} conflict: the condition number would be {1}.', names, ratio(conflict.needs.maxCond));
}
