import { seeded } from '../../../support/data';

/** `total` is exactly `left + right`; `other` is unrelated; `y` loosely follows `left` and `other`. */
export function sumTable(rows = 40, header = 'left,right,total,other,y') {
  const { below } = seeded(1);
  const row = () => {
    const [left, right, other] = [below(90), below(90), below(90)];
    return [left, right, left + right, other, left - other + below(90)].join(',');
  };
  return `${header}\n${Array.from({ length: rows }, row).join('\n')}\n`;
}

/** The columns of `sumTable` that get a squiggle. */
export const members = ['left', 'right', 'total'];

/** Many columns that share a few causes. At its default size, no search proves its answer within a test. */
export function wideTable(rows = 400, columns = 200) {
  const { normal } = seeded(2);
  const names = [...Array.from({ length: columns }, (_, index) => `x${index}`), 'y'];
  const row = () => {
    const causes = Array.from({ length: 8 }, normal);
    return names.map((_, index) => (causes[index % 8] + causes[index % 7] + 0.4 * normal()).toFixed(4)).join(',');
  };
  return `${names}\n${Array.from({ length: rows }, row).join('\n')}\n`;
}

/** A table of at least this size: `text` with its rows repeated. */
export function grownTo(megabytes: number, text: string) {
  const body = text.slice(text.indexOf('\n') + 1);
  return text + body.repeat(Math.ceil((megabytes * 2 ** 20) / body.length));
}
