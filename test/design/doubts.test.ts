import { describe, expect, test } from 'vitest';
import { seeded } from '../support/data';
import { columnNamed, csv, doubtCodes, fixOf, read, valuesOf } from '../table/support';

const random = seeded(1);
const header = ['name', 'age', 'income'];
const rows = Array.from({ length: 30 }, (_, row) => [`n${row}`, 20 + random.below(50), 150.5 + random.below(400)]);
const total = (field, some = rows) => some.reduce((sum, row) => sum + row[field], 0);
const withCell = (row, field, cell, table = rows) => table.with(row, table[row].with(field, cell));
const textOf = (table, names = header) => csv([names, ...table]);
const textAt = (text, { line, start, end }) => text.split('\n')[line].slice(start, end);

async function onlyDoubt(text, code) {
  const reading = await read(text);
  expect(doubtCodes(reading)).toEqual([code]);
  const fixed = await read(text, fixOf(reading, code));
  expect(doubtCodes(fixed)).toEqual([]);
  const [doubt] = reading.table.doubts;
  return { reading, fixed, doubt, cell: textAt(text, doubt.span) };
}

test('a clean table raises none', async () => expect(doubtCodes(await read(textOf(rows)))).toEqual([]));

describe('codes for missing', () => {
  test.each(['-200', '-999', '9999', '-9999', '-99.9', '999999', '-999.0', '-999.25', '9.96921e+36'])(
    '%s',
    async (code) => {
      const { fixed, cell } = await onlyDoubt(textOf(withCell(4, 2, code)), 'missing-code');
      expect(cell).toBe(code);
      expect(valuesOf(fixed)).toEqual(valuesOf(await read(textOf(rows.toSpliced(4, 1)))));
    },
  );

  test('two codes at the same end of a column are both found', async () => {
    const reading = await read(textOf(withCell(4, 1, -999, withCell(9, 1, -9999))));
    expect(reading.table.doubts.map(({ id }) => id).sort()).toEqual(['missing-code:-999', 'missing-code:-9999']);
  });

  test('a code in most rows of a column is found', async () => {
    await onlyDoubt(textOf(rows.map((row, at) => (at % 10 ? row.with(1, -999) : row))), 'missing-code');
  });

  test('the fix spares a column in which the code is a true value', async () => {
    const { fixed } = await onlyDoubt(
      textOf(withCell(4, 1, 999, withCell(7, 2, 999, withCell(8, 2, 1200)))),
      'missing-code',
    );
    expect(fixed.table.rowsLostTo).toEqual([{ name: 'age', rows: 1 }]);
  });

  test('a value in line with the rest is no code', async () => {
    const table = rows.map((row, at) => [row[0], 99 - at, at % 2 ? -1 : 1]);
    expect(doubtCodes(await read(textOf(table)))).toEqual([]);
  });
});

describe('totals', () => {
  test.each(['Total', 'TOTAL', 'Grand Total', 'Summe', '合計', '合　計', 'All people', 'Total (30)', ''])(
    '"%s"',
    async (label) => {
      const { fixed, doubt } = await onlyDoubt(textOf([...rows, [label, total(1), total(2)]]), 'totals-row');
      expect(doubt.span.line).toBe(31);
      expect(valuesOf(fixed)).toEqual(valuesOf(await read(textOf(rows))));
    },
  );

  test.each(['Average', 'Mean', '平均'])('"%s"', async (label) => {
    const { fixed } = await onlyDoubt(textOf([...rows, [label, total(1) / 30, total(2) / 30]]), 'totals-row');
    expect(fixed.table.rowsUsed).toBe(30);
  });

  const means = (digits) => [1, 2].map((field) => (total(field) / 30).toFixed(digits));
  test.each([
    ['averages in full', [['', ...means(13)]]],
    ['rounded averages', [['', ...means(1)]]],
    ['averages under an unknown label', [['Promedio', ...means(2)]]],
    [
      'averages and their spread',
      [
        ['', ...means(2)],
        ['', 14.2, 120.7],
      ],
    ],
    [
      'labelled averages and their spread',
      [
        ['Mean', ...means(2)],
        ['s.e.', 2.6, 22.1],
      ],
    ],
    [
      'a range, then averages',
      [
        ['', 20, 150.5],
        ['', 70, 550.5],
        ['', ...means(2)],
      ],
    ],
    [
      'sums, then averages',
      [
        ['', total(1), total(2)],
        ['', ...means(2)],
      ],
    ],
  ])('%s', async (_, foot) => {
    const { fixed, doubt } = await onlyDoubt(textOf([...rows, ...foot]), 'totals-row');
    expect(doubt.span.line).toBe(31);
    expect(valuesOf(fixed)).toEqual(valuesOf(await read(textOf(rows))));
  });

  // From R: median(x) and sd(x).
  test.each([
    ['medians', ['5.20', '48.10', '0.730']],
    ['standard deviations', ['2.33', '25.45', '0.278']],
  ])('a lone row of %s', async (_, foot) => {
    const columns = [
      [1.3, 8.4, 5.2, 3.9, 6.1, 7.2, 4.4],
      [12.5, 48.1, 90.2, 33.3, 61.7, 55.9, 28.4],
      [0.91, 0.15, 0.73, 0.42, 0.88, 0.79, 0.51],
    ];
    const table = columns[0].map((_, row) => columns.map((column) => column[row]));
    const { fixed } = await onlyDoubt(textOf([...table, foot], ['a', 'b', 'c']), 'totals-row');
    expect(Object.values(valuesOf(fixed))).toEqual(columns);
  });

  test('unlabelled sums are dismissed by the largest of them', async () => {
    const text = textOf([...rows, ['', total(1), total(2)]]);
    expect(doubtCodes(await read(text, { ignore: [`totals-row:${total(2)}`] }))).toEqual([]);
  });

  test('averages above the rows', async () => {
    expect((await onlyDoubt(textOf([['', ...means(2)], ...rows]), 'totals-row')).fixed.table.rowsUsed).toBe(30);
  });

  test('the fix spares a row that shares a number with the averages', async () => {
    const table = [...rows, ['twin', means(1)[0], 350.5]];
    const foot = [
      '',
      ...[1, 2].map((field) =>
        (
          total(
            field,
            table.map((row) => row.map(Number)),
          ) / 31
        ).toFixed(1),
      ),
    ];
    expect(foot[1]).toBe(table[30][1]);
    expect((await onlyDoubt(textOf([...table, foot]), 'totals-row')).fixed.table.rowsUsed).toBe(31);
  });

  test('ordinary last rows are no averages: ratings, rare counts and the centre points of a design', async () => {
    const wide = (cell) =>
      Array.from({ length: 60 }, (_, row) => Array.from({ length: 12 }, (_, field) => cell(row, field)));
    for (const table of [
      wide((row) => (row === 59 ? 3 : 1 + random.below(5))),
      wide((row, field) => (row === field ? 25 : 0)),
      wide((row, field) => (field === 0 ? random.uniform() : row > 55 ? 150 : 100 + 100 * ((row + field) % 2))),
    ]) {
      expect(doubtCodes(await read(textOf(table, [...'abcdefghijkl'])))).not.toContain('totals-row');
    }
  });

  test('a label in a numeric column', async () => {
    const table = [...rows.map((row, at) => row.with(0, 1990 + at)), ['Total', total(1), total(2)]];
    expect((await onlyDoubt(textOf(table), 'totals-row')).fixed.table.rowsRead).toBe(30);
  });

  test('unlabelled sums of columns with both signs', async () => {
    const signed = rows.map(([, age, income]) => [age - 40, income - 300, age * 2 - income]);
    const text = textOf([...signed, [0, 1, 2].map((field) => total(field, signed))]);
    expect((await onlyDoubt(text, 'totals-row')).fixed.table.rowsUsed).toBe(30);
  });

  test('a level named Average is no totals row', async () => {
    const table = rows.map((row, at) => row.with(0, ['Good', 'Average', 'Poor'][at % 3]));
    expect(doubtCodes(await read(textOf(table)))).toEqual([]);
  });
});

describe('stray words', () => {
  test.each(['oops', '<5', '12..5', 'Inf', '1e999', '2024-03-01', '12 or 13'])('"%s"', async (word) => {
    const { reading, fixed, cell } = await onlyDoubt(textOf(withCell(6, 1, word)), 'stray-word');
    expect(cell).toBe(word);
    expect(columnNamed(reading, 'age')).toMatchObject({ kind: 'numeric', missing: 1 });
    expect(valuesOf(fixed)).toEqual(valuesOf(reading));
  });

  test('in the first row', async () => {
    const { reading } = await onlyDoubt(textOf(withCell(0, 1, 'oops')), 'stray-word');
    expect(reading.table).toMatchObject({ rowsRead: 30, rowsUsed: 29 });
  });

  test('in the first rows of every column', async () => {
    const { table } = await read(textOf([['a', 'error', 'error'], ['b', 'error', 'error'], ...rows]));
    expect(table.columns.map(({ name }) => name)).toEqual(header);
  });

  test('in a whole line, as the header of a second table', async () => {
    const { doubt, fixed } = await onlyDoubt(
      textOf([...rows, ['who', 'height', 'weight'], rows[0].with(0, 'x')]),
      'stray-word',
    );
    expect(doubt.message).toMatch(/Line 32 .* second table/);
    expect(fixed.table).toMatchObject({ rowsRead: 31, rowsUsed: 31 });
  });

  test('a line of words hides no later one, and is dismissed along with its columns', async () => {
    const text = textOf(withCell(20, 2, '<LOD').with(5, ['x', 'refused', 'withheld']));
    const idsWith = async (ignore) => (await read(text, { ignore })).table.doubts.map(({ id }) => id);
    expect(await idsWith([])).toEqual(['stray-word', 'stray-word:income']);
    expect(await idsWith(['stray-word'])).toEqual(['stray-word:income']);
    expect(await idsWith(['stray-word:age', 'stray-word:income'])).toEqual([]);
  });

  test('a decimal comma among points', async () => {
    expect((await onlyDoubt(textOf(withCell(6, 2, '"12,5"')), 'stray-word')).cell).toBe('"12,5"');
  });

  test('in most rows', async () => {
    const table = rows.map((row, at) => (at % 3 ? row.with(2, '<LOD') : row));
    expect(columnNamed((await onlyDoubt(textOf(table), 'numbers-in-text')).fixed, 'income').kind).toBe('numeric');
  });

  test('the column can be a category instead', async () => {
    const text = textOf(rows.map((row, at) => row.with(1, [0, 1, 2, '3+'][at % 4])));
    const fixed = await read(text, fixOf(await read(text), 'stray-word', 1));
    expect(fixed.design.terms[0].levels).toEqual(['0', '1', '2', '3+']);
  });
});

describe('rows that do not fit', () => {
  test.each([0, 1, 15, 29])('too few fields in row %i', async (at) => {
    const { reading, doubt } = await onlyDoubt(textOf(rows.with(at, rows[at].slice(0, 2))), 'short-row');
    expect(doubt.message).toMatch(`Line ${at + 2} has 2 fields instead of 3`);
    expect(reading.table).toMatchObject({ rowsRead: 30, rowsUsed: 29 });
  });

  test.each([0, 1, 15, 29])('too many fields in row %i', async (at) => {
    const { reading, doubt } = await onlyDoubt(textOf(rows.with(at, [...rows[at], 7])), 'long-row');
    expect(doubt.message).toMatch(`Line ${at + 2} has 4 fields instead of 3`);
    expect(reading.table).toMatchObject({ rowsRead: 30, rowsUsed: 29 });
  });

  test.each([0, 1, 15, 29])('an unclosed quote in row %i costs that row alone', async (at) => {
    const quoted = rows.map((row, index) => row.with(0, index === at ? `"${row[0]}` : `"${row[0]}"`));
    for (const table of [quoted, withCell(at, 1, '"33')]) {
      const { reading, doubt } = await onlyDoubt(textOf(table), 'unclosed-quote');
      expect(doubt.span.line).toBe(at + 1);
      expect(reading.table).toMatchObject({ rowsRead: 30, rowsUsed: 29 });
    }
  });

  test('an inch mark is no quote', async () => {
    const { table } = await read(textOf(withCell(3, 0, '5" pipe', withCell(9, 0, '7" pipe'))));
    expect(table).toMatchObject({ rowsUsed: 30, doubts: [] });
  });

  test('decimal commas that were never quoted', async () => {
    const reading = await read(textOf(rows).replaceAll('.', ','));
    expect(reading.problem ?? reading.table.doubts[0].message).toMatch(/fields|names/);
  });

  test('a second table below the first', async () => {
    const { table } = await read(`${textOf(rows)}\nSummary\nstatistic,value\ncount,30\n`);
    expect(table.rowsUsed).toBe(30);
    expect(table.doubts.map(({ code }) => code)).toEqual(['short-row']);
  });
});

describe('1,234', () => {
  const table = rows.map(([name, age], at) => [name, age, `${at + 1},${234 + at}`]);

  test.each([',', ';', '\t'])('is in doubt between %j', async (delimiter) => {
    const text = csv([header, ...table.map((row) => row.with(2, `"${row[2]}"`))], delimiter);
    const { reading, fixed } = await onlyDoubt(text, 'ambiguous-number');
    expect(valuesOf(fixed).income[0]).toBe(1.234);
    expect(valuesOf(await read(text, fixOf(reading, 'ambiguous-number', 1))).income[0]).toBe(1234);
  });

  test('is settled by the other columns', async () => {
    const reading = await read(csv([header, ...table.map((row) => row.with(1, `${row[1]},5`))], ';'));
    expect(valuesOf(reading).income[0]).toBe(1.234);
    expect(doubtCodes(reading)).toEqual([]);
  });

  test('1.234 among whole numbers is in doubt even where other columns have decimal points', async () => {
    const mixed = rows.map((row, at) => row.with(1, at % 2 ? 200 + at : `${at + 1}.${234 + at}`));
    await onlyDoubt(csv([header, ...mixed], ';'), 'ambiguous-number');
  });
});

describe('whole numbers that may be codes', () => {
  const coded = (name, code) =>
    textOf(
      rows.map((row, at) => row.with(0, code(at))),
      [name, 'age', 'income'],
    );

  test.each([
    ['region', (at) => 10 * (1 + (at % 4))],
    ['x', (at) => 1 + (at % 4)],
    ['colour', (at) => at % 4],
  ])('%s', async (name, code) => {
    const { reading, fixed } = await onlyDoubt(coded(name, code), 'integer-codes');
    expect(columnNamed(reading, name).kind).toBe('numeric');
    expect(fixed.design.terms[0].columns).toHaveLength(3);
  });

  test.each([
    ['children', (at) => at % 4],
    ['bedrooms', (at) => 1 + (at % 4)],
    ['group', (at) => at % 2],
  ])('but not %s', async (name, code) => expect(doubtCodes(await read(coded(name, code)))).toEqual([]));
});

describe('a first line of numbers', () => {
  const table = rows.map((_, at) => [1, 2, 3, 4, 5].map((field) => (at * field * 7 + field * 4) % 11));

  test('in even steps may be data', async () => {
    const { reading, fixed } = await onlyDoubt(csv([[1, 2, 3, 4, 5], ...table]), 'header');
    expect([reading.table.rowsUsed, fixed.table.rowsUsed]).toEqual([30, 31]);
  });

  test('far from the rest may be names', async () => {
    const { fixed } = await onlyDoubt(csv([[20, 50, 100, 250, 700], ...table]), 'header');
    expect(fixed.design.names).toEqual(['20', '50', '100', '250', '700']);
  });
});

test('a first line of words that recur may be data', async () => {
  const table = rows.map((_, at) => [['low', 'high'][at % 2], ['red', 'green', 'blue'][at % 3]]);
  expect((await onlyDoubt(csv(table), 'header')).fixed.table.rowsUsed).toBe(30);
});

test('mixed units', async () => {
  await onlyDoubt(textOf(rows.map((row, at) => row.with(2, `${at % 2 ? '$' : '€'}${row[2]}`))), 'mixed-units');
});

test.each(['north', 'North.', 'Ｎｏｒｔｈ', 'Nor th'])('a level spelt %s', async (odd) => {
  const table = rows.map((row, at) => row.with(0, at === 7 ? odd : ['North', 'South'][at % 2]));
  expect(doubtCodes(await read(textOf(table)))).toEqual(['similar-levels']);
});

test.each([
  [['UK', 'US', 'us'], ['similar-levels']],
  [['AA', 'Aa', 'aa'], []],
])('short levels %s', async (levels, codes) => {
  expect(doubtCodes(await read(textOf(rows.map((row, at) => row.with(0, levels[at % 3])))))).toEqual(codes);
});

test('a doubt can be dismissed', async () => {
  const text = textOf(withCell(4, 2, -999));
  const { id } = (await read(text)).table.doubts[0];
  expect(doubtCodes(await read(text, { ignore: [id] }))).toEqual([]);
});

test.each([1, 3])('stray quotes %i rows apart are named, and an honest line break is not', async (apart) => {
  const withNotes = (note: (row: number) => string) =>
    read(
      csv([['a', 'note', 'b'], ...Array.from({ length: 12 }, (_, row) => [row + 0.5, note(row), (row % 5) + 0.25])]),
    );
  const ditto = await withNotes((row) => (row === 4 || row === 4 + apart ? '"' : 'uv'[row % 2]));
  expect(doubtCodes(ditto)).toEqual(['unclosed-quote']);
  expect(ditto.table.doubts[0].message).toContain(`line 6 closes only on line ${6 + apart}`);
  expect(doubtCodes(await withNotes((row) => (row % 2 ? '"red, dry\nold, sweet"' : 'u')))).toEqual([]);
});
