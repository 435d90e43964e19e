/** What the user has decided about one file. Anything left out is worked out from the file. */
export interface Choices {
  encoding?: string;
  delimiter?: string;
  /** For the columns whose own cells leave it open, as 1,234 does. */
  decimal?: '.' | ',';
  /** The line that holds the names, from 1; 0 means that there is none. */
  headerRow?: number;
  /** Further spellings of a missing value, such as `-200`, or `age=99` for one column alone. */
  missing?: string[];
  /** Rows to leave out, such as totals: each entry is one of a row's cells, or its whole line. */
  skipRows?: string[];
  /** Whether the fields that a short row lacks are read as missing; otherwise the row is left out. */
  padShortRows?: boolean;
  response?: string;
  /** When given, only these columns are predictors. */
  columns?: string[];
  exclude?: string[];
  categorical?: string[];
  numeric?: string[];
  /** Columns that every selected subset must hold. */
  keep?: string[];
  /** The `id`s of findings and doubts that the user has dismissed. */
  ignore?: string[];
}

/** A cell's text in the file, as the editor counts: from 0, in UTF-16 units, with `end` exclusive. */
export interface Span {
  line: number;
  start: number;
  endLine: number;
  end: number;
}

export interface Dialect {
  encoding: string;
  delimiter: string;
  decimal: '.' | ',';
  headerRow: number;
  /** The first line of data, from 1. */
  firstDataLine: number;
}

export interface ColumnSummary {
  /** Unique within the table. */
  name: string;
  /** Its place among the fields of a row, from 0. */
  field: number;
  kind: 'numeric' | 'categorical' | 'ignored';
  /** Why an ignored column was set aside. */
  reason?: string;
  /** Over all rows read, as is the mean. */
  missing: number;
  mean: number | null;
  /** Its header cell, or its first cell in a table with no header. */
  span: Span;
}

/** Something that the file leaves ambiguous, with the choices that would settle it. */
export interface Doubt {
  code: string;
  /** Stable across edits, so that it can be dismissed. */
  id: string;
  message: string;
  span: Span;
  /** Lists are added to the file's choices; other values replace them. */
  fixes: { title: string; choices: Choices }[];
}

export interface TableSummary {
  dialect: Dialect;
  rowsRead: number;
  rowsUsed: number;
  columns: ColumnSummary[];
  /** The columns in use whose gaps dropped rows, costliest first. */
  rowsLostTo: { name: string; rows: number }[];
  doubts: Doubt[];
}

/** Replaces `removed` whole lines from `line` (from 0) with `lines`. */
export interface LineEdit {
  line: number;
  removed: number;
  lines: string[];
}
