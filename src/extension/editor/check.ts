import type * as vscode from 'vscode';
import type { Answer } from '../../report/questions';
import { messageOf } from '../messages';
import { limitsFor } from '../settings';
import type { Table } from '../tables/table';

export type Outcome = Answer<'findings'> & { problem?: string };

/** Keeps one table's findings current. An answer about text that has since changed is dropped. */
export class Check {
  outcome?: Outcome;
  readonly #listener: vscode.Disposable;
  #running?: AbortController;

  constructor(
    readonly table: Table,
    private readonly onChange: () => void,
  ) {
    this.#listener = table.onDidChange(() => this.run());
    void this.run();
  }

  async run() {
    const { table } = this;
    this.#running?.abort();
    if (table.editing) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const outcome: Outcome = table.unavailable
      ? { findings: [] }
      : await table
          .ask('findings', limitsFor(table.uri), { signal })
          .catch((error) => ({ findings: [], problem: messageOf(error) }));
    if (signal.aborted) return;
    this.outcome = outcome;
    this.onChange();
  }

  dispose() {
    this.#running?.abort();
    this.#listener.dispose();
  }
}
