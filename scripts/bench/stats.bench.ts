// Each statistic from coded rows in memory, beside R and Python. The least of 0.3 s of runs, in one process a tool.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Design } from '../../src/design/design';
import { factorOf, mergeFactors } from '../../src/numeric/factor';
import { columnOf, fromColumns, type Matrix } from '../../src/numeric/matrix';
import { range } from '../../src/numeric/vector';
import { belsley } from '../../src/stats/belsley';
import { diagnose } from '../../src/stats/diagnose';
import { fit } from '../../src/stats/fit';
import { fullBasis, scaledVifs } from '../../src/stats/inflation';
import { path } from '../../src/stats/path';
import { scoreSubset } from '../../src/stats/subset';
import type { PenaltyMethod } from '../../src/stats/types';
import { designOf, readCleanCsv, sharedPath } from '../../test/support/data';
import { duration, python, scratch, startTable, synthFile, timeCli, timeProcess } from './measure';

const real = (name: string) => sharedPath('data/real', `${name}.csv`);
const tables = [
  ['Hitters', real('hitters'), 'Salary'],
  ['tall', synthFile(50_000, 30, 1), 'y'],
  ['narrow', synthFile(2000, 30, 1), 'y'],
  ['10 times the columns', synthFile(2000, 300, 1), 'y'],
  ['gasoline', real('gasoline_nir'), 'octane'],
];

const methods: PenaltyMethod[] = ['ridge', 'lasso', 'elastic-net'];

const vifsOf = (design: Design) => scaledVifs(design, [...design.terms.keys()], fullBasis(design));

/** Every run starts from the rows, so that it pays for the factor and finds nothing cached. */
function tasksOn(table: Design, folds: Matrix[]): Record<string, () => unknown> {
  const design = () => ({ ...table, factor: factorOf(table.sample) });
  function validated(method: PenaltyMethod) {
    const factors = folds.map(factorOf);
    return path({ ...table, factor: factors.reduce(mergeFactors) }, { method, choose: 'cv-min' }, factors);
  }
  const isTall = table.sample.rows > table.sample.columns;
  return {
    'QR factor, which every row below includes': design,
    ...(isTall && {
      VIF: () => vifsOf(design()),
      'VIF and condition number': () => scoreSubset(design(), [...table.terms.keys()]),
      Belsley: () => belsley(design()),
      'least squares': () => fit(design(), { method: 'ols' }),
    }),
    'minimum norm': () => fit(design(), { method: 'min-norm' }),
    'ridge path': () => path(design(), { method: 'ridge' }),
    'lasso path': () => path(design(), { method: 'lasso' }),
    'elastic-net path': () => path(design(), { method: 'elastic-net' }),
    'ridge, 10 folds': () => validated('ridge'),
    'lasso, 10 folds': () => validated('lasso'),
    'whole diagnosis': () => diagnose(design(), { maxVif: 10, maxCond: Infinity }),
  };
}

function leastSeconds(task: () => unknown) {
  let least = Infinity;
  for (let spent = 0; spent < 0.3; ) {
    const start = performance.now();
    task();
    const seconds = (performance.now() - start) / 1000;
    [least, spent] = [Math.min(least, seconds), spent + seconds];
  }
  return least;
}

/**
 * A peer is given the rows, and the λs of our ridge, lasso and elastic-net paths. It prints a line for each task:
 * the task, the tool and its seconds, between tabs.
 */
function peersOn(table: Design) {
  const { rows, data } = table.sample;
  const [file, grids] = [join(scratch, 'matrix.bin'), join(scratch, 'lambdas.bin')];
  writeFileSync(file, data);
  writeFileSync(grids, Float64Array.from(methods.flatMap((method) => path(table, { method }).lambdas)));
  return [
    ['Rscript', 'scripts/bench/peers/stats.R'],
    [python, 'scripts/bench/peers/stats.py'],
  ].flatMap(([command, script]) => {
    const lines = timeProcess(command, [script, file, String(rows), grids], 1)
      ?.output.trim()
      .split('\n');
    if (!lines) console.log(`Skipped ${script}: ${command} or one of its packages is absent.`);
    return (lines ?? [])
      .map((line) => line.split('\t'))
      .map(([task, tool, seconds]) => ({ task, tool, seconds: +seconds }));
  });
}

for (const [name, file, response] of tables) {
  const table = designOf(readCleanCsv(file), response);
  const { sample } = table;
  const columns = range(sample.columns).map((column) => columnOf(sample, column));
  const folds = range(10).map((fold) =>
    fromColumns(columns.map((values) => values.filter((_, row) => row % 10 === fold))),
  );
  const peers = peersOn(table).sort((a, b) => a.seconds - b.seconds);
  const row = startTable(`${name}, ${sample.rows} × ${sample.columns - 1}`, 'Ours', 'Peers, fastest first', 'Ratio');
  for (const [task, run] of Object.entries(tasksOn(table, folds))) {
    const ours = leastSeconds(run);
    const others = peers.filter((peer) => peer.task === task);
    const listed = others.map(({ tool, seconds }) => `${tool} ${duration(seconds)}`).join(', ');
    row(task, duration(ours), listed, others[0] ? `${(others[0].seconds / ours).toFixed(1)}×` : '');
  }
}

console.log(`
¹ Inverts the correlation matrix, which loses twice as many digits and cannot tell exact dependence from near.
² Stops at its default tolerance, short of the optimum, and gives no trace of the hat matrix or GCV.
³ Scores every λ, but gives coefficients for the best alone.`);

const row = startTable('Whole command', 'Time', 'Target');
for (const method of methods) {
  const { seconds } = timeCli(['path', real('gasoline_nir'), '--response', 'octane', '--method', method]);
  row(`${method} path of gasoline`, duration(seconds), duration(0.5));
}
row('diagnose Ames', duration(timeCli(['diagnose', real('ames'), '--response', 'SalePrice']).seconds), duration(1));

const large = [synthFile(3000, 1000, 1), synthFile(300, 2499, 1)];
const largeRow = startTable('Whole command', '3000 × 1000', '300 × 2499');
for (const command of ['diagnose', 'fit --method min-norm', ...methods.map((method) => `path --method ${method}`)]) {
  const times = large.map((file) => timeCli([...command.split(' '), file, '--response', 'y'], 1).seconds);
  largeRow(`\`${command}\``, ...times.map(duration));
}
