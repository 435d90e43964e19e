import { columnOf } from '../../numeric/matrix';
import { sum } from '../../numeric/vector';
import { nearestValue, readCell } from '../../table/cell';
import type { Survey } from '../survey';

/** A row holds a statistic if a row of data would come as close to it less often than this. */
const BY_CHANCE = 1e-4;

/** The step of a number's last digit. */
const stepOf = (value: number) => Math.max(10 ** -(String(value).split('.')[1]?.length ?? 0), Math.abs(value) * 1e-9);

const roundsTo = (exact: number, written: number) => Math.abs(exact - written) <= 0.51 * stepOf(written);

/** How likely a row of data is to have this value, going by the digits that it is written to. */
function chanceOf({ whole }: Survey, field: number, value: number): number {
  const { low, high } = whole.tally.columns[field];
  return Math.min(1, (2 * stepOf(value)) / (high - low));
}

/** Whether any of a few rows holds the sums or the averages of the table's other rows. */
function summarises(survey: Survey, valuesIn: (field: number) => number[]): boolean {
  const columns = survey.roles.flatMap((role) => {
    const { count, sum: all } = survey.whole.tally.columns[role.field];
    const values = valuesIn(role.field);
    const filled = values.filter(Number.isFinite);
    const rest = { count: count - filled.length, total: all - sum(filled) };
    return role.mark && rest.count > 2 * values.length ? [{ role, values, ...rest }] : [];
  });
  const size = columns[0]?.values.length ?? 0;

  function holdsSums(row: number) {
    const large = columns.filter(({ values }) => Math.abs(values[row]) > 2);
    const sums = large.filter(({ values, total }) => Math.abs(values[row] / total - 1) < 2e-3).length;
    return sums >= 2 && sums * 3 >= large.length;
  }

  function holdsAverages(row: number) {
    const filled = columns.filter(({ role, values }) => role.part !== 'unusable' && !Number.isNaN(values[row]));
    if (!filled.every(({ values, total, count }) => roundsTo(total / count, values[row]))) return false;
    // An average that rounds to a common value, such as 0, shows little.
    const { firstRows } = survey.layout;
    const chances = filled.map(({ role: { field, mark }, values }) => {
      const alike = firstRows.filter((cells) => nearestValue(readCell(cells[field]), mark) === values[row]);
      return Math.max(chanceOf(survey, field, values[row]), (alike.length - 1) / firstRows.length);
    });
    return chances.reduce((all, chance) => all * chance, size) < BY_CHANCE;
  }

  return Array.from({ length: size }).some((_, row) => holdsSums(row) || holdsAverages(row));
}

function median(values: Float64Array) {
  const sorted = values.toSorted();
  return (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2;
}

function deviation(values: Float64Array) {
  const mean = sum(values) / values.length;
  return Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
}

/** Whether the last row holds the others' medians or standard deviations. Only a table that is its own sample shows it. */
function endsWithStatistic(survey: Survey): boolean {
  const { samples, tally } = survey.whole;
  if (samples[0]?.matrix.rows !== tally.rows || tally.rows < 4) return false;
  const columns = samples[0].keys.flatMap(({ field, level }, place) => {
    const values = columnOf(samples[0].matrix, place);
    return level === undefined ? [{ field, above: values.subarray(0, -1), last: values[tally.rows - 1] }] : [];
  });
  if (![median, deviation].some((of) => columns.every(({ above, last }) => roundsTo(of(above), last)))) return false;
  // The median of a rating is also its commonest answer.
  const rare = columns.filter(({ above, last }) => above.filter((value) => value === last).length < 3);
  return rare.reduce((chance, { field, last }) => chance * chanceOf(survey, field, last), 1) < BY_CHANCE;
}

/** The lines of the first row and of the last few, where they are summaries. Those beside the averages are too. */
export function summaryLines(survey: Survey): number[][] {
  const { columns, firstLine, footLines } = survey.whole.tally;
  const head = summarises(survey, (field) => [columns[field].first]) ? [[firstLine]] : [];
  const sizes = footLines.map((_, index) => index + 1);
  const size =
    sizes.find((size) => summarises(survey, (field) => columns[field].foot.slice(-size))) ??
    Number(endsWithStatistic(survey));
  return size ? [...head, footLines.slice(-size)] : head;
}
