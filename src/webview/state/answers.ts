import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Answer, Input, Question, Report } from '../../report/questions';
import { changing, context, host } from './host';
import { Run } from './run';

export interface Result<Q extends Question> {
  value?: Answer<Q>;
  /** What `value` answers, which is not the latest input while it is stale. */
  input?: Input<Q>;
  error?: string;
  refused?: boolean;
  /** `value` belongs to an earlier text, choice or input, and must not pass for new. */
  stale: boolean;
  /** The final answer to the latest input has yet to come. */
  pending: boolean;
  stopped: boolean;
  stop(): void;
  restart(): void;
}

const REMEMBERED_ANSWERS = 40;
const runs = new Map<string, Run<Question>>();

/** Other questions are built from the report, so they wait for the report on their revision. */
export const latestReport = signal<{ revision: number; report: Report } | undefined>(undefined);

function runFor<Q extends Question>(revision: number, question: Q, input: Input<Q>) {
  const key = JSON.stringify([revision, question, input]);
  let run = runs.get(key);
  if (!run) {
    const spare = [...runs].filter(([, { watchers }]) => watchers === 0);
    for (const [oldKey] of spare.slice(0, -REMEMBERED_ANSWERS)) runs.delete(oldKey);
    run = new Run<Question>(question, input, (answer) => {
      if (question === 'report') latestReport.value = { revision, report: answer as Report };
    });
    runs.set(key, run);
  }
  return run as unknown as Run<Q>;
}

/** Asks, and asks again whenever the input or the file changes. With no input it waits, and so it does while `held`. */
export function useAnswer<Q extends Question>(
  question: Q,
  input: Input<Q> | undefined,
  { held = false } = {},
): Result<Q> {
  const { revision, unavailable } = context.value;
  const latest = latestReport.value;
  const answerable =
    !unavailable && (question === 'report' || (latest?.revision === revision && latest.report.diagnosis));
  const run = answerable && input !== undefined ? runFor(revision, question, input) : undefined;
  useLayoutEffect(() => (held ? undefined : run?.watch()), [run, held]);

  const outcome = run?.outcome.value;
  const current = outcome !== undefined && (outcome.done || outcome.value !== undefined);
  const shown = useRef<Pick<Result<Q>, 'value' | 'input'>>({});
  if (current) shown.current = { value: outcome.value, input };
  return {
    ...shown.current,
    error: outcome?.error,
    refused: outcome?.refused,
    stale: shown.current.value !== undefined && (!current || changing.value),
    pending: !outcome?.done,
    stopped: outcome?.stopped ?? false,
    stop: () => run?.stop(),
    restart: () => run?.restart(),
  };
}

/** The file's columns behind some names, which may be single levels of a factor, such as `League=N`. */
export function columnsBehind(names: string[]) {
  const columns = new Set(latestReport.peek()?.report.table.columns.map((column) => column.name));
  const behind = (name: string) =>
    columns.has(name) ? name : ([...columns].findLast((column) => name.startsWith(`${column}=`)) ?? name);
  return [...new Set(names.map(behind))];
}

export const revealColumn = (name: string) => host.revealColumn(columnsBehind([name])[0]);
