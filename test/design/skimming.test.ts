import { expect, test } from 'vitest';
import { openTable } from '../../src/design/open-table';
import { bytesStore } from '../../src/worker/reading-store';
import { seeded } from '../support/data';
import { columnNamed, doubtCodes, lines, read } from '../table/support';

// A file's ids, times and sentences are skimmed, and an open document's are not.
const random = seeded(8);
const header = 'id,time 1,remark,a,b';
const rows = Array.from({ length: 16_000 }, (_, row) => {
  const [time, numbers] = [new Date(1.7e12 + row * 1e3).toISOString(), [random.normal(), random.normal()]];
  return `P${row},${time},"said ""${row}"", twice",${numbers}`;
});

async function readBothWays(odd: string[], choices = {}) {
  const text = lines(header, ...rows.toSpliced(5000, 0, ...odd).toSpliced(12_000, 0, ...odd));
  const file = await openTable(bytesStore(Buffer.from(text), 2 ** 19), choices).read();
  const { table } = await read(text, choices);
  const columns = table.columns.map(({ mean, ...rest }) => ({ ...rest, mean: mean && expect.closeTo(mean, 10) }));
  expect(file.table).toEqual({ ...table, columns });
  return file;
}

test('gaps, notes and the header again are seen among skimmed cells', async () => {
  const notes = ['Source: survey of 2021,,,,', '# the second batch, from line 2,,,', header];
  const reading = await readBothWays(['Err:502,,#DIV/0!,1,2', 'P0,N/A,"two\nlines, and long ones",1,2', ...notes]);
  expect(reading.table).toMatchObject({ rowsUsed: 16_004, doubts: [] });
  expect(reading.table.columns.map(({ missing }) => missing)).toEqual([2, 4, 2, 0, 0]);
  expect(columnNamed(reading, 'time 1').reason).toMatch('dates');
});

test('so are subtotals', async () => {
  expect(doubtCodes(await readBothWays(['Subtotal,,,1,2']))).toEqual(['totals-row']);
});

test('so are the labels that the user has given', async () => {
  expect((await readBothWays([], { skipRows: ['P9000'] })).table.rowsUsed).toBe(15_999);
  expect(columnNamed(await readBothWays([], { missing: ['P9000'] }), 'id').missing).toBe(1);
});

test.each([
  ['plain', (value) => value.toFixed(1)],
  ['with exponents', (value) => value.toExponential(1)],
  ['with a currency', (value) => `USD ${value}`],
  ['with a unit', (value) => `${value} m2`],
])('a column that starts as ids and goes on as numbers, %s, is numeric', async (_, write) => {
  const turned = rows.map((row, at) => (at < 1200 ? row : row.replace(/^P\d+/, write(at % 2 ? 12 : 15))));
  const reading = await openTable(bytesStore(Buffer.from(lines('dose,time,remark,a,b', ...turned))), {}).read();
  expect(columnNamed(reading, 'dose')).toMatchObject({ kind: 'numeric', missing: 1200, mean: 13.5 });
});
