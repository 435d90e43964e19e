// Whole processes, from a cold start: start-up, then each command and option on a small, a tall and a wide table.
import { join } from 'node:path';
import { hasShared } from '../../test/support/data';
import { duration, scratch, startTable, synthFile, timeProcess } from './measure';

function time(args: string[], runs: number) {
  const timed = timeProcess(process.execPath, args, runs);
  if (!timed) throw new Error(`node ${args.join(' ')} failed`);
  return duration(timed.seconds);
}

const startUp = startTable('Start-up', 'Time');
startUp('Node, doing nothing', time(['-e', '0'], 15));
startUp('`collinearity --version`', time(['dist/cli.js', '--version'], 15));

const synthetic = (rows: number, columns: number) => ({
  name: `${rows.toLocaleString('en')} × ${columns}`,
  args: [synthFile(rows, columns, 1), '--response', 'y'],
  kept: 'x2',
});
const sample = ['media/sample.csv', '--response', 'price', '--exclude', 'floor_area'];
const small = { name: 'The sample, 400 × 10', args: sample, kept: 'age' };

const analyses = [
  'diagnose',
  'diagnose --belsley --correlations',
  ...['ols', 'min-norm', 'ridge', 'lasso'].map((method) => `fit --method ${method}`),
  ...['ridge', 'lasso', 'elastic-net'].map((method) => `path --method ${method}`),
  ...['ridge', 'lasso'].map((method) => `path --method ${method} --folds 10`),
  ...['forward', 'backward', 'drop-vif'].map((method) => `select --method ${method}`),
];

const searches = [
  'select',
  'select --max-cond 100',
  'select --max-vif 5 --max-cond 30',
  'select --keep NAME',
  'select --max-size 5',
  'select --split-levels',
  ...['bic', 'aic', 'adj-r2'].map((criterion) => `select --criterion ${criterion}`),
  'select --top 10',
  'select --fit',
  'select --why',
  'select --trade-off',
  'select --validate',
  ...['r', 'python', 'html', 'markdown', 'methods', 'csv'].map((format) => `export --format ${format}`),
  'export --format png --chart vif',
  'export --format png',
  'export --format lp --split-levels',
  'export --format cbf --max-cond 100',
];

function timeEach(commands: string[], tables: (typeof small)[]) {
  const row = startTable('Command', ...tables.map(({ name }) => name));
  for (const command of commands) {
    const output = command.startsWith('export') ? ['--output', join(scratch, command.replace(/\W+/g, '-'))] : [];
    const cells = tables.map(({ args, kept }) =>
      time(['dist/cli.js', ...command.replace('NAME', kept).split(' '), ...args, ...output], 3),
    );
    row(`\`${command}\``, ...cells);
  }
}

// A search's wide table is narrower, so that every time here is for a finished proof.
if (!hasShared) console.log('\nOnly the sample is timed: ../shared, which makes the larger tables, is absent.');
timeEach(analyses, hasShared ? [small, synthetic(200_000, 20), synthetic(2000, 200)] : [small]);
timeEach(searches, hasShared ? [small, synthetic(200_000, 20), synthetic(2000, 40)] : [small]);
