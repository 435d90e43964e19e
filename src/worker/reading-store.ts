import * as l10n from '@vscode/l10n';
import { InputError } from '../table/input-error';
import { MAX_LINE_BYTES } from '../table/limits';
import { type Contents, type Piece, pieceSize, type Store } from '../table/store';
import { type FileStamp, openFile, readRange, sizeOf } from './reading-bytes';
import { type Codec, codecOf, encodingOf } from './reading-encoding';

type Bytes = FileStamp | Uint8Array;

export interface Address {
  file: FileStamp;
  start: number;
  end: number;
  encoding: string;
}

const LEAST_PIECE = 2 ** 20;
/** How much of a file its encoding is judged by. */
const HEAD = 2 ** 20;

/** Pieces are decoded one by one, so each needs the byte order, which the first byte of the file shows. */
const withByteOrder = (encoding: string, bytes: Bytes) =>
  /^utf-?16$/i.test(encoding) ? `UTF-16${[0, 0xfe].includes(readRange(bytes, 0, 1)[0]) ? 'BE' : 'LE'}` : encoding;

/** Returns a function that finds the start of the first line after a position. */
function lineFinder(bytes: Bytes, { encode }: Codec) {
  const [lf, cr] = [encode('\n'), encode('\r')];
  const unit = lf.length;
  return (position: number) => {
    const from = position - (position % unit);
    for (let length = 2 ** 12; length <= MAX_LINE_BYTES; length *= 4) {
      if (from >= sizeOf(bytes)) return sizeOf(bytes);
      const window = readRange(bytes, from, from + length);
      // A carriage return ends a line only if no line feed follows, which is unknown at the window's edge.
      for (const [sign, within] of [
        [lf, window],
        [cr, window.subarray(0, -unit)],
      ]) {
        let at = within.indexOf(sign);
        while (at > 0 && at % unit > 0) at = within.indexOf(sign, at + 1);
        if (at >= 0) return from + at + unit;
      }
      if (from + length >= sizeOf(bytes)) return sizeOf(bytes);
    }
    throw new InputError(l10n.t('The file has a line of over {0} MB, which is the limit.', MAX_LINE_BYTES / 2 ** 20));
  };
}

async function cutUp(bytes: Bytes, chosen: string | undefined, leastPiece: number): Promise<Contents> {
  const encoding = withByteOrder(chosen || (await encodingOf(readRange(bytes, 0, HEAD))), bytes);
  const codec = await codecOf(encoding);
  const bom = codec.encode('\ufeff');
  const hasBom = bom.length > 1 && readRange(bytes, 0, bom.length).equals(bom);
  const total = sizeOf(bytes);
  const nextLine = lineFinder(bytes, codec);
  const middle = nextLine(Math.floor(total / 2));
  const lineLength = nextLine(middle) - middle;
  // Each piece has a cost for each column, whatever its rows, so a large file has larger ones.
  const size = pieceSize(lineLength, leastPiece * Math.min(Math.max(1, total / 2 ** 24), 3));
  const pieces: Piece[] = [];
  // The first piece is loaded several times running. A piece that needed no decoding is only lent, so cannot be kept.
  let decoded: { start: number; utf8: Uint8Array } | undefined;
  function load(start: number, end: number) {
    if (decoded?.start === start) return decoded.utf8;
    const raw = readRange(bytes, start, end);
    const utf8 = codec.toUtf8(raw);
    if (utf8 !== raw) decoded = { start, utf8 };
    return utf8;
  }
  let end = hasBom ? bom.length : 0;
  do {
    const range = { start: end, end: nextLine(end + size) };
    const address = 'path' in bytes ? ({ file: bytes, encoding, ...range } satisfies Address) : undefined;
    pieces.push({ size: range.end - range.start, load: () => load(range.start, range.end), address });
    end = range.end;
  } while (end < total);
  return { pieces, encoding, hasBom };
}

/** A file or its bytes, cut at line ends into pieces that are loaded one at a time. */
export function bytesStore(source: string | Uint8Array, leastPiece = LEAST_PIECE): Store {
  let last: { chosen?: string; contents: Contents } | undefined;
  return {
    async contents(chosen) {
      if (!last || last.chosen !== chosen) {
        last = {
          chosen,
          contents: await cutUp(typeof source === 'string' ? openFile(source) : source, chosen, leastPiece),
        };
      }
      return last.contents;
    },
  };
}
