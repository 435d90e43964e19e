import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { sharedPath } from '../../support/data';
import { scratchFolder } from '../../support/scratch';
import { describeShared } from '../../support/shared';
import { number, open, options, rowsOf, written } from './tables';

async function saved(source, columns: string[], choices = {}) {
  const target = join(scratchFolder(), 'out.csv');
  await open(source, choices)('saveColumns', { columns, target });
  return readFileSync(target);
}
const savedText = async (text: string, ...rest) => String(await saved({ bytes: Buffer.from(text) }, ...rest));

test('cells keep their quotes, padding and digits, and rows keep their gaps and line ends', async () => {
  const text = '\ufeff"a";b;c\r\n1,50;2;"x;""y"""\r\n 007;3;"two\nlines"\r\nNA;5;z\r\n';
  expect(await savedText(text, ['c', 'a'])).toBe('\ufeff"a";c\r\n1,50;"x;""y"""\r\n 007;"two\nlines"\r\nNA;z\r\n');
});

test('notes and skipped rows are left out, and a lone empty cell keeps its row', async () => {
  const text = 'A title\n\nname,a,b\nx,1,2\ny,,3\nz,4,7\nTotal,5,12\nSource: made up\n';
  expect(await savedText(text, ['a'], { skipRows: ['Total'] })).toBe('a\n1\n""\n4\n');
});

test('a file with no header gets none, and row names do not shift the titles', async () => {
  expect(await savedText('1,9,3\n4,2,6\n7,8,2\n', ['V1', 'V3'])).toBe('1,3\n4,6\n7,2\n');
  expect(await savedText('"a","b"\n"p",1,2\n"q",3,5\n"r",4,4\n', ['b'])).toBe('"b"\n2\n5\n4\n');
});

test('a name that we compose is text to a spreadsheet', async () => {
  expect(await savedText('a,=1+1,=1+1\n1,2,3\n4,6,5\n9,8,8\n', ['a', '=1+1_2'])).toMatch(/^a,'=1\+1_2\n/);
});

test("a level stands for its factor's column", async () => {
  expect(await savedText('a,b\nx,1\nz,2\nx,4\nz,3\n', ['a=x', 'a=z'])).toBe('a\nx\nz\nx\nz\n');
});

test.each(['Shift_JIS', 'UTF-16LE', 'UTF-16BE'])('%s stays so', async (encoding) => {
  const encode = (text: string) => iconv.encode(text, encoding, { addBOM: encoding.startsWith('UTF') });
  const bytes = encode('幅\t高さ\t表\r\n1\t2\t3\r\n4\t6\t5\r\n');
  expect(await saved({ bytes }, ['表', '幅'], { encoding })).toEqual(encode('幅\t表\r\n1\t3\r\n4\t5\r\n'));
});

test('an open document is saved with its own encoding and line ends, or not at all', async () => {
  const document = { text: 'é,b\n1,2\n3,5\n', encoding: 'windows1252', lineEnd: '\r\n' };
  expect(await saved(document, ['é'])).toEqual(Buffer.from('é\r\n1\r\n3\r\n', 'latin1'));
  await expect(saved({ ...document, text: '幅,b\n1,2\n3,5\n' }, ['幅'])).rejects.toThrow(/cannot be written/);
});

test('a refusal or a stop leaves the source, and nothing else', async () => {
  const folder = scratchFolder();
  const text = ['a,b', ...rowsOf([number, number], 100_000)].join('\n');
  const path = written(folder, 'data.csv', text);
  const ask = open({ path });
  const target = join(folder, 'out.csv');
  await expect(ask('saveColumns', { columns: ['a'], target: path })).rejects.toThrow(/never overwritten/);
  await expect(ask('saveColumns', { columns: ['c'], target })).rejects.toThrow(/no column named "c"/);
  const stop = new AbortController();
  const saving = ask('saveColumns', { columns: ['a'], target }, { signal: stop.signal });
  while (readdirSync(folder).length === 1) await new Promise(setImmediate);
  stop.abort();
  await expect(saving).rejects.toMatchObject({ name: 'AbortError' });
  expect(readdirSync(folder)).toEqual(['data.csv']);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

describeShared('columns saved from a messy file read back the same', () => {
  test.each(readdirSync(sharedPath('data', 'messy')).filter((name) => /sv$/.test(name)))('%s', async (name) => {
    const source = { path: sharedPath('data', 'messy', name) };
    const { table } = await open(source)('report', options);
    const columns = table.columns.filter(({ kind }) => kind !== 'ignored').slice(-6);
    const bytes = await saved(
      source,
      columns.map(({ name }) => name),
    );
    const again = (await open({ bytes }, { encoding: table.dialect.encoding })('report', options)).table;
    const facts = ({ name, missing, mean }) => [name, missing, mean?.toPrecision(10)];
    expect(again.columns.map(facts)).toEqual(columns.map(facts));
    expect(again.dialect.delimiter).toBe(table.dialect.delimiter);
  });
});

test.each([
  [['a', 'b', 'd', 'e'], 'a,b,d,e 1,2,4,5 6,7,, 8,,9,'],
  [['c'], 'c 3 0 ""'],
  [['b', 'e'], 'b,e 2,5 7, ,'],
])('%j are cut from whole, short and gappy rows', async (columns, lines) => {
  const target = join(scratchFolder(), 'cut.csv');
  const ask = open({ text: 'a,b,c,d,e\n1,2,3,4,5\n6,7,0\n8,,,9,\n' }, { padShortRows: true });
  await ask('saveColumns', { columns, target });
  expect(readFileSync(target, 'utf8').trim().split('\n')).toEqual(lines.split(' '));
});
