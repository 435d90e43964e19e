// The exact search through the command line, from a cold start, beside the reference search.
// FULL=1 gives the reference longer, and adds the cases that take minutes.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { sharedPath } from '../../test/support/data';
import { duration, scratch, startTable, synthFile, timeCli, timeProcess } from './measure';

const full = Boolean(process.env.FULL);
const PATIENCE = full ? 20 : 6;
const reference = sharedPath('baselines', 'reference');
const data = (file: string) => sharedPath('data', file);
const optima = JSON.parse(readFileSync(data('optima.json'), 'utf8')).map((each) => ({
  ...each,
  file: data(each.file),
}));

const limitOf = ({ limit }) => Object.entries(limit)[0].map(String);
const labelOf = (job) => [
  basename(job.file, '.csv'),
  limitOf(job).join(' ≤ ').replace('vif', 'VIF').replace('cond', 'κ'),
];
const widthOf = (file: string) => readFileSync(file, 'utf8').split('\n', 1)[0].split(',').length - 1;
const isLong = ({ file, limit }) => widthOf(file) > 90 && limit.cond;
const outcome = ({ proved, seconds }) => `${proved ? '' : 'open at '}${duration(seconds)}`;
const ratio = (peer, seconds: number) =>
  `${peer.proved ? '' : 'over '}${Number((peer.seconds / seconds).toPrecision(2))}`;

/** The median of five runs, unless the first takes over a second. */
function typical<Run>(run: () => Run, secondsOf: (run: Run) => number): Run {
  const first = run();
  if (secondsOf(first) > 1) return first;
  return [first, run(), run(), run(), run()].sort((a, b) => secondsOf(a) - secondsOf(b))[2];
}

function ours(job, timeLimit = 3600) {
  const [kind, limit] = limitOf(job);
  const flags = ['--response', job.response, `--max-${kind}`, limit, '--time-limit', String(timeLimit)];
  return typical(
    () => timeCli(['select', job.file, ...flags], 1),
    ({ result }) => result.seconds,
  );
}

function theirs(job, r2 = 0) {
  const args = [reference, job.file, job.response, ...limitOf(job), PATIENCE, r2].map(String);
  const run = () => {
    const { seconds, output } = timeProcess(process.execPath, ['scripts/bench/peers/reference.mjs', ...args], 1);
    return { ...JSON.parse(output), whole: seconds };
  };
  return typical(run, ({ seconds }) => seconds);
}

/** A file of some of another's columns, and every `step`-th row. */
function excerpt(file: string, name: string, wanted: (column: number) => boolean, step = 1): string {
  const lines = readFileSync(data(file), 'utf8').trim().split('\n');
  const rows = lines.filter((_, row) => row % step === 0).map((line) => line.split(',').filter((_, at) => wanted(at)));
  writeFileSync(join(scratch, `${name}.csv`), rows.join('\n'));
  return join(scratch, `${name}.csv`);
}

function knownOptima() {
  const row = startTable('Table', 'Limit', 'Columns', 'R²', 'Search', 'Command', 'Reference', 'Times faster');
  for (const job of optima.filter((each) => widthOf(each.file) <= 100 && (full || !isLong(each)))) {
    const { seconds, result } = ours(job);
    if (result.status !== 'optimal' || result.r2 < job.r2 - 1e-8) throw new Error(`${labelOf(job)} is not the optimum`);
    const peer = theirs(job);
    const times = [duration(result.seconds), duration(seconds), outcome(peer), ratio(peer, result.seconds)];
    row(...labelOf(job), widthOf(job.file), result.r2.toFixed(7), ...times);
  }
}

function otherTables() {
  const crime = (name, wanted, step) => excerpt('paper/crime.csv', name, wanted, step);
  const response = 'ViolentCrimesPerPop';
  const jobs = [
    { file: synthFile(400, 60, 11), response: 'y', limit: { cond: 100 } },
    { file: synthFile(600, 90, 12), response: 'y', limit: { vif: 10 } },
    { file: synthFile(300, 85, 13), response: 'y', limit: { vif: 5 } },
    { file: crime('crime-last-80-half', (at) => at >= 20, 2), response, limit: { vif: 10 } },
    { file: crime('crime-last-50', (at) => at >= 50, 1), response, limit: { cond: 50 } },
    { file: data('paper/automobile.csv'), response: 'horsepower', limit: { vif: 8 } },
    { file: data('real/diabetes64.csv'), response: 'y', limit: { cond: 225 } },
  ];
  const row = startTable('Table', 'Limit', 'Command', 'Reference, told the optimum', 'Times faster');
  for (const job of jobs) {
    const { seconds, result } = ours(job);
    const { proved, whole } = theirs(job, result.r2);
    const peer = { proved, seconds: whole };
    row(...labelOf(job), duration(seconds), outcome(peer), ratio(peer, seconds));
  }
}

function withFactors() {
  const row = startTable('Ames, with factors', 'Status', 'R²', 'Command');
  const choices = ['--max-vif 10', '--max-vif 5', '--max-vif 2', '--max-size 5', '--max-cond 100', '--criterion bic'];
  for (const flags of choices) {
    const args = ['--response', 'SalePrice', '--time-limit', String(PATIENCE), ...flags.split(' ')];
    const { seconds, result } = timeCli(['select', data('real/ames.csv'), ...args], 1);
    row(`\`${flags}\``, result.status, result.r2.toFixed(7), duration(seconds));
  }
}

function earlyAnswers() {
  const row = startTable('Table', 'Limit', 'Command', 'R²', 'RSS above the best published', 'Proved bound on R²');
  for (const job of optima.filter(({ file }) => widthOf(file) >= 100)) {
    for (const timeLimit of [0.8, 2.7]) {
      const { seconds, result } = ours(job, timeLimit);
      const excess = 100 * ((1 - result.r2) / (1 - job.r2) - 1);
      row(...labelOf(job), duration(seconds), result.r2.toFixed(5), `${excess.toFixed(2)}%`, result.r2Bound.toFixed(4));
    }
  }
}

function byBic() {
  const firstOfCrime = (count: number) =>
    excerpt('paper/crime.csv', `crime-${count}`, (at) => at < count || at === 100);
  const row = startTable('Table', 'Size', 'R²', 'Command', 'bic.mjs', 'Times faster');
  for (const file of [
    firstOfCrime(45),
    ...(full ? [firstOfCrime(50), firstOfCrime(60), data('real/diabetes64.csv')] : []),
  ]) {
    const response = readFileSync(file, 'utf8').split('\n', 1)[0].split(',').at(-1).replaceAll('"', '');
    const flags = ['--response', response, '--criterion', 'bic', '--max-vif', 'Infinity', '--time-limit', '3600'];
    const { seconds, result } = timeCli(['select', file, ...flags], 1);
    const timed = timeProcess(process.execPath, [join(reference, 'bic.mjs'), file, String(widthOf(file))], 1);
    const peer = { proved: true, seconds: timed.seconds };
    const times = [duration(seconds), outcome(peer), ratio(peer, seconds)];
    row(basename(file, '.csv'), result.selected.length, result.r2.toFixed(9), ...times);
  }
}

knownOptima();
otherTables();
withFactors();
earlyAnswers();
byBic();
