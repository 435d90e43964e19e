import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { searchExactly } from '../../src/search/exact';
import { Explorer } from '../../src/search/explorer';
import { Judge } from '../../src/search/judge';
import { Meter, Stopped } from '../../src/search/meter';
import { Heap } from '../../src/search/node/heap';
import { workspaceFor } from '../../src/search/node/workspace';
import { freeTerms, gramOf, problemOf } from '../../src/search/problem';
import { requestOf } from '../../src/search/request';
import { select } from '../../src/search/select';
import { scoreSubset } from '../../src/stats/subset';
import { json } from '../cli/run';
import { seeded } from '../support/data';
import { scratchFolder } from '../support/scratch';
import { defaults, randomDesign, randomTable } from './support';

const choices = [
  { maxVif: 3 },
  { maxVif: Infinity, maxCond: 30 },
  { maxVif: 10, maxCond: 60, criterion: 'bic' },
  { maxVif: 10, maxSize: 6 },
];
const extras = ['factor', 'sum', 'dummies', 'duplicate'];
const problemFor = (design, options) => problemOf(gramOf(design, new Meter()), options, []);

test('no prune cuts off a feasible subset that beats the cutoff, on tables too wide to enumerate', async () => {
  for (let seed = 0; seed < 60; seed++) {
    const { uniform } = seeded(seed);
    const design = randomDesign(seed, 26, seed % 3 ? extras : [], 150);
    const options = { ...defaults, ...choices[seed % 4], top: 8 };
    const { top } = await select(design, options);
    const known = top[seed % top.length].selected.map((name) => Number(name.slice(1)));

    const problem = problemFor(design, options);
    const workspace = workspaceFor(problem, new Meter());
    const score = new Judge(workspace).score(known);
    const forced = known.filter(() => uniform() < 0.15);
    const candidates = freeTerms(problem, forced).filter((term) => known.includes(term) || uniform() < 0.9);
    const explorer = new Explorer(workspace);
    const reached = [];
    expect(explorer.open({ forced, candidates })).toBe(true);
    explorer.explore({
      cutoff: () => score + 1e-10,
      rival: () => undefined,
      offer: (node) => reached.push(`${node.forcedList()}`),
      spent: () => false,
    });
    expect(reached, `seed ${seed}`).toContain(`${known}`);
  }
});

test('at every moment that a search can be stopped, its subset is feasible and its bound is valid', () => {
  let looks = 0;
  for (let seed = 0; seed < 12; seed++) {
    const design = randomDesign(seed, 48, seed % 2 ? extras : [], 200);
    const options = { ...defaults, ...choices[seed % 4] };
    const [request, problem] = [requestOf(design, options), problemFor(design, options)];
    const seen = [];
    const end = searchExactly(request, problem, [], undefined, (standing) => seen.push(standing()));
    const stopAt = (count) => () => {
      if (count-- === 0) throw new Stopped();
    };
    const stopped = [0.1, 0.5, 0.9].map((share) =>
      searchExactly(request, problem, [], undefined, stopAt(Math.floor(share * seen.length))),
    );

    const optimum = new Judge(workspaceFor(problem, new Meter())).score(end.subsets[0]);
    expect(end.proved).toBe(true);
    for (const { bound, proved } of [...seen, ...stopped]) {
      expect(proved).toBe(false);
      expect(bound).toBeLessThanOrEqual(optimum + 1e-10);
    }
    for (const { subsets } of stopped) {
      const { maxVif, conditionNumber } = scoreSubset(design, subsets[0]);
      expect(maxVif).toBeLessThanOrEqual(options.maxVif * (1 + 1e-9));
      expect(conditionNumber).toBeLessThanOrEqual(options.maxCond * (1 + 1e-9));
    }
    looks += seen.length;
  }
  expect(looks).toBeGreaterThan(200);
});

test.each([Number.NaN, Infinity, -Infinity])(
  'the answer is the same when the memory was left full of %d',
  async (junk) => {
    for (let seed = 0; seed < 24; seed++) {
      const method = ['exact', 'exact', 'backward'][seed % 3];
      const options = { ...defaults, ...choices[seed % 4], method };
      const [clean, dirty] = [0, junk].map((value) => {
        const design = randomDesign(seed, 20 + (seed % 7), seed % 5 ? extras : [], 90);
        new Heap(1, 5e5).values.fill(value);
        return select(design, options);
      });
      expect({ ...(await dirty), seconds: 0, nodes: 0 }).toEqual({ ...(await clean), seconds: 0, nodes: 0 });
    }
  },
);

test.each([
  [1, ['--max-vif', '3']],
  [2, ['--max-cond', '25']],
  [3, ['--max-vif', '5', '--top', '6']],
  [4, ['--criterion', 'bic', '--max-vif', '4']],
])('one thread and four prove the same answer, ties included (%i: %j)', (seed, flags) => {
  const table = randomTable(seed, 62, ['duplicate', 'dummies', 'factor', '', '', ''], 300);
  const rows = table.y.map((_, row) => Object.values(table).map((column) => column[row]));
  const file = join(scratchFolder(), 'table.csv');
  writeFileSync(file, [Object.keys(table), ...rows].join('\n'));
  const [one, four] = ['1', '4'].map((threads) => {
    const { status, selected, r2, top } = json('select', file, '--response', 'y', ...flags, '--threads', threads);
    return { status, selected, r2, top };
  });
  expect(one.status).toBe('optimal');
  expect(four).toEqual(one);
});
