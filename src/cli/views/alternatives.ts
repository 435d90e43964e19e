import type { Omission, SelectOptions, TradeOffPoint, Validation } from '../../search/types';
import type { Limits } from '../../stats/types';
import { explained, fixed, number, table, vif } from '../layout';
import { difference } from './selection';

function whyLeftOut({ name, conflict }: Omission, size: number, { maxVif, maxSize }: SelectOptions) {
  if (!conflict) return size === maxSize ? 'the subset is full' : 'adds too little';
  const { columns, needs } = conflict;
  const cause = `conflicts with ${columns.filter((column) => column !== name).join(', ')}`;
  if (needs.maxVif === Infinity) return `${cause}; the subset would be exactly dependent`;
  return needs.maxVif > maxVif
    ? `${cause}; the largest VIF would be ${vif(needs.maxVif)}`
    : `${cause}; the condition number would be ${number(needs.maxCond, 4)}`;
}

export const omissionsView = (omissions: Omission[], size: number, options: SelectOptions) =>
  omissions.length === 0
    ? []
    : table(
        ['<Left out', 'R² lost if forced in', '<Status', '<Why'],
        omissions.map((omission) => [
          omission.name,
          fixed(omission.r2Cost, 5),
          omission.forced.status,
          whyLeftOut(omission, size, options),
        ]),
      );

export function tradeOffView(points: TradeOffPoint[], vary: keyof Limits): string[] {
  let before: string[] = [];
  return table(
    [vary === 'maxVif' ? 'VIF limit' : 'Condition limit', 'R²', 'Columns', '<Status', '<Against the row above'],
    points.map(({ limit, selection: { r2, selected, status } }) => {
      if (status === 'infeasible') return [limit, '', '', status, ''];
      const change = difference(selected, before);
      before = selected;
      return [limit, explained(r2), selected.length, status, change];
    }),
  );
}

export const validationView = ({ folds, methods, chosen, proved }: Validation) => [
  [
    `Held-out error over ${folds} folds, each with its own selection${proved ? '' : ' (not all proved)'}:`,
    ...table(
      ['<Method', 'RMSE', 'SE', 'R²'],
      methods.map(({ method, rmse, se, r2 }) => [method, rmse, se, explained(r2)]),
    ),
  ],
  table(
    ['<Column', 'Folds that chose it'],
    chosen
      .filter(({ folds }) => folds > 0)
      .sort((a, b) => b.folds - a.folds)
      .map(({ name, folds }) => [name, folds]),
  ),
];
