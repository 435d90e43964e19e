import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { openSource } from '../../src/worker/reading';
import { body, clean, expected, names, rows } from './clean-table';
import { csv, doubtCodes, fixOf, read, valuesOf } from './support';

const [western, japanese] = [
  ['größe', 'Temp (°C)', 'café', 'µg'],
  ['身長', '体重', '町', '得点'],
];
test.each([
  ['UTF-8', false, japanese],
  ['UTF-8', true, western],
  ['UTF-16LE', true, japanese],
  ['UTF-16BE', true, japanese],
  ['UTF-16LE', true, ['‰1†あ1', '€2😀', '〰3Ø', 'Ø']],
  ['UTF-16LE', false, names],
  ['UTF-16BE', false, western],
  ['Shift_JIS', false, japanese],
  ['Shift_JIS', false, ['売上高', '広告費', '地域', '従業員数']],
  ['windows-1252', false, western],
  ['windows-1252', false, ['Temp (°C)', 'b', 'c', 'd']],
  ['windows-1252', false, ['Prix (€)', 'année', 'ville', 'durée']],
])('%s, BOM %s, %s', async (encoding, addBOM, header) => {
  const reading = await read(iconv.encode(csv([header, ...rows]), encoding, { addBOM }));
  expect(reading.table.columns.map(({ name }) => name)).toEqual(header);
  expect(Object.values(valuesOf(reading))).toEqual(Object.values(expected));
  expect(reading.table.dialect.encoding).toBe(encoding);
  expect(doubtCodes(reading)).toEqual([]);
});

const namesOf = ({ table }) => table.columns.map(({ name }) => name);
const aboveEnglish = (name: string) => csv([[name, 'b', 'c', 'd'], ...rows]);

test.each([
  ...['気温', '湿度', '価格', 'スコア', '表①'].map((name) => ['Shift_JIS', name]),
  ...['Höhe', 'año', 'men’s', '2019–20', '“best”', 'PREÇÃO'].map((name) => ['windows-1252', name]),
])('one word of %s among English: %s', async (encoding, name) => {
  const reading = await read(iconv.encode(aboveEnglish(name), encoding));
  expect(namesOf(reading)[0]).toBe(name);
  expect(doubtCodes(reading)).toEqual([]);
});

test.each(['値', '年', '髙﨑', 'ｶﾅ', 'ｶｶｸ', 'ｳﾘｱｹﾞ'])('too little Shift_JIS to tell is doubted: %s', async (name) => {
  const bytes = iconv.encode(aboveEnglish(name), 'Shift_JIS');
  const reading = await read(bytes);
  expect(doubtCodes(reading)).toEqual(['encoding']);
  expect(namesOf(await read(bytes, fixOf(reading, 'encoding', 1)))[0]).toBe(name);
});

test('digits do not drown out a short header', async () => {
  const numbers = Array.from({ length: 400 }, (_, row) => [row * 1.37, (row * 7) % 13]);
  const reading = await read(iconv.encode(csv([['Größe', 'Preis'], ...numbers], ';'), 'windows-1252'));
  expect(reading.design.names).toEqual(['Größe', 'Preis']);
  expect(doubtCodes(reading)).toEqual([]);
});

test.each(['UTF-16LE', 'UTF-16BE'])('%s with no mark is not taken for the other byte order', async (encoding) => {
  const header = ['age', 'income'];
  const table = Array.from({ length: 40 }, (_, row) => [44 + (row % 5), 456_784 + (row % 6)]);
  expect(namesOf(await read(iconv.encode(csv([header, ...table]), encoding)))).toEqual(header);
});

test.each(['', 'a', 'ab'])('UTF-8 is known even if its head ends inside a letter: %j', async (padding) => {
  const text = `${padding}名前,x\n${`${'東京都'.repeat(40)},1\n${'大阪府'.repeat(40)},2\n`.repeat(1500)}`;
  expect((await read(Buffer.from(text))).table).toMatchObject({ dialect: { encoding: 'UTF-8' }, doubts: [] });
});

test('the first accent may be far down', async () => {
  const reading = await read(
    iconv.encode(`${clean}${body.repeat(150_000 / body.length)}1.5,60,Besançon,2\n`, 'windows-1252'),
  );
  expect(reading.design.names).toContain('town=Besançon');
});

test('any other can be chosen', async () => {
  const bytes = iconv.encode(`рост,вес,город,балл\n${body}`, 'windows-1251');
  expect(doubtCodes(await read(bytes))).toEqual(['encoding']);
  expect(namesOf(await read(bytes, { encoding: 'windows-1251' }))).toEqual(['рост', 'вес', 'город', 'балл']);
  await expect(read(bytes, { encoding: 'runes' })).rejects.toThrow('"runes" is not known');
});

test.each([
  ['Shift_JIS', 'UTF-8', japanese],
  ['windows-1252', 'UTF-8', western],
  ['UTF-8', 'windows-1252', western],
  ['Shift_JIS', 'windows-1252', japanese],
])('%s that the editor opened as %s is garbled', async (saved, opened, header) => {
  const text = iconv.decode(iconv.encode(csv([header, ...rows]), saved), opened);
  expect(doubtCodes(await openSource({ text, encoding: opened }).read())).toEqual(['garbled']);
});
