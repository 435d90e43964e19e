import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { openTable } from '../../src/design/open-table';
import { columnOf, dot } from '../../src/numeric/matrix';
import { splitBlock, tallyGrid } from '../../src/table/block';
import { documentStore } from '../../src/table/document';
import { columnIn, FIRST_WORD, readGrid } from '../../src/table/grid';
import { InputError } from '../../src/table/input-error';
import { missingRule } from '../../src/table/missing';
import { helpRead } from '../../src/worker/reading';
import { bytesStore } from '../../src/worker/reading-store';
import { designOf, seeded } from '../support/data';
import { read, valuesOf } from '../table/support';

const runs = (numRuns: number) => ({ seed: Number(process.env.SEED ?? 5), numRuns });
const pick = (random, options) => options[random.below(options.length)];
const seeds = fc.noShrink(fc.nat());

const LEVELS = ['plain', 'two words', 'a,b', 'a;b', 'a|b', 'a\tb', 'say "so"', 'two\nlines', "5' 3"];
const ACCENTED = {
  'UTF-8': 'größe 身長',
  'UTF-16LE': '身長',
  'UTF-16BE': 'größe',
  Shift_JIS: '身長と体重',
  'windows-1252': 'größe',
};

function writeNumber(value: number, { mark, grouping, negative, sign }) {
  const [whole, fraction] = String(Math.abs(value)).split('.');
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, grouping) + (fraction ? mark + fraction : '');
  return value < 0 ? negative.replace('#', () => sign.replace('#', digits)) : sign.replace('#', digits);
}

test('a table written in any dialect is read back without loss', () =>
  fc.assert(
    fc.asyncProperty(seeds, async (seed) => {
      const random = seeded(seed);
      const encoding = pick(random, Object.keys(ACCENTED));
      const count = 12 + random.below(30);
      const table = {};
      const written = [];
      for (let field = 0, width = 2 + random.below(5); field < width; field++) {
        const name = `${pick(random, [...LEVELS.slice(0, 5), ACCENTED[encoding]])} ${field}`;
        const isText = field > 0 && random.below(3) === 0;
        const levels = ['first', pick(random, LEVELS), pick(random, LEVELS)];
        const scale = 10 ** random.below(8);
        const number = (row) => (row === 5 ? 0.5 : Number((random.normal() * scale).toFixed(1 + random.below(9))) + 0);
        table[name] = Array.from({ length: count }, (_, row) => (isText ? levels[row % 3] : number(row)));
        const mark = pick(random, ['.', ',']);
        const grouping = pick(random, ['', '', ' ', "'", mark === '.' ? ',' : '.']);
        const style = {
          mark,
          grouping,
          negative: pick(random, ['-#', '(#)']),
          sign: pick(random, ['#', '#', '$#', '#%']),
        };
        if (!isText && table[name].some((value) => /e/.test(String(value)))) return;
        written.push([name, ...table[name].map((value) => (isText ? value : writeNumber(value, style)))]);
      }
      const [delimiter, newline] = [pick(random, [',', ';', '\t', '|']), pick(random, ['\n', '\r\n', '\r'])];
      const rows = written[0].map((_, row) => written.map((column) => column[row]));
      const text = [
        ...pick(random, [[], [], ['A title', ''], ['# a comment'], [`sep=${delimiter}`]]),
        Papa.unparse(rows, { delimiter, newline, quotes: random.below(3) === 0 }),
        ...pick(random, [[], [''], ['', '', 'Source: made up']]),
      ].join(newline);
      const addBOM = encoding.startsWith('UTF-16') || (encoding === 'UTF-8' && random.below(2) === 0);
      const bytes = iconv.encode(text, encoding, { addBOM });
      const detected = await read(bytes);
      // A few letters can fit both legacy encodings. A wrong verdict must come with a doubt, which is then settled.
      const isInDoubt = !encoding.startsWith('UTF') && detected.table.doubts.some(({ code }) => code === 'encoding');
      const reading = isInDoubt ? await read(bytes, { encoding }) : detected;

      expect(reading.problem, text).toBeUndefined();
      const values = valuesOf(reading);
      expect(
        reading.design.terms.map(({ name }) => name),
        text,
      ).toEqual(Object.keys(table));
      for (const { name, levels } of reading.design.terms) {
        const levelAt = (_, row) => levels.find((level) => values[`${name}=${level}`]?.[row]) ?? levels[0];
        expect(levels ? table[name].map(levelAt) : values[name], text).toEqual(table[name]);
      }
    }),
    runs(400),
  ));

const digits = (most: number) => fc.stringMatching(new RegExp(`^[0-9]{1,${most}}$`));
const numberCell = fc.oneof(
  fc.double({ noNaN: true }).map(String),
  fc
    .tuple(fc.double({ min: -1e6, max: 1e6, noNaN: true }), fc.nat(19))
    .map(([value, places]) => value.toExponential(places)),
  fc
    .tuple(
      fc.constantFrom('', '', '-', '+'),
      digits(9),
      fc.constantFrom('.', '.', ','),
      fc.oneof(digits(4), digits(20)),
    )
    .map((parts) => parts.join('')),
  fc.bigInt(2n ** 52n, 2n ** 65n).map(String),
  fc.stringMatching(/^[-0-9.,eE ]{0,6}$/),
  fc.constantFrom(
    '',
    'NA',
    'word',
    'größe',
    '-0',
    '-999',
    '1,234',
    '1.234',
    '0.123',
    '5.',
    '.5',
    '$5',
    'a"b',
    'a\nb',
    'a\r\nb\r',
    '"',
  ),
);

test('the scanner and papaparse agree to the bit', () => {
  let scanned = 0;
  const cell = fc.record({ text: numberCell, isQuoted: fc.boolean(), padding: fc.constantFrom('', '', '', ' ') });
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof(
          { weight: 9, arbitrary: fc.array(cell, { minLength: 3, maxLength: 3 }) },
          fc.array(cell, { maxLength: 5 }),
        ),
        { maxLength: 12 },
      ),
      fc.array(fc.constantFrom('.', '.', ',', undefined), { minLength: 3, maxLength: 3 }),
      fc.constantFrom(',', ';', '\t', '|', ' '),
      fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
      (rows, marks, delimiter, newline) => {
        const write = ({ text, isQuoted, padding }) =>
          padding + (isQuoted || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text) + padding;
        const text = rows.map((row) => row.map(write).join(delimiter)).join(newline);
        const columns = marks.map((mark) => ({ mark, maxLabels: 99, missing: missingRule('x', ['-999']) }));
        const rules = { delimiter, titles: ['a', 'b', 'c'], fullWidth: 3, columns, skipRows: [] };
        const contentsOf = (grid) => {
          const { tally, words } = tallyGrid(grid, rules);
          const cells = marks.map((mark, field) => {
            const { values, codes } = columnIn(grid, field);
            return mark ? [...values] : [...codes].map((code) => words.cells[code - FIRST_WORD].label);
          });
          return {
            cells,
            lines: [...grid.lines.subarray(0, grid.rows)],
            ...tally,
            columns: tally.columns.map(comparable),
          };
        };
        const [quick, general] = [true, false].map((scans) => {
          const grid = readGrid(Buffer.from(text), rules, true, scans);
          if (scans && grid.words.length < grid.rows * 3) scanned++;
          return contentsOf(grid);
        });
        expect(quick).toEqual(general);
      },
    ),
    runs(1500),
  );
  expect(scanned).toBeGreaterThan(500);
});

/** A code that the scanner has read as a number is listed as JavaScript spells it. */
const comparable = ({ gaps, ...column }) => column;

test('the scanner rounds as JavaScript does', () => {
  const random = seeded(7);
  const value = () => random.normal() * 10 ** (random.below(24) - 12);
  const forms = [
    String,
    (x) => x.toPrecision(15 + random.below(5)),
    (x) => x.toFixed(random.below(12)),
    (x) => x.toExponential(18),
  ];
  const cells = Array.from({ length: 100_000 }, () => pick(random, forms)(value()));
  const rules = { delimiter: ',', titles: ['a'], columns: [{ mark: '.', missing: missingRule('a') }], skipRows: [] };
  const grid = splitBlock(Buffer.from(cells.join('\n')), rules, '', true);
  expect(grid.words.length).toBeLessThan(cells.length / 3);
  tallyGrid(grid, rules);
  expect(cells.filter((cell, row) => !Object.is(Number(cell), grid.values[row]))).toEqual([]);
});

/** Sums and factors depend in their last bits on where the pieces are cut. */
async function outcomeOf(table) {
  const close = (value) => (value === null ? null : expect.closeTo(value, 8));
  const {
    table: summary,
    design,
    problem,
    format,
  } = await table.read().catch((error) => {
    expect(error).toBeInstanceOf(InputError);
    return { problem: error.message };
  });
  const { r, count } = design?.factor ?? {};
  const products = design?.names.flatMap((_, i) =>
    design.names.map((_, j) => dot(columnOf(r, i), columnOf(r, j)) / count),
  );
  const described = (round) => ({
    problem,
    format,
    summary: summary && {
      ...summary,
      columns: summary.columns.map((column) => ({ ...column, mean: round(column.mean) })),
    },
    terms: design?.terms,
    products: products?.map(round),
  });
  return { actual: described((value) => value), expected: described(close) };
}

const ODD_LINES = ['', ',,,', '# a note', '1,2', '1,2,3,4,5', '"open,1,2,3', 'shut",1,2,3', 'new,1,2,3', 'Total,9,9,9'];
const ODD_CELLS = [
  'red,oops,2,3',
  'red,-999,2,3',
  'red,"1,5",2,3',
  'red,NA,,3',
  '"a\nb",1,2,3',
  'g,a,b,c',
  'x;y;z',
  'g,a,b,d',
  'h,a,b,c',
];

function randomLines(random, count: number, oddity: number): string[] {
  const plain = () =>
    `${pick(random, ['red', 'green', 'blue'])},${random.normal().toFixed(2)},${random.below(40)},${random.uniform()}`;
  return Array.from({ length: count }, () =>
    random.uniform() < oddity ? pick(random, [...ODD_LINES, ...ODD_CELLS]) : plain(),
  )
    .join('\n')
    .split('\n');
}

test('any sequence of edits and choices gives the result of a fresh read', () =>
  fc.assert(
    fc.asyncProperty(seeds, async (seed) => {
      const random = seeded(seed);
      let lines = ['g,a,b,c', ...randomLines(random, 20 + random.below(200), pick(random, [0, 0.02]))];
      let choices = {};
      const table = openTable(documentStore(lines.join('\n'), 'UTF-8', 100), choices);
      for (let step = 0; step < 10; step++) {
        const line = random.below(random.below(4) ? lines.length : Math.min(3, lines.length));
        const removed = Math.min(lines.length - line, pick(random, [0, 1, 1, 1, 5, 100]));
        const edit = { line, removed, lines: randomLines(random, pick(random, [1, 1, 3, 40]), 0.3) };
        lines = lines.toSpliced(line, removed, ...edit.lines);
        table.edit([edit]);
        if (random.below(4) === 0) {
          choices = pick(random, [
            {},
            { response: 'c' },
            { exclude: ['a'] },
            { missing: ['-999'] },
            { categorical: ['b'] },
          ]);
          table.choose(choices);
        }
        if (random.below(4) === 0) continue;
        const fresh = await outcomeOf(openTable(documentStore(lines.join('\n')), choices));
        expect((await outcomeOf(table)).actual, lines.join('\n')).toEqual(fresh.expected);
      }
    }),
    runs(30),
  ));

test('a file reads alike however it is cut into pieces', () =>
  fc.assert(
    fc.asyncProperty(seeds, async (seed) => {
      const random = seeded(seed);
      const lines = [...pick(random, [[], ['A title', '', '']]), 'g,a,b,c', ...randomLines(random, 150, 0.05)];
      const text = lines.join(pick(random, ['\n', '\r\n', '\r']));
      const bytes = iconv.encode(text, pick(random, ['UTF-8', 'UTF-16LE', 'UTF-16BE']), { addBOM: true });
      const whole = await outcomeOf(openTable(bytesStore(bytes), {}));
      const cut = await outcomeOf(openTable(bytesStore(bytes, 1 + random.below(300)), {}));
      expect(cut.actual, text).toEqual(whole.expected);
    }),
    runs(100),
  ));

test('the factor is that of the complete rows, and helpers change no bit of it', async () => {
  const lines = randomLines(seeded(3), 300_000, 0).map((line, row) => (row % 97 ? line : 'red,NA,1,1'));
  const bytes = Buffer.from(['g,a,b,c', ...lines, 'late,1,2,3'].join('\n'));
  let shares = 0;
  const run = (job) => ++shares && helpRead(structuredClone(job));
  const alone = await openTable(bytesStore(bytes), {}).read();
  const helped = await openTable(bytesStore(bytes), {}, () => new Promise(setImmediate)).read({
    helpers: { count: 2, run },
  });
  expect(shares).toBeGreaterThan(0);
  expect(helped.design.factor).toEqual(alone.design.factor);

  const rows = [...lines.filter((_, row) => row % 97), 'late,1,2,3'].map((line) => line.split(','));
  const numbers = (field) => rows.map((row) => Number(row[field]));
  const { factor, names } = designOf({ g: rows.map((row) => row[0]), a: numbers(1), b: numbers(2), c: numbers(3) });
  expect(alone.design.names).toEqual(names);
  expect([...alone.design.factor.r.data.map(Math.abs)]).toEqual(
    [...factor.r.data].map((x) => expect.closeTo(Math.abs(x), 8)),
  );
});

test('folds share out the complete rows', async () => {
  const table = openTable(
    documentStore(['g,a,b,c', 'red,,1,1', ...randomLines(seeded(4), 103, 0)].join('\n'), 'UTF-8', 200),
    {},
  );
  const [{ design }, folds] = [await table.read(), await table.folds(5)];
  expect(folds.map(({ count }) => count).sort()).toEqual([20, 20, 21, 21, 21]);
  const means = design.names.map((_, at) => folds.reduce((sum, fold) => sum + fold.means[at] * fold.count, 0) / 103);
  expect([...design.factor.means]).toEqual(means.map((mean) => expect.closeTo(mean, 12)));
  await expect(table.folds(104)).rejects.toThrow('from 2 to 103');
});

const tokens = fc.constantFrom(
  ...'\n\n\n\r,,,,;\t|"" #-.e01239a€\0\ufeff',
  'NA',
  'Total',
  '1.5',
  '-999',
  'sep=',
  '1e308',
);
const junk = fc.oneof(
  fc.uint8Array({ maxLength: 600, size: 'max' }),
  fc.array(tokens, { maxLength: 200, size: 'max' }).map((parts) => Buffer.from(parts.join(''))),
  fc.tuple(seeds, fc.array(fc.tuple(fc.nat(), fc.nat(255)))).map(([seed, changes]) => {
    const bytes = Buffer.from(['g,a,b,c', ...randomLines(seeded(seed), 8, 0.3)].join('\n'));
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    return bytes;
  }),
);
const someChoices = fc.record(
  {
    delimiter: fc.constantFrom(',', ' ', ';'),
    headerRow: fc.nat(3),
    response: fc.constantFrom('a', 'g', 'V1'),
    categorical: fc.constant(['a', 'V1']),
    numeric: fc.constant(['g', 'V2']),
    padShortRows: fc.boolean(),
    skipRows: fc.constant(['Total', '1']),
  },
  { requiredKeys: [] },
);

test('random bytes give a message or a finite factor, never a crash', () =>
  fc.assert(
    fc.asyncProperty(junk, fc.oneof(fc.constant({}), someChoices), async (bytes, choices) => {
      const table = openTable(bytesStore(bytes, 64), choices);
      const { design, problem } = await table.read().catch((error) => {
        if (error instanceof InputError) return { problem: error.message };
        throw error;
      });
      if (!design) return void expect(problem).toMatch(/\w/);
      expect([...design.factor.r.data, ...design.factor.means].every(Number.isFinite)).toBe(true);
      await table.columnSpans(design.terms[0].name).then(
        (spans) => expect(spans).not.toHaveLength(0),
        ({ message }) => expect(message).toContain('would renumber'),
      );
    }),
    runs(2000),
  ));
