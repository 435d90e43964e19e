import type { LineEdit } from './types';

/** A run of whole lines. Its contents never change: an edit makes a new piece. */
export interface Piece {
  /** In bytes, roughly. */
  size: number;
  /** As UTF-8, which is good until another piece is loaded. */
  load(): Uint8Array;
  /** What another thread needs to load it, where that is less than its bytes. */
  address?: unknown;
}

export interface Contents {
  pieces: Piece[];
  encoding: string;
  /** Whether the text came decoded, so that choosing an encoding changes nothing. */
  isDecoded?: boolean;
  hasBom: boolean;
}

/** Where a table's text is kept. */
export interface Store {
  contents(encoding?: string): Promise<Contents>;
  /** Only an open document has this. */
  edit?(edits: LineEdit[]): void;
}

/**
 * The size of piece that suits lines of this length. Merging a piece's factor costs as much as a row for each column,
 * so longer lines need more of them in a piece.
 */
export const pieceSize = (lineLength: number, least: number) =>
  Math.ceil(Math.min(Math.max(least, lineLength ** 2 / 2), 2 ** 24));
