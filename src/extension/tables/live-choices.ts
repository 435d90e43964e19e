import * as vscode from 'vscode';
import { changesBetween, serialiseChoices } from '../../table/choices';
import type { Choices } from '../../table/types';
import { watchFile } from '../files';
import { notify, reportingFailure } from '../messages';
import { type StoredChoices, sidecarOf } from './stored-choices';

/** One table's choices, in step with where they are stored. */
export class LiveChoices {
  value: Choices = {};
  readonly loaded: Promise<unknown>;
  readonly #watcher: vscode.Disposable;
  /** Loads and saves take turns, so that the last choice is the one that is kept. */
  #queue: Promise<unknown> = Promise.resolve();
  #unsaved = 0;
  #toldProblem?: string;

  constructor(
    private readonly uri: vscode.Uri,
    private readonly store: StoredChoices,
    private readonly onChange: () => void,
  ) {
    this.loaded = this.reload();
    this.#watcher = watchFile(sidecarOf(uri), () => this.reload());
  }

  /** Takes effect at once, and resolves when it has been stored. */
  async set(choices: Choices): Promise<void> {
    const changes = changesBetween(this.value, choices);
    if (!this.#take(choices)) return;
    this.#unsaved++;
    await this.#inTurn(async () => {
      // The sidecar may hold an edit that the watcher has not reported, so only what changed here is replaced.
      const merged = { ...(await this.store.load(this.uri)).choices, ...changes };
      await this.store.save(this.uri, merged);
      if (this.#unsaved === 1) this.#take(merged);
    });
    this.#unsaved--;
  }

  dispose() {
    this.#watcher.dispose();
  }

  reload() {
    return this.#inTurn(async () => {
      const { choices, problem } = await this.store.load(this.uri);
      if (problem && problem !== this.#toldProblem) {
        notify('warning', problem, () => vscode.window.showTextDocument(sidecarOf(this.uri)));
      }
      this.#toldProblem = problem;
      if (this.#unsaved === 0) this.#take(choices);
    });
  }

  #take(choices: Choices): boolean {
    if (serialiseChoices(choices) === serialiseChoices(this.value)) return false;
    this.value = choices;
    this.onChange();
    return true;
  }

  #inTurn(task: () => Promise<void>) {
    this.#queue = this.#queue.then(() => reportingFailure(task));
    return this.#queue;
  }
}
