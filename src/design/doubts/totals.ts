import * as l10n from '@vscode/l10n';
import { nearestValue } from '../../table/cell';
import { TOTAL } from '../../table/spellings';
import { FOOT } from '../../table/tally';
import { keyOf, ownLabel, rowAt } from '../locate';
import type { Survey } from '../survey';
import type { Fix, Raise } from './raise';
import { summaryLines } from './summaries';

/** The labels that mark totals, with where each is first. */
function labelledTotals({ whole }: Survey) {
  const { columns, rows, firstLine, footLines } = whole.tally;
  return columns.flatMap(({ totals }, field) =>
    [...totals]
      .map(([label, sighting]) => ({ label, field, ...sighting }))
      .filter(({ label, count, line }) => {
        const isAtAnEnd = rows > FOOT && (line >= footLines[0] || (line === firstLine && /^total/i.test(label)));
        return TOTAL.test(label) ? count * 2 <= rows : count === 1 && isAtAnEnd;
      }),
  );
}

/** Names a row in the id of its doubt, which a dismissal stores: by its own label, or else its largest number. */
function nameOf(survey: Survey, line: number): string {
  const { cells } = rowAt(survey, line);
  const sizes = survey.roles.map(
    ({ mark, field }) => (mark && cells[field] && Math.abs(nearestValue(cells[field], mark))) || 0,
  );
  return ownLabel(survey, cells) ?? cells[sizes.indexOf(Math.max(...sizes))].label;
}

export function totalsDoubts(survey: Survey, raise: Raise) {
  if (!survey.roles.some(({ mark }) => mark)) return;
  const labelled = labelledTotals(survey);
  const isLabelled = (line: number) => labelled.some((total) => total.line === line);
  // One fix takes a whole group, since the others could not be told from data once the averages had gone.
  const groups = summaryLines(survey).filter((lines) => !lines.every(isLabelled));

  for (const { label, field, count, line } of labelled) {
    if (count === 1 && groups.flat().includes(line)) continue;
    const message = l10n.t(
      '"{0}" on line {1} looks like a totals row, which would distort every result. Rows with this label: {2}.',
      label,
      line + 1,
      count,
    );
    const fix: Fix = [l10n.t('Leave out the rows with "{0}"', label), { skipRows: [label] }];
    raise('totals-row', label, rowAt(survey, line).spanOf(field), message, fix);
  }
  for (const lines of groups) {
    const [first, last] = [lines[0] + 1, lines[lines.length - 1] + 1];
    const message =
      first === last
        ? l10n.t('Line {0} looks like a totals row: it holds the sums, averages or spreads of the other rows.', first)
        : l10n.t(
            'Lines {0} to {1} look like a summary: one holds the sums or the averages of the rows above.',
            first,
            last,
          );
    const skipRows = lines.map((line) => keyOf(survey, line));
    raise('totals-row', nameOf(survey, lines[0]), rowAt(survey, lines[0]).whole, message, [
      l10n.t('Leave such rows out'),
      { skipRows },
    ]);
  }
}
