import { MISSING_LEVEL } from '../../../design/assemble';
import type { Design } from '../../../design/design';
import type { Format } from '../../../design/reading';
import { levelKey } from '../../../design/roles';
import { type Mark, readCell, valueWith } from '../../../table/cell';
import { isMissing, type MissingRule, missingRule } from '../../../table/missing';
import type { Choices, TableSummary } from '../../../table/types';

/** A column as a script reads it: by a simple rule, with the cells that the rule would misread put right first. */
export interface Variable {
  name: string;
  field: number;
  /** Absent for a category. */
  mark?: Mark;
  /** Whether its numbers come with signs of currency, units, thousands marks or brackets. */
  decorated: boolean;
  levels?: string[];
  missing: MissingRule;
  corrections: Map<string, string>;
}

export function variableOf(
  name: string,
  table: TableSummary,
  format: Format,
  design: Design,
  choices: Choices,
): Variable {
  const { field } = table.columns.find((column) => column.name === name) as TableSummary['columns'][number];
  const { decimal: mark, decorated } = format.columns[field];
  const { levels } = [...design.terms, design.response].find((term) => term?.name === name) ?? {};
  const missing = missingRule(name, choices.missing);
  return { name, field, mark, decorated: decorated && mark !== undefined, levels, missing, corrections: new Map() };
}

/** What both languages take for a number, and what only one of them might. */
const PLAIN = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d\d?)?$/i;
const NEARLY_PLAIN = /^[-+]?(inf(inity)?|0x.*|(?=.*\p{Nd})[\p{Nd}\s._+de-]+)$/iu;

/** The value that the scripts give a cell. Undefined where R and Python could differ. */
function scriptValue(text: string, { mark, decorated }: Variable): number | undefined {
  const digits = decorated ? text.replace(mark === '.' ? /[^\d.]/g : /[^\d,]/g, '') : text;
  const plain = mark === ',' ? digits.replaceAll(',', '.') : digits;
  if (!PLAIN.test(plain)) return NEARLY_PLAIN.test(plain.trim()) ? undefined : NaN;
  return decorated && /[-(]/.test(text) ? -plain : +plain;
}

/** Without an exponent, which the rule for decorated numbers would misread. */
const inFull = (value: number) => value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 17 });

/** Returns a function that takes a cell, as a script has it after trimming, and notes any correction that it needs. */
export function cellChecker(variable: Variable) {
  const { mark, levels = [], decorated, missing, corrections } = variable;
  const usual = mark === '.' ? /^-?\d{1,99}(\.\d+)?$/ : /^-?\d{1,99}(,\d+)?$/;
  const known = new Set(levels);

  return (text: string) => {
    if (mark ? missing.codes.length === 0 && usual.test(text) : known.has(text) || corrections.has(text)) return;
    const cell = readCell(text);
    const isGap = isMissing(cell, missing, mark);
    if (!mark) {
      const label = isGap && !known.has(cell.label) ? MISSING_LEVEL : cell.label;
      const level = levels.find((other) => levelKey(other) === levelKey(label));
      if (level !== undefined) corrections.set(text, level);
    } else {
      const [ours, theirs] = [isGap ? NaN : valueWith(cell, mark), scriptValue(text, variable)];
      if (ours === theirs || Object.is(ours, theirs)) return;
      const written = decorated ? inFull(ours) : String(ours);
      corrections.set(text, Number.isNaN(ours) ? '' : written.replace('.', mark));
    }
  };
}
