import type { Variable } from './variables';

/** One pattern for thousands of fields would be too large to compile. */
const FIELDS_IN_A_PATTERN = 100;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Cells that the scripts read as we do, with no correction. */
function plainCell({ mark, levels = [], missing }: Variable, delimiter: string) {
  if (!mark) {
    const whole = levels.filter((level) => !level.includes(delimiter) && !level.includes('"'));
    return `(?:${whole.map(literal).join('|') || '(?!)'})`;
  }
  const notCodes = missing.codes.map((code) => `(?!-?0*${BigInt(Math.trunc(Math.abs(code)))}(?!\\d))`).join('');
  return `(?:${notCodes}-?\\d{1,99}${mark === delimiter ? '' : `(?:[${mark}]\\d+)?`}|NA|)`;
}

/**
 * Returns a test for a row of `width` fields that holds nothing for a script to put right. Nearly every row is one,
 * and a match costs a fraction of taking the row apart.
 */
export function plainRowTest(variables: Variable[], width: number, delimiter: string): (text: string) => boolean {
  if (!',;\t|'.includes(delimiter)) return () => false;
  const cells = Array<string>(width).fill(`[^"${delimiter}]*|"[^"]*"`);
  for (const variable of variables) {
    const cell = plainCell(variable, delimiter);
    cells[variable.field] = `${cell}|"${cell}"`;
  }
  const fields = cells.map((cell, at) => `${at > 0 ? `[${delimiter}]` : ''}(?:${cell})(?![^${delimiter}])`);
  const patterns: RegExp[] = [];
  while (fields.length > 0) patterns.push(new RegExp(fields.splice(0, FIELDS_IN_A_PATTERN).join(''), 'y'));

  return (text) => {
    let at = 0;
    for (const pattern of patterns) {
      pattern.lastIndex = at;
      if (!pattern.test(text)) return false;
      at = pattern.lastIndex;
    }
    return at === text.length;
  };
}
