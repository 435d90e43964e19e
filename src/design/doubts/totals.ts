import * as l10n from '@vscode/l10n';
import { nearestValue, readCell } from '../../table/cell';
import { TOTAL } from '../../table/spellings';
import { FOOT } from '../../table/tally';
import { keyOf, rowAt } from '../locate';
import type { Survey } from '../survey';
import type { Fix, Raise } from './raise';

/** A row holds averages if a row of data would come as close to them less often than this. */
const BY_CHANCE = 1e-4;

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

/** The step of a number's last digit. */
const stepOf = (value: number) => Math.max(10 ** -(String(value).split('.')[1]?.length ?? 0), Math.abs(value) * 1e-9);

/** Whether any of a few rows holds the sums or the averages of the table's other rows. */
function summarises({ roles, layout, whole }: Survey, valuesIn: (field: number) => number[]): boolean {
  const columns = roles.flatMap((role) => {
    const { count, sum, low, high } = whole.tally.columns[role.field];
    const values = valuesIn(role.field);
    const filled = values.filter(Number.isFinite);
    const rest = { count: count - filled.length, sum: filled.reduce((left, value) => left - value, sum) };
    return role.mark && rest.count > 2 * values.length ? [{ role, values, range: high - low, ...rest }] : [];
  });
  const size = columns[0]?.values.length ?? 0;

  function holdsSums(row: number) {
    const large = columns.filter(({ values }) => Math.abs(values[row]) > 2);
    const sums = large.filter(({ values, sum }) => Math.abs(values[row] / sum - 1) < 2e-3).length;
    return sums >= 2 && sums * 3 >= large.length;
  }

  function holdsAverages(row: number) {
    const filled = columns.filter(({ role, values }) => role.part !== 'unusable' && !Number.isNaN(values[row]));
    if (filled.some(({ values, sum, count }) => Math.abs(values[row] - sum / count) > 0.51 * stepOf(values[row])))
      return false;
    // An average that rounds to a common value, such as 0, shows little.
    const chances = filled.map(({ role: { field, mark }, values, range }) => {
      const alike = layout.firstRows.filter((cells) => nearestValue(readCell(cells[field]), mark) === values[row]);
      return Math.min(1, Math.max((2 * stepOf(values[row])) / range, (alike.length - 1) / layout.firstRows.length));
    });
    return chances.reduce((all, chance) => all * chance, size) < BY_CHANCE;
  }

  return Array.from({ length: size }).some((_, row) => holdsSums(row) || holdsAverages(row));
}

/** The lines of the first row and of the last few, where they are summaries. Those beside the averages are too. */
function summaryLines(survey: Survey): number[][] {
  const { columns, firstLine, footLines } = survey.whole.tally;
  const head = summarises(survey, (field) => [columns[field].first]) ? [[firstLine]] : [];
  const sizes = footLines.map((_, index) => index + 1);
  const size = sizes.find((size) => summarises(survey, (field) => columns[field].foot.slice(-size)));
  return size ? [...head, footLines.slice(-size)] : head;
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
        ? l10n.t('Line {0} looks like a totals row: it holds the sums or the averages of the other rows.', first)
        : l10n.t(
            'Lines {0} to {1} look like a summary: one holds the sums or the averages of the rows above.',
            first,
            last,
          );
    const skipRows = lines.map((line) => keyOf(survey, line));
    raise('totals-row', skipRows[0], rowAt(survey, lines[0]).whole, message, [
      l10n.t('Leave such rows out'),
      { skipRows },
    ]);
  }
}
