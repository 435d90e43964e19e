import { describeLimits, roundedUp, rSquaredBound } from '../../report/format';
import type { Answer } from '../../report/questions';
import type { Criterion, Selection, SelectOptions } from '../../search/types';
import type { SubsetScore } from '../../stats/types';
import { counted, explained, figures, fixed, number, table, vif } from '../layout';

const GOALS: Record<Criterion, string> = { rss: 'fit', bic: 'BIC', aic: 'AIC', 'adj-r2': 'adjusted R²' };

function terms({ maxVif, maxCond, maxSize, keep = [] }: SelectOptions) {
  return [
    Math.min(maxVif, maxCond) < Infinity
      ? `under ${describeLimits({ maxVif, maxCond })}`
      : 'with no limit on collinearity',
    maxSize !== undefined && `of at most ${counted(maxSize, 'column')}`,
    keep.length > 0 && `keeping ${keep.join(', ')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function whyInfeasible({ conflict, selected }: Selection, { maxVif, maxCond, maxSize = Infinity }: SelectOptions) {
  if (!conflict) return selected.length > maxSize ? ` Those kept need --max-size ${selected.length}.` : '';
  const { columns, needs } = conflict;
  const flags = [
    needs.maxVif > maxVif && `--max-vif ${roundedUp(needs.maxVif, 2)}`,
    needs.maxCond > maxCond && `--max-cond ${roundedUp(needs.maxCond, 2)}`,
  ];
  const remedy =
    needs.maxVif === Infinity
      ? 'No limit would do, as those kept are exactly dependent.'
      : `Those kept need ${flags.filter(Boolean).join(' ')}.`;
  return ` The conflict is among ${columns.join(', ')}. ${remedy}`;
}

export function headline(selection: Selection, options: SelectOptions, stopped: boolean) {
  const { status, method, r2Bound, seconds } = selection;
  const [under, time] = [terms(options), `${fixed(seconds, seconds < 1 ? 3 : 1)} s`];
  if (status === 'optimal') return `The best in-sample ${GOALS[options.criterion]} ${under}, proved in ${time}.`;
  if (status === 'heuristic') return `What ${method} chooses ${under}. A better subset may exist.`;
  if (status === 'infeasible') return `No subset is possible ${under}.${whyInfeasible(selection, options)}`;
  const bound = rSquaredBound(r2Bound);
  const ceiling = bound ? ` No subset has R² above ${bound}.` : '';
  return `${stopped ? 'Stopped' : 'Time ran out'} after ${time}. This is the best subset found ${under}, not proved.${ceiling}`;
}

export function selectionView(selection: Selection, options: SelectOptions, stopped: boolean): string[][] {
  const { selected, vifs, r2, adjustedR2, maxVif, conditionNumber, aic, bic } = selection;
  const title = headline(selection, options, stopped);
  if (selection.status === 'infeasible') return [[title]];
  const summary = figures({
    'R²': explained(r2),
    adjusted: explained(adjustedR2),
    AIC: fixed(aic, 2),
    BIC: fixed(bic, 2),
    'largest VIF': vif(maxVif),
    'condition number': number(conditionNumber, 4),
  });
  const rows = selected.map((name, index) => [name, vif(vifs[index])]);
  return [
    [title, `${counted(selected.length, 'column')} · ${summary}`],
    rows.length > 0 ? table(['<Column', 'VIF'], rows) : [],
  ];
}

const MOST_CHANGES = 12;

/** What one subset adds to another, and removes from it. */
export function difference(selected: string[], from: string[]) {
  const added = selected.filter((name) => !from.includes(name)).map((name) => `+${name}`);
  const removed = from.filter((name) => !selected.includes(name)).map((name) => `−${name}`);
  if (added.length + removed.length > MOST_CHANGES) return `${added.length} added, ${removed.length} removed`;
  return [...added, ...removed].join(' ') || 'the same';
}

/** The best subsets' scores, then a grid of the columns on which they differ. */
export function topView(top: SubsetScore[], criterion: Criterion): string[][] {
  const key = ({ rss: undefined, bic: 'bic', aic: 'aic', 'adj-r2': 'adjustedR2' } as const)[criterion];
  const holders = (name: string) => top.map(({ selected }) => selected.includes(name));
  const disputed = [...new Set(top.flatMap(({ selected }) => selected))].filter((name) =>
    holders(name).includes(false),
  );
  return [
    table(
      ['Rank', 'R²', ...(key ? [GOALS[criterion]] : []), 'Largest VIF', 'Columns'],
      top.map((subset, rank) => [
        rank + 1,
        fixed(subset.r2, 6),
        ...(key ? [number(subset[key], 7)] : []),
        vif(subset.maxVif),
        subset.selected.length,
      ]),
    ),
    table(
      ['<Where they differ', ...top.map((_, rank) => `${rank + 1}`)],
      disputed.map((name) => [name, ...holders(name).map((holds) => (holds ? '●' : '·'))]),
    ),
  ];
}

export function methodsView(rows: Answer<'compareMethods'>, chosen: string[]): string[] {
  const cellsOf = ({ r2, maxVif, selected, status, seconds }: Selection) =>
    status === 'infeasible'
      ? ['', '', '', status, fixed(seconds, 3), '']
      : [explained(r2), vif(maxVif), selected.length, status, fixed(seconds, 3), difference(selected, chosen)];
  return table(
    ['<Method', 'R²', 'Largest VIF', 'Columns', '<Status', 'Seconds', '<Against the subset above'],
    rows.map(({ method, selection, refusal }) => [
      method,
      ...(selection ? cellsOf(selection) : ['', '', '', refusal ? 'refused' : 'not run', '', refusal]),
    ]),
  );
}
