import { nameList } from '../../report/format';
import { formatRow } from '../../table/records';
import type { Choices, TableSummary } from '../../table/types';

export function tableView({ rowsRead, rowsUsed, rowsLostTo, columns }: TableSummary): string[] {
  const gaps = nameList(rowsLostTo.map(({ name, rows }) => `${name} (${rows})`));
  const reasons = new Map<string, string[]>();
  for (const { kind, name, reason = '' } of columns) {
    if (kind === 'ignored') reasons.set(reason, [...(reasons.get(reason) ?? []), name]);
  }
  return [
    `${rowsUsed} of ${rowsRead} rows used.${gaps ? ` Rows were lost to gaps in ${gaps}.` : ''}`,
    ...Array.from(reasons, ([reason, names]) => `Set aside ${nameList(names)}: ${reason}`),
  ];
}

/** Safe to paste into a shell. Double quotes suit Windows too, but a POSIX shell acts on some signs inside them. */
function forShell(value: string) {
  if (/^[\w.,+-]+$/.test(value)) return value;
  return /["$`!\\]/.test(value) ? `'${value.replaceAll("'", "'\\''")}'` : `"${value}"`;
}

const NAME_LISTS = ['columns', 'exclude', 'categorical', 'numeric', 'keep'];

/** The flags that make the same choices. */
function asFlags(choices: Choices): string {
  function flagOf(key: string, value: unknown) {
    const flag = `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    if (typeof value === 'boolean') return value ? flag : `--no-${flag.slice(2)}`;
    const text = value === '\t' ? 'tab' : String(value);
    return `${flag}=${forShell(NAME_LISTS.includes(key) ? formatRow([text], ',') : text)}`;
  }
  return Object.entries(choices)
    .flatMap(([key, values]) => [values].flat().map((value) => flagOf(key, value)))
    .join(' ');
}

export function doubtWarnings({ doubts }: TableSummary, { ignore = [] }: Choices): string[] {
  return doubts
    .filter(({ id }) => !ignore.includes(id))
    .map(({ span, message, fixes }) => {
      const flags = fixes.filter(({ choices }) => !choices.ignore).map(({ choices }) => asFlags(choices));
      const remedy = flags.length > 0 ? ` (${flags.join(' or ')})` : '';
      return `line ${span.line + 1}, column ${span.start + 1}: ${message}${remedy}`;
    });
}
