import type { Design } from '../design/design';
import type { OpenTable, ReadOptions } from '../design/open-table';
import { publishedWarning } from '../search/published/suitability';
import { memo } from '../stats/memo';
import type { Limits, ModelOptions } from '../stats/types';
import { InputError } from '../table/input-error';
import type { Choices } from '../table/types';
import { createCache } from './cache';
import { columnAt } from './column';
import { compareMethods } from './compare-methods';
import { collinearityFindings, dependenciesOf, doubtFindings } from './findings';
import type { Answer, Input, Question } from './questions';
import { isRegressionData } from './regression-data';
import { scatter } from './scatter';
import type { RunTask, Task, TaskName, TaskResult } from './tasks';
import { verdict } from './verdict';
import type { Watch } from './watch';

/** What one question is asked of. */
export interface Asked {
  table: OpenTable;
  choices: Choices;
  reading: ReadOptions;
  run: RunTask;
}

/** Those that write or name a file are answered where files are known. */
export type TableQuestion = Exclude<Question, 'export' | 'saveColumns'>;
type Answerers = {
  [Q in TableQuestion]: (asked: Asked, input: Input<Q>, watch: Watch<Answer<Q>>) => Promise<Answer<Q>>;
};

/** Each revision of a table has a new design, so its answers are freed with it. */
const cacheOf = memo((_: Design) => createCache());

/** Options give the same key in any order. Folds follow from the design, so their number is enough. */
function keyOf({ name, args }: Task): string {
  return JSON.stringify([name, args.slice(1)], (_, value) => {
    if (value?.means instanceof Float64Array) return 'fold';
    const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
}

function compute<Name extends TaskName>(
  { run }: Asked,
  watch: Watch<TaskResult<Name>>,
  name: Name,
  ...args: Task<Name>['args']
) {
  const task = { name, args };
  return cacheOf(args[0])(keyOf(task), watch, (shared) => run(task, shared));
}

/** Without an intercept, a constant column is a predictor like any other. */
const readingFor = ({ reading }: Asked, model?: ModelOptions) => ({
  ...reading,
  keepConstants: model?.intercept === false,
});

async function designOf(asked: Asked, model?: ModelOptions): Promise<Design> {
  const { design, problem } = await asked.table.read(readingFor(asked, model));
  if (!design) throw new InputError(problem);
  return design;
}

/** A design and its folds from one revision, even if an edit arrives between them. */
async function foldsOf(asked: Asked, count: number, model?: ModelOptions) {
  for (;;) {
    const design = await designOf(asked, model);
    const folds = await asked.table.folds(count, readingFor(asked, model));
    if (design === (await designOf(asked, model))) return { design, folds };
  }
}

const diagnosisOf = (asked: Asked, design: Design, { maxVif, maxCond }: Limits) =>
  compute(asked, { signal: asked.reading.signal }, 'diagnose', design, { maxVif, maxCond });

const DEFAULT_FOLDS = 10;

export const answers: Answerers = {
  async findings(asked, limits) {
    const { table, design } = await asked.table.read(asked.reading);
    if (!isRegressionData(table, asked.choices)) return { findings: [] };
    const ignored = asked.choices.ignore ?? [];
    const doubts = doubtFindings(table, ignored);
    if (!design) return { findings: doubts };
    const diagnosis = await diagnosisOf(asked, design, limits);
    return {
      findings: [...collinearityFindings(table, design, diagnosis, limits, ignored), ...doubts],
      verdict: verdict(design, diagnosis, limits),
    };
  },

  async column(asked, at) {
    const { table, design } = await asked.table.read(asked.reading);
    const column = columnAt(table, at);
    if (!column || !design || !isRegressionData(table, asked.choices)) return null;
    const diagnosis = await diagnosisOf(asked, design, at);
    const term = diagnosis.terms.find(({ name }) => name === column.name);
    return term ? { span: column.span, term, dependencies: dependenciesOf(term.name, diagnosis) } : null;
  },

  async report(asked, limits) {
    const { table, design, problem } = await asked.table.read(asked.reading);
    if (!design) return { table, problem };
    const diagnosis = await diagnosisOf(asked, design, limits);
    const response = design.response && { name: design.response.name, binary: design.response.binary };
    return { table, response, diagnosis, verdict: verdict(design, diagnosis, limits) };
  },

  correlations: async (asked, _, watch) => compute(asked, watch, 'correlations', await designOf(asked)),
  scatter: async (asked, pair) => scatter(await designOf(asked), pair),
  // Not cached: a pointer that crosses the what-if boxes asks for enough of these to push out every search.
  score: async (asked, { terms }, watch) => asked.run({ name: 'score', args: [await designOf(asked), terms] }, watch),
  fit: async (asked, options, watch) => compute(asked, watch, 'fit', await designOf(asked, options), options),
  compareFits: async (asked, { terms }, watch) => compute(asked, watch, 'compareFits', await designOf(asked), terms),

  async path(asked, { folds: wanted, ...options }, watch) {
    if (!wanted && (options.choose ?? 'gcv') === 'gcv') {
      return compute(asked, watch, 'path', await designOf(asked, options), options);
    }
    const rows = (await designOf(asked, options)).factor.count;
    const { design, folds } = await foldsOf(asked, wanted ?? Math.min(DEFAULT_FOLDS, rows), options);
    return compute(asked, watch, 'path', design, options, folds);
  },

  methodWarning: async (asked, options) => publishedWarning(await designOf(asked), options) ?? null,
  select: async (asked, options, watch) => compute(asked, watch, 'select', await designOf(asked), options),

  async compareMethods(asked, input, watch) {
    const design = await designOf(asked);
    return compareMethods(design, input, watch, (options, watch) => compute(asked, watch, 'select', design, options));
  },

  omissions: async (asked, { selected, ...options }, watch) =>
    compute(asked, watch, 'omissions', await designOf(asked), options, selected),

  tradeOff: async (asked, { vary, ...options }, watch) =>
    compute(asked, watch, 'tradeOff', await designOf(asked), options, vary),

  async validate(asked, { folds: count, ...options }, watch) {
    const { design, folds } = await foldsOf(asked, count);
    return compute(asked, watch, 'validate', design, options, folds);
  },

  columnSpans: async ({ table }, { name }) =>
    new Uint32Array(
      (await table.columnSpans(name)).flatMap(({ line, start, endLine, end }) => [line, start, endLine, end]),
    ),
};
