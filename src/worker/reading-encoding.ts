import { isUtf8 } from 'node:buffer';
import * as l10n from '@vscode/l10n';
import { InputError } from '../table/input-error';

/** The encodings that are told apart, by the detector's names for them. With more, a short header is often misjudged. */
const DETECTED: Record<string, string> = {
  ascii: 'UTF-8',
  'utf-8': 'UTF-8',
  'utf-8-sig': 'UTF-8',
  'utf-16': 'UTF-16',
  'utf-16-le': 'UTF-16',
  'utf-16-be': 'UTF-16',
  cp932: 'Shift_JIS',
  cp1252: 'windows-1252',
};

/** The detector judges by language, and a table's digits and English words would outvote these. */
function wordsBeyondAscii(bytes: Buffer): Buffer {
  const words = new Set(bytes.toString('latin1').split(/[^@-\xff]+/));
  return Buffer.from([...words].filter((word) => /[\x80-\xff]/.test(word)).join(' '), 'latin1');
}

export async function encodingOf(head: Buffer): Promise<string> {
  const mayBeUtf16 = head.includes(0);
  // The detector takes as long to load as a small job takes to run.
  if (!mayBeUtf16 && isUtf8(head)) return 'UTF-8';
  const { chardet } = await import('jschardet');
  const options = { includeEncodings: Object.keys(DETECTED), compatNames: false };
  return DETECTED[chardet.detect(mayBeUtf16 ? head : wordsBeyondAscii(head), options).encoding ?? 'ascii'];
}

export interface Codec {
  toUtf8(bytes: Buffer): Uint8Array;
  encode(text: string): Buffer;
}

/** The scanner takes UTF-8 as it is, so such a file never loads iconv-lite and its tables. */
export async function codecOf(encoding: string): Promise<Codec> {
  if (/^utf-?8$/i.test(encoding)) return { toUtf8: (bytes) => bytes, encode: (text) => Buffer.from(text) };
  const { default: iconv } = await import('iconv-lite');
  const name: string = encoding;
  if (!iconv.encodingExists(encoding)) {
    throw new InputError(l10n.t('The encoding "{0}" is not known. Choose one such as UTF-8 or Shift_JIS.', name));
  }
  return {
    toUtf8: (bytes) => Buffer.from(iconv.decode(bytes, encoding)),
    encode: (text) => Buffer.from(iconv.encode(text, encoding, { addBOM: false })),
  };
}
