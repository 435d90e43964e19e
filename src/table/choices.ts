import * as l10n from '@vscode/l10n';
import * as v from 'valibot';
import { InputError } from './input-error';
import type { Choices } from './types';

const VERSION = 1;

const names = v.optional(v.array(v.string()));

const entries = {
  encoding: v.optional(v.string()),
  delimiter: v.optional(v.string()),
  decimal: v.optional(v.picklist(['.', ','])),
  headerRow: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  missing: v.optional(v.array(v.pipe(v.union([v.string(), v.number()]), v.transform(String)))),
  skipRows: names,
  padShortRows: v.optional(v.boolean()),
  response: v.optional(v.string()),
  columns: names,
  exclude: names,
  categorical: names,
  numeric: names,
  keep: names,
  ignore: names,
} satisfies Record<keyof Choices, unknown>;

const KEYS = Object.keys(entries) as (keyof Choices)[];

// Strict, because a misspelt key would otherwise change the analysis in silence.
const schema = v.strictObject({ version: v.literal(VERSION), ...entries });

/** Where a table's choices are kept. */
export const choicesPath = (table: string) => `${table}.collinearity.json`;

export function parseChoices(text: string): Choices {
  let stored: { version?: unknown } | null;
  try {
    stored = JSON.parse(text.trim());
  } catch (error) {
    throw new InputError(l10n.t('The stored choices are not valid JSON: {0}', (error as Error).message));
  }
  if (typeof stored?.version === 'number' && stored.version > VERSION) {
    throw new InputError(
      l10n.t('The stored choices have version {0}. Update Collinearity Lens to read them.', stored.version),
    );
  }
  const parsed = v.safeParse(schema, stored);
  if (!parsed.success) {
    const key = v.getDotPath(parsed.issues[0]) ?? 'version';
    throw new InputError(l10n.t('In the stored choices, "{0}" is absent, unknown or has a wrong value.', key));
  }
  const { version: _, ...choices } = parsed.output;
  return choices;
}

/** Keys come in a fixed order, so that a committed file changes only where the choices do. */
export function serialiseChoices(choices: Choices): string {
  const made = KEYS.map((key) => [key, choices[key]] as const).filter(
    ([key, value]) => key === 'columns' || !Array.isArray(value) || value.length > 0,
  );
  return `${JSON.stringify({ version: VERSION, ...Object.fromEntries(made) }, null, 2)}\n`;
}

/** The entries of `after` that differ, with `undefined` for one that has gone. */
export function changesBetween(before: Choices, after: Choices): Choices {
  const differs = (key: keyof Choices) =>
    serialiseChoices({ [key]: before[key] }) !== serialiseChoices({ [key]: after[key] });
  return Object.fromEntries(KEYS.filter(differs).map((key) => [key, after[key]]));
}

/** Lists are added to, and other values replaced. A column that is given one kind loses the other. */
export function mergeChoices(choices: Choices, change: Choices): Choices {
  const merged: Record<string, unknown> = { ...choices };
  if (choices.numeric) merged.numeric = choices.numeric.filter((name) => !change.categorical?.includes(name));
  if (choices.categorical) merged.categorical = choices.categorical.filter((name) => !change.numeric?.includes(name));
  for (const [key, value] of Object.entries(change)) {
    if (value === undefined) continue;
    merged[key] = Array.isArray(value) ? [...new Set([...((merged[key] as string[]) ?? []), ...value])] : value;
  }
  return merged;
}
