import type { Mark } from './cell';
import type { Layout } from './layout';
import type { MissingRule } from './missing';

/** How to read one column. */
export interface ColumnRule {
  /** Absent for a column that is read as text. */
  mark?: Mark;
  /** From this line on, words like ids, times and sentences go unlisted in the rows that have a number. */
  skimFrom?: number;
  maxLabels: number;
  missing: MissingRule;
}

/** Everything that decides how lines become values. Plain data. */
export interface Rules extends Pick<Layout, 'delimiter' | 'titles' | 'fullWidth' | 'padShortRows' | 'startsWithValue'> {
  columns: ColumnRule[];
  skipRows: string[];
}
