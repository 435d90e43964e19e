import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { omissions } from '../../src/search/omissions';
import { select } from '../../src/search/select';
import { tradeOff } from '../../src/search/trade-off';
import { validate } from '../../src/search/validate';
import { fit } from '../../src/stats/fit';
import { subDesign } from '../../src/stats/sub-design';
import { scoreSubset } from '../../src/stats/subset';
import { casePath, designOf, readCleanCsv } from '../support/data';
import { defaults, enumerate, randomDesign, randomTable } from './support';

const expected = JSON.parse(readFileSync(casePath('expected.json'), 'utf8'));
const caseDesign = (name: string) => designOf(readCleanCsv(casePath(`${name}.csv`)), 'y');
const numbersOf = (names: string[]) => names.map((name) => Number(name.slice(1)));

describe('kept columns', () => {
  test('obey the limit too, so a partner has to go', async () => {
    const { selected, r2 } = await select(caseDesign('keep-violates'), { ...defaults, keep: ['key'] });
    expect(selected.toSorted()).toEqual(expected['keep-violates'].best_with_key.toSorted());
    expect(r2).toBeCloseTo(expected['keep-violates'].r2, 12);
  });

  test('that break it are named, with the smallest limit that would do', async () => {
    const options = { ...defaults, keep: ['a', 'b', 'c', 'key'] };
    const { status, conflict } = await select(caseDesign('keep-violates'), options);
    expect(status).toBe('infeasible');
    expect(conflict.columns.toSorted()).toEqual(['a', 'b', 'key']);
    expect(conflict.needs.maxVif).toBeCloseTo(expected['keep-violates'].vif.key, 10);
    const relaxed = await select(caseDesign('keep-violates'), { ...options, maxVif: conflict.needs.maxVif });
    expect(relaxed.status).toBe('optimal');
  });
});

test('the best single column is right where leaps is wrong', async () => {
  const { selected, r2 } = await select(caseDesign('leaps-reorder'), { ...defaults, maxSize: 1 });
  expect(selected).toEqual([expected['leaps-reorder'].best1]);
  expect(r2).toBeCloseTo(expected['leaps-reorder'].r2, 12);
});

test('each column left out has a minimal conflict, and the cost that enumeration gives', async () => {
  let conflicts = 0;
  for (let seed = 0; seed < 12; seed++) {
    const design = randomDesign(seed, 8, ['factor', 'sum']);
    const options = { ...defaults, maxVif: 3 };
    const ranked = enumerate(design, options);
    const { selected } = await select(design, options);
    const reasons = await omissions(design, options, selected);
    expect([...selected, ...reasons.map(({ name }) => name)].sort()).toEqual(design.terms.map(({ name }) => name));
    for (const { name, conflict, r2Cost } of reasons) {
      expect(r2Cost).toBeCloseTo(ranked[0].r2 - ranked.find((subset) => subset.selected.includes(name)).r2, 9);
      if (!conflict) continue;
      conflicts++;
      const members = numbersOf(conflict.columns);
      expect(conflict.columns).toContain(name);
      expect(scoreSubset(design, members).maxVif).toBeGreaterThan(3);
      for (const index of members.keys())
        expect(scoreSubset(design, members.toSpliced(index, 1)).maxVif).toBeLessThanOrEqual(3);
    }
  }
  expect(conflicts).toBeGreaterThan(20);
});

test.each(['maxVif', 'maxCond'])('every point of the trade-off in %s is the optimum at its limit', async (vary) => {
  for (const seed of [1, 2, 3]) {
    const design = randomDesign(seed, 7, ['factor']);
    const points = await tradeOff(design, { ...defaults, maxVif: 6 }, vary);
    expect(points.at(-1).limit).toBe(Infinity);
    for (const { limit, selection } of points) {
      expect(selection.status).toBe('optimal');
      expect(selection.r2).toBeCloseTo(enumerate(design, { ...defaults, maxVif: 6, [vary]: limit })[0].r2, 9);
    }
  }
});

test('cross-validation matches selecting and predicting row by row', async () => {
  const table = randomTable(7, 8, [], 90);
  const options = { ...defaults, maxVif: 3 };
  const rowsWhere = (wanted) =>
    Object.fromEntries(Object.entries(table).map(([name, column]) => [name, column.filter((_, row) => wanted(row))]));
  const heldOut = [0, 1, 2].map((fold) => rowsWhere((row) => row % 3 === fold));

  let squares = 0;
  const chosen = [];
  for (const [fold, rows] of heldOut.entries()) {
    const training = designOf(
      rowsWhere((row) => row % 3 !== fold),
      'y',
    );
    const { selected } = enumerate(training, options)[0];
    const [intercept, ...slopes] = fit(subDesign(training, selected), { method: 'ols' }).coefficients;
    for (const [row, y] of rows.y.entries())
      squares +=
        slopes.reduce((left, { name, estimate }) => left - estimate * rows[name][row], y - intercept.estimate) ** 2;
    chosen.push(...selected);
  }

  const folds = heldOut.map((rows) => designOf(rows, 'y').factor);
  const validation = await validate(designOf(table, 'y'), folds, options);
  expect(validation.proved).toBe(true);
  expect(validation.methods.map(({ method }) => method)).toEqual(['exact', 'forward', 'backward', 'drop-vif', 'ridge']);
  expect(validation.methods[0].rmse).toBeCloseTo(Math.sqrt(squares / 90), 10);
  for (const { name, folds } of validation.chosen) expect(folds).toBe(chosen.filter((other) => other === name).length);
});

test('a batch of searches shares one WebAssembly memory, of which desktop VS Code allows few', async () => {
  await select(randomDesign(1, 12), defaults);
  const made = vi.spyOn(WebAssembly, 'Memory');
  const points = await tradeOff(randomDesign(2, 12), defaults, 'maxVif');
  expect(points.length).toBeGreaterThan(10);
  expect(made).not.toHaveBeenCalled();
  made.mockRestore();
});
