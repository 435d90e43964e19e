import { expect, test } from 'vitest';
import { openTable } from '../../src/design/open-table';
import { documentStore } from '../../src/table/document';
import { openSource } from '../../src/worker/reading';
import { seeded } from '../support/data';

const random = seeded(6);
const row = () => `${random.normal().toFixed(3)},${random.normal().toFixed(4)},${random.below(500)}`;

/** A document of many pieces that has been read, and the share of its pieces that a change makes it load. */
async function watchedDocument() {
  const store = documentStore(['a,b,c', ...Array.from({ length: 60_000 }, row)].join('\n'), 'UTF-8', 1);
  const table = openTable(store, {});
  await table.read();
  const { pieces } = await store.contents();
  const loaded = new Set();
  for (const piece of pieces) {
    const { load } = piece;
    piece.load = () => loaded.add(piece) && load();
  }
  return { table, shareLoaded: () => loaded.size / pieces.length };
}

test.each([
  ['a cell is changed', (table) => table.edit([{ line: 30_000, removed: 1, lines: [row()] }])],
  ['a row is half typed', (table) => table.edit([{ line: 30_000, removed: 0, lines: ['1.5,'] }])],
  ['a column is renamed', (table) => table.edit([{ line: 0, removed: 1, lines: ['a,beta,c'] }])],
  ['the response is chosen', (table) => table.choose({ response: 'a' })],
  ['a column is left out', (table) => table.choose({ exclude: ['a'] })],
])('little is read again when %s', async (_, change) => {
  const { table, shareLoaded } = await watchedDocument();
  const before = await table.read();
  change(table);
  expect(await table.read()).not.toEqual(before);
  expect(shareLoaded()).toBeLessThan(0.1);
});

test('rows come back when the column that cost them is set aside', async () => {
  const table = openSource({ text: 'a,b\n1,5\n2,5\n,5\n3,\n' }, { exclude: ['b'] });
  expect((await table.read()).table.rowsUsed).toBe(3);
  table.choose({ exclude: ['a', 'b'] });
  expect((await table.read()).table.rowsUsed).toBe(4);
});

test('a read that is cancelled leaves the table usable', async () => {
  const { table } = await watchedDocument();
  table.choose({ missing: ['7'] });
  const stop = new AbortController();
  await expect(table.read({ signal: stop.signal, onReading: () => stop.abort() })).rejects.toThrow('aborted');
  expect((await table.read()).table.rowsLostTo[0].name).toBe('c');
});

async function without(name, text, choices = {}) {
  const offset = (line, column) => text.split('\n').slice(0, line).join('\n').length + Math.sign(line) + column;
  return (await openSource({ text }, choices).columnSpans(name)).reduceRight(
    (rest, { line, start, endLine, end }) => rest.slice(0, offset(line, start)) + rest.slice(offset(endLine, end)),
    text,
  );
}

test.each([
  ['a', 'Title\n\n"b",c\n"x\ny",5\n 2 ,7\n'],
  ['b', 'Title\n\na,c\n1,5\n3,7\n'],
  ['c', 'Title\n\na,"b"\n1,"x\ny"\n3, 2 \n'],
])('deleting the spans of column %s keeps every other byte', async (name, wanted) => {
  expect(await without(name, 'Title\n\na,"b",c\n1,"x\ny",5\n3, 2 ,7\n')).toBe(wanted);
});

test.each([
  ['a short row stays short', 'a', '', '7,8\n', '', '8\n'],
  ['a row of the header keeps in step', 'a', ',(kg),\n', '', '(kg),\n'],
  ['a comment is kept', 'b', '# by Ann, Bo, Cy\n', '# 2020, wet, cold\n'],
  ['a title with many commas is kept', 'a', 'Sales in May, June, July, August\n\n', ''],
  ['a comment with no space after its # is kept', 'a', '#by Ann,Bo,Cy\n\n', ''],
  ['a footnote is kept', 'a', '', 'Source: Ann, Bo, Cy\n'],
  ['a title and a note lose only padding', 'a', 'Title,,\n', ',,\nNote: wet,,\n', 'Title,\n', ',\nNote: wet,\n'],
  ['an unclosed quote takes no neighbour with it', 'b', '', '7,"8,9\n'],
])('when a column is deleted, %s', async (_, name, above, below, leftAbove = above, leftBelow = below) => {
  const rows = { all: 'a,b,c\n1,5,2\n3,7,4\n8,2,9\n', a: 'b,c\n5,2\n7,4\n2,9\n', b: 'a,c\n1,2\n3,4\n8,9\n' };
  expect(await without(name, above + rows.all + below)).toBe(leftAbove + rows[name] + leftBelow);
});

test.each([
  ['a', '# b c\n5 2\n7 4\n2 9\n'],
  ['c', '# a b\n1 5\n3 7\n8 2\n'],
])('deleting %s under a header that starts with # takes its own name', async (name, wanted) => {
  expect(await without(name, '# a b c\n1 5 2\n3 7 4\n8 2 9\n')).toBe(wanted);
});

test('a deletion that would pass a choice to another column is refused', async () => {
  const rows = '1,5,2\n3,7,4\n8,2,9\n';
  await expect(without('V1', rows, { response: 'V2' })).rejects.toThrow('renumber');
  await expect(without('x', `x,x,y\n${rows}`, { missing: ['x=3'] })).rejects.toThrow('renumber');
  expect(await without('V2', rows, { response: 'V1' })).toBe('1,2\n3,4\n8,9\n');
  expect(await without('x', `x,y,y\n${rows}`, { response: 'y_2' })).toBe('y,y\n5,2\n7,4\n2,9\n');
});

test.each([
  ['A survey of many things\n\n', ''],
  ['# made by Ann and Bo\n', '# run 2 of 3 starts\n'],
  ['', '# wet day\n'],
])('between spaces, %j and %j keep their words and are no rows', async (above, below) => {
  const text = `${above}a b c\n1 5 2\n3 7 4\n8 2 9\n6 1 1\n2 2 7\n9 4 3\n${below}`;
  expect((await openSource({ text }, {}).read()).table).toMatchObject({ rowsRead: 6, doubts: [] });
  expect(await without('a', text)).toBe(`${above}b c\n5 2\n7 4\n2 9\n1 1\n2 7\n4 3\n${below}`);
});

test('units under the names keep in step, though both lines start with #', async () => {
  expect(await without('b', '#a,b,c\n#kg,m,s\n1,5,2\n3,7,4\n8,2,9\n')).toBe('#a,c\n#kg,s\n1,2\n3,4\n8,9\n');
});
