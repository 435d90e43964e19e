import { describe, expect, test } from 'vitest';
import { collinearityFindings } from '../../src/report/findings';
import { isRegressionData } from '../../src/report/regression-data';
import { verdict } from '../../src/report/verdict';
import { above, growth, roughly } from '../../src/report/wording';
import { diagnose } from '../../src/stats/diagnose';
import { designOf, seeded } from '../support/data';

const { normal, below } = seeded(1);
const rows = (value, count = 80) => Array.from({ length: count }, (_, row) => value(row));
const [a, b, c] = [rows(normal), rows(normal), rows(normal)];

function analyse(columns, { ignored = [], response = undefined, resolution = 0, ...wanted } = {}) {
  const limits = { maxVif: 10, maxCond: Infinity, ...wanted };
  const design = designOf(columns, response);
  for (const term of design.terms) term.resolution = resolution;
  const spanOf = (field) => ({ line: 0, endLine: 0, start: 10 * field, end: 10 * field + 9 });
  const table = { columns: Object.keys(columns).map((name, field) => ({ name, span: spanOf(field) })) };
  const diagnosis = diagnose(design, limits);
  return {
    findings: collinearityFindings(table, design, diagnosis, limits, ignored),
    verdict: verdict(design, diagnosis, limits),
    diagnosis,
  };
}

test('independent columns get no finding', () => {
  const { findings, verdict } = analyse({ a, b, c });
  expect(findings).toEqual([]);
  expect(verdict).toMatchObject({ level: 'fine', nextStep: 'Choose a response to fit a model.' });
});

describe('an exact identity', () => {
  const columns = { a, b, c, total: rows((row) => a[row] + b[row]) };

  test('marks its members only, with the equation, the partners and the fixes', () => {
    const { findings, verdict } = analyse(columns);
    expect(findings.map(({ id }) => id)).toEqual(['a', 'b', 'total'].map((name) => `exact-dependency:${name}`));
    const { message, related, span, fixes } = findings[2];
    expect(message).toMatch(/VIF ∞.*standard error.*total = a \+ b/);
    expect(span.start).toBe(30);
    expect(related.map(({ name, span }) => [name, span.start])).toEqual([
      ['a', 0],
      ['b', 10],
    ]);
    expect(fixes.map(({ choices }) => choices)).toEqual([
      { exclude: ['total'] },
      { response: 'total' },
      { ignore: ['exact-dependency:total'] },
    ]);
    expect(verdict).toMatchObject({ level: 'dependent', sentence: expect.stringContaining('total = a + b') });
  });

  test('is reported even with no limit', () => {
    expect(analyse(columns, { maxVif: Infinity }).findings).toHaveLength(3);
  });

  test('loses a finding that the user has dismissed', () => {
    const { findings } = analyse(columns, { ignored: ['exact-dependency:a'] });
    expect(findings.map(({ column }) => column)).toEqual(['b', 'total']);
  });
});

test('an identity that holds to the rounding has its own code', () => {
  const rounded = (values) => values.map((value) => Number(value.toFixed(2)));
  const columns = { a: rounded(a), b: rounded(b), gap: rounded(rows((row) => a[row] - b[row])) };
  const { findings, verdict } = analyse(columns, { resolution: 0.01 });
  expect(findings.map(({ code }) => code)).toEqual(Array(3).fill('rounding-dependency'));
  expect(verdict.level).toBe('dependent');
});

test('a high VIF says how much the standard error grows', () => {
  const { findings, verdict, diagnosis } = analyse({ a, b, twin: rows((row) => a[row] + 0.1 * c[row]) });
  const growth = Number(Math.sqrt(diagnosis.terms[0].vif).toPrecision(3));
  expect(findings.map(({ code }) => code)).toEqual(['high-vif', 'high-vif']);
  expect(findings[0].message).toContain(`standard error is ${growth} times larger`);
  expect(verdict).toMatchObject({ level: 'collinear', brief: '2 collinear columns' });
});

test('a square is advised to be centred, and a column of few values is offered as a factor', () => {
  const dose = rows(() => 20 + below(7));
  const { findings, verdict } = analyse({ dose, b, squared: dose.map((value) => value ** 2) });
  expect(findings.find(({ column }) => column === 'squared')).toMatchObject({
    code: 'product',
    message: expect.stringContaining('square of dose'),
  });
  expect(findings.find(({ column }) => column === 'dose').fixes[2].choices).toEqual({ categorical: ['dose'] });
  expect(verdict.nextStep).toMatch(/^Centre/);
});

test('many findings become the worst ten and a count', () => {
  const twin = (index) => [`x${index}`, rows((row) => a[row] + 0.002 * (index + 1) ** 1.4 * normal())];
  const { findings, diagnosis } = analyse(Object.fromEntries(rows(twin, 25)));
  const worst = diagnosis.terms.toSorted((one, other) => other.vif - one.vif).map(({ name }) => name);
  expect(findings.slice(0, 10).map(({ column }) => column)).toEqual(worst.slice(0, 10));
  expect(findings.slice(10)).toMatchObject([{ code: 'more-findings', message: expect.stringMatching(/^15 more/) }]);
});

test('the verdict names too few rows, or a condition number that alone is broken', () => {
  const wide = Object.fromEntries(rows((index) => [`x${index}`, rows(normal, 6)], 9));
  expect(analyse(wide).verdict.sentence).toMatch(/9 predictor columns and only 6 complete rows/);
  const pair = { a, near: rows((row) => a[row] + 0.5 * b[row]) };
  expect(analyse(pair, { maxCond: 5 }).verdict).toMatchObject({
    level: 'collinear',
    sentence: expect.stringMatching(/^The condition number is/),
  });
});

test('a value just above its limit never reads as equal to it', () => {
  expect([above(10.004, 10), above(502.95, 10), above(Infinity, 10)]).toEqual(['10.004', '503', '∞']);
  expect([above(15.14, 15.11), above(12345.2, 12345)]).toEqual(['15.14', '12345.2']);
});

test.each([
  ['measurements', 'nnnnc', 50, {}, true],
  ['a contact list', 'iiccnni', 50, {}, false],
  ['a short price list', 'cnnn', 4, {}, false],
  ['spectra', 'n'.repeat(400), 12, {}, true],
  ['anything with a response', 'ccn', 4, { response: 'y' }, true],
])('regression data: %s', (_, kinds, rowsRead, choices, expected) => {
  const kindOf = { n: 'numeric', c: 'categorical', i: 'ignored' };
  const columns = [...kinds].map((letter) => ({ kind: kindOf[letter], mean: letter === 'n' ? 1 : null }));
  expect(isRegressionData({ columns, rowsRead }, choices)).toBe(expected);
});

test('leaving out a factor is not said to lose nothing', () => {
  const town = rows((row) => 'pqrs'[row % 4]);
  const { verdict } = analyse({ a, town, north: rows((row) => Number(row % 4 < 2)) });
  expect(verdict.nextStep).toContain('A factor takes all its levels with it');
});

test('a large value is readable at a glance', () => {
  expect([4, 121_041 ** 2].map(growth)).toEqual(['2', '121,000']);
  expect([23.16, 999.7, 1788.5, 159895.2, 3762416].map(roughly)).toEqual([
    '23.2',
    '1,000',
    '1,789',
    '159,895',
    '3.8e6',
  ]);
});
