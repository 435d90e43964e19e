import { availableParallelism } from 'node:os';
import { type Asked, answers, type TableQuestion } from '../report/answers';
import type { Answer, AskOptions, Input, Question } from '../report/questions';
import type { Choices, LineEdit } from '../table/types';
import type { Source } from './api';
import type { FileQuestion } from './file-answers';
import type { Pool } from './pool';
import { openSource } from './reading';
import { scheduler } from './schedule';

export type Session = ReturnType<typeof openSession>;

/**
 * One open table, on the thread that reads it. The extension keeps these in a worker.
 * The command line keeps one `alone` on its main thread, where no other question can be kept waiting.
 */
export function openSession(source: Source, choices: Choices, pool: Pool, { alone = false } = {}) {
  const table = openSource(source, choices);

  function askedWith({ threads: wanted, signal, onReading }: AskOptions<never> & { threads?: number }): Asked {
    const threads = wanted || availableParallelism();
    const helpers = {
      count: threads - 1,
      start: pool.warm,
      run: (share: unknown) => pool.run<never>({ name: 'helpRead', args: [share] }, 'brief', threads, { signal }),
    };
    return { table, choices, reading: { helpers, signal, onReading }, run: scheduler(pool, threads, alone) };
  }

  return {
    edit: (edits: LineEdit[]) => table.edit(edits),

    choose(next: Choices) {
      choices = next;
      table.choose(next);
    },

    /** The table as read, with nothing computed from it. */
    read: (options: Parameters<typeof askedWith>[0] & { keepConstants?: boolean }) =>
      table.read({ ...askedWith(options).reading, keepConstants: options.keepConstants }),

    async ask<Q extends Question>(
      question: Q,
      input: Input<Q>,
      options: AskOptions<Q> & { threads?: number } = {},
    ): Promise<Answer<Q>> {
      const { signal, onProgress } = options;
      if (question === 'export' || question === 'saveColumns') {
        const { fileAnswers } = await import('./file-answers');
        return (await fileAnswers[question as FileQuestion](askedWith(options), source, input as never)) as Answer<Q>;
      }
      const answer = answers[question as TableQuestion];
      return (await answer(askedWith(options), input as never, { signal, onProgress } as never)) as Answer<Q>;
    },
  };
}
