import iconv from 'iconv-lite';
import { beforeAll, describe, expect, test } from 'vitest';
import { hasShared, sharedPath } from '../../support/data';
import { canRun, output, python } from '../../support/programs';
import { scratchFiles } from '../../support/scratch';
import { awkwardCsv, cycle, number, numberOr, open, options, quote, rowsOf } from './tables';

const file = scratchFiles();

const plain = rowsOf([number, number, cycle('a', 'B', 'c'), number]);
const lines = (header: string, rows: string[][], delimiter = ',') => [
  header,
  ...rows.map((row) => row.join(delimiter)),
];
const csv = (...args: Parameters<typeof lines>) => `${lines(...args).join('\n')}\n`;
const withComma = (value: number) => number(value).replace('.', ',');
const y = { response: 'y' };
const japanese = csv('幅,高さ①,種類,y', rowsOf([number, number, cycle('髙', '表', 'ソ\u3000ン'), number]));

/** A file's text, its choices, and the subset: all its predictors, unless some are named. */
const madeUp = {
  'awkward names and levels': [awkwardCsv(), { response: 'the `y`' }],
  'a "quoted" \\ path': [csv('a,b,c,y', plain), y],
  'text beyond ASCII in a column that is not used': [
    csv('a,b,c,y', rowsOf([number, number, cycle('é', '表'), number])),
    y,
    ['a'],
  ],
  'more fields than one pattern holds': [
    csv(
      [...Array(120).keys()]
        .map((at) => `x${at}`)
        .concat('y')
        .join(),
      rowsOf([...Array(119).fill(number), numberOr(['１２', '-7.0']), number]),
    ),
    { ...y, missing: ['-7'] },
    ['x0', 'x119'],
  ],
  'NULs inside cells': [
    csv(
      'a,b,c,y',
      rowsOf([
        numberOr(['\0\x005', '7\0']),
        number,
        (value, row) => (row === 3 ? 'q\0r' : cycle('qr', 's')(value)),
        number,
      ]),
    ),
    y,
  ],
  'no response': [csv('a,b,c,y', plain), {}],
  'no predictor': [csv('a,b,c,y', plain), y, []],
  'one predictor': [csv('a,b,c,y', plain), y, ['b']],
  'single levels': [csv('a,b,c,y', plain), y, ['a', 'c=a', 'c=c']],
  'no header, and a byte-order mark': [`\ufeff${plain.join('\r\n')}`, { response: 'V4' }],
  'row names': [
    csv(
      'a,b,c,y',
      plain.map((row, at) => [`"r${at}"`, ...row]),
    ),
    y,
  ],
  'repeated and empty names': [csv('a,a,,y', plain), y],
  'lines that end in a carriage return': [lines('a,b,c,y', plain).join('\r'), y],
  'UTF-16, big end first': [iconv.encode(japanese, 'utf16be', { addBOM: true }), y],
  Shift_JIS: [iconv.encode(japanese, 'shiftjis'), { ...y, encoding: 'Shift_JIS' }],
  'Windows-1252': [
    iconv.encode(csv('größe;b;c;y', rowsOf([withComma, withComma, cycle('é', '€'), withComma]), ';'), 'cp1252'),
    { ...y, encoding: 'windows1252' },
  ],
  'notes, blank lines, a repeated header, totals and misfits': [
    [
      ...['"A title,', 'on two lines"', '', ...lines('a,b,c,y', plain.slice(0, 30))],
      ...['', ',,,', '# a note, with a 5" mark', '1,2', '1,2,a,4,5', '1,2,"a,4', '9,9,Total,9'],
      ...[...lines('a,b,c,y', plain.slice(30)), 'Source: made up'],
    ].join('\r\n'),
    { ...y, skipRows: ['Total'] },
  ],
  'short rows that are padded': [
    csv(
      'y,a,c,d',
      plain.map((row, at) => [row[0], row[1], row[2], 'x'].slice(0, at % 3 ? 4 : 3)),
    ),
    y,
  ],
  'padded, stray and many-lined quotes': [
    csv(
      'a,b,c,y',
      rowsOf([
        (value) => ` ${number(value)} `,
        (value) => quote(number(value)),
        cycle('5" pipe', ' "a,b" ', '"x\ny ""z"""'),
        number,
      ]),
    ),
    y,
  ],
  'gaps in a column that is not selected': [
    csv('a,b,y', rowsOf([numberOr(['NA', '?', '#N/A', 'n.d.', '-999', '-999.0']), number, number])),
    { ...y, missing: ['-999'] },
    ['b'],
  ],
  'cells that only R or Python takes for numbers': [
    csv(
      'a,b,y',
      rowsOf([numberOr(['0x1A', '1_000', 'Inf', '1e', '1d2', '<0.5', '1e999', '1e-3', '+5', '.5']), number, number]),
    ),
    y,
  ],
  'decorated numbers': [
    csv(
      'a;b;c;y',
      rowsOf([
        numberOr(
          ['($1,200.50)', '$ -', '−3.5', '１２', '▲7', '1e-7', '12 apples', '5-'],
          (value) => `$${number(value)}`,
        ),
        (value) => `1.${withComma(100 + value / 2)} €`,
        (value) => `${number(value)} m2`,
        (value) => `${number(value)}%`,
      ]),
      ';',
    ),
    y,
  ],
  'levels in several spellings, and missing': [
    csv(
      'a,b,c,y',
      rowsOf([
        cycle('Yes', 'yes', 'NO', 'no'),
        cycle('é', 'e\u0301', 'x\u00a0', '', 'N/A', 'None'),
        cycle('10', '9', '1'),
        number,
      ]),
    ),
    { ...y, categorical: ['c'] },
  ],
  'a missing code of one column': [
    csv('a,b,y', rowsOf([numberOr(['99']), numberOr(['', '99']), number])),
    { ...y, missing: ['a=99'] },
  ],
  'runs of spaces': [
    csv(
      '"a" "b" "c" "y"',
      rowsOf([(value) => `  ${number(value)}`, numberOr(['NA']), cycle('"p q"', 'r', '5"'), number]),
      '  ',
    ),
    { ...y, delimiter: ' ' },
  ],
  'a text response with gaps': [csv('a,b,y', rowsOf([number, number, cycle('yes', 'no', 'Yes', '')])), y],
};

/** These take the subset that forward selection gives. */
const shared = {
  'messy/AirQualityUCI.csv': { response: 'CO(GT)', missing: ['-200'] },
  'messy/SSDSE-E-2023.csv': { response: '総人口', skipRows: ['全国'] },
  'messy/census-c01.csv': { response: '人口総数' },
  'messy/countries-of-the-world.csv': { response: 'Agriculture' },
  'messy/financial-sample.csv': { response: 'Profit' },
  'messy/jma-tokyo-sjis.csv': { response: '平均気温(℃)' },
  'messy/made-up-excel-unicode.tsv': { response: 'Salary' },
  'messy/winequality-red.csv': { response: 'alcohol' },
  'real/ames.csv': { response: 'SalePrice' },
  'real/hitters.csv': { response: 'Salary' },
};
if (!hasShared) console.warn('Skipped the code for the public tables: ../shared is absent.');

async function prepare(name: string) {
  const [content, choices = shared[name], terms] = madeUp[name] ?? [];
  const fileName = process.platform === 'win32' ? name.replace(/["\\]/g, '') : name;
  const ask = open({ path: content ? file(fileName, content) : sharedPath('data', name) }, choices);
  const { table, diagnosis } = await ask('report', options);
  const selection = content
    ? await ask('score', { terms: terms ?? diagnosis.terms.map((term) => term.name) })
    : await ask('select', options);
  const fit = choices.response && (await ask('fit', { method: 'ols', terms: selection.selected }));
  return { ask, table, selection, fit };
}

/** Each runs every script named on its command line, and prints a line of what each arrived at. */
const RUNNERS = {
  r: `for (path in commandArgs(TRUE)) {
    made <- new.env()
    Sys.setlocale("LC_CTYPE", "")
    found <- tryCatch({
      capture.output(source(path, made))
      with(made, c(nrow(data), if (!is.null(made$model)) c(coef(model), coef(summary(model))[, 2]), made$vif, made$condition))
    }, condition = function(problem) gsub("\\\\s", " ", conditionMessage(problem)))
    cat(format(found, digits = 15), "\\n")
  }`,
  python: `import contextlib, io, runpy, sys
for path in sys.argv[1:]:
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            made = runpy.run_path(path)
        fit = [*made["model"].params, *made["model"].bse] if "model" in made else []
        print(len(made["data"]), *fit, *([*made["vif"], made["condition"]] if "vif" in made else []))
    except Exception as problem:
        print(repr(problem).replace("\\n", " "))`,
};

const languages = [
  { format: 'r', command: 'Rscript', probe: ['-e', 'list2DF'] },
  { format: 'r', command: 'Rscript', probe: ['-e', 'list2DF'], locale: 'C' },
  { format: 'python', command: python, probe: ['-c', 'import pandas, statsmodels'] },
];
const names = Object.keys({ ...madeUp, ...(hasShared && shared) });

for (const { format, command, probe, locale = 'C.UTF-8' } of languages) {
  const run = (...args: string[]) =>
    output(command, args, { env: { ...process.env, LC_ALL: locale, PYTHONUTF8: '1' } });
  describe.skipIf(!canRun(command, ...probe))(
    `${format} code, in the locale ${locale}, gives our rows, coefficients and VIFs`,
    () => {
      const [expected, found] = [{}, {}];
      beforeAll(async () => {
        const scripts = [];
        for (const [at, name] of names.entries()) {
          const { ask, table, selection, fit } = await prepare(name);
          const { coefficients = [] } = fit || {};
          const vifs = selection.selected.length > 0 ? [...selection.vifs, selection.conditionNumber] : [];
          expected[name] = [
            table.rowsUsed,
            ...coefficients.map((c) => c.estimate),
            ...coefficients.map((c) => c.se),
            ...vifs,
          ];
          scripts.push(file(`${at}.${format}`, await ask('export', { format, options, selection })));
        }
        const printed = run(file(`run.${format}`, RUNNERS[format]), ...scripts).split('\n');
        for (const [at, name] of names.entries()) found[name] = printed[at].trim();
      }, 600_000);

      test.each(names)('%s', (name) => {
        const values = found[name].split(/\s+/).map(Number);
        expect(values.length, found[name]).toBe(expected[name].length);
        for (const [at, value] of expected[name].entries()) expect(values[at] / value).toBeCloseTo(1, 5);
      });

      test('and prints Japanese names and levels when run as a file', async () => {
        const ask = open({ path: file('日本語.csv', japanese) }, y);
        expect(run(file(`japanese.${format}`, await ask('export', { format, options })))).toMatch(/種類=?表/);
      });

      test('and stops if the file has since lost rows', async () => {
        const path = file('changed.csv', csv('a,b,c,y', plain));
        const script = file(`changed.${format}`, await open({ path }, y)('export', { format, options }));
        file('changed.csv', csv('a,b,c,y', plain.slice(1)));
        expect(() => run(script)).toThrow(/has changed/);
      });
    },
  );
}
