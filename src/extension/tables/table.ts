import * as vscode from 'vscode';
import type { Ask } from '../../report/questions';
import type { Engine } from '../../worker/client';
import { documentOf } from '../documents';
import { nameOf } from '../files';
import { DocumentSource } from './document-source';
import { FileSource, Unavailable } from './file-source';
import { LiveChoices } from './live-choices';
import { ReadingProgress } from './reading-progress';
import type { Sink, TableSource } from './source';
import type { StoredChoices } from './stored-choices';

/** How long the text must rest before it is analysed again. */
export const PAUSE_MS = 150;

/** Shared by all tables, so that a panel's revision still rises when its file is renamed. */
let lastRevision = 0;

/** A file under analysis: its current text and choices, and the questions asked about them. */
export class Table {
  /** Rises when the text, the choices or the settings change. Answers to an earlier revision are stale. */
  revision = ++lastRevision;
  /** Why there is nothing to show. */
  unavailable?: string;
  readonly choices: LiveChoices;
  readonly #changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.#changed.event;
  readonly #read = new vscode.EventEmitter<number>();
  /** The share of the file read so far, whichever question set the read off. */
  readonly onDidRead = this.#read.event;
  readonly #id = String(this.revision);
  readonly #questions = new Set<AbortController>();
  readonly #progress: ReadingProgress;
  #source?: TableSource;
  #pause?: NodeJS.Timeout;

  constructor(
    readonly uri: vscode.Uri,
    private readonly engine: Engine,
    store: StoredChoices,
  ) {
    this.choices = new LiveChoices(uri, store, () => {
      engine.choose(this.#id, this.choices.value);
      this.revise();
    });
    this.#progress = new ReadingProgress(nameOf(uri), () => this.#withdraw(vscode.l10n.t('Reading was cancelled.')));
    this.#source = this.#openSource();
  }

  /** True from the first keystroke until the revision that includes it. */
  get editing() {
    return this.#pause !== undefined;
  }

  get isGarbled() {
    return this.#source instanceof DocumentSource && this.#source.isGarbled;
  }

  ask: Ask = async (question, input, { signal, onProgress } = {}) => {
    const own = new AbortController();
    this.#questions.add(own);
    try {
      await this.choices.loaded;
      await this.#catchUp();
      return await this.engine.ask(this.#id, question, input, {
        signal: signal ? AbortSignal.any([signal, own.signal]) : own.signal,
        onProgress,
        onReading: (fraction) => {
          if (this.#source instanceof FileSource && !own.signal.aborted) this.#progress.report(fraction);
          this.#read.fire(fraction);
        },
      });
    } finally {
      this.#questions.delete(own);
      if (this.#questions.size === 0) this.#progress.end();
    }
  };

  revise() {
    clearTimeout(this.#pause);
    this.#pause = this.unavailable = undefined;
    this.revision = ++lastRevision;
    this.#changed.fire();
  }

  /** Call when the file's document may have been opened or closed, or the file deleted. */
  async refresh() {
    const previous = this.#source;
    const before = previous instanceof DocumentSource ? previous.document : undefined;
    const switching = previous && documentOf(this.uri) !== before;
    if (switching) {
      previous.dispose();
      this.#source = this.#openSource();
    }
    // Merely opening the file must not restart a long search.
    if (switching && (this.unavailable || !previous.isAsSaved)) return this.revise();
    await this.#catchUp().catch(() => {});
    if (switching && this.#source?.isAsSaved === false) this.revise();
  }

  dispose() {
    clearTimeout(this.#pause);
    for (const part of [this.#source, this.choices, this.#changed, this.#read]) part?.dispose();
    this.#source = undefined;
    this.#stopQuestions();
    this.engine.close(this.#id);
  }

  #openSource(): TableSource {
    let source: TableSource | undefined;
    // A source that has been replaced may still be finishing a read.
    const isCurrent = () => source === undefined || source === this.#source;
    const sink: Sink = {
      open: (opened) => isCurrent() && this.engine.open(this.#id, opened, this.choices.value),
      edit: (edit) => this.engine.edit(this.#id, [edit]),
    };
    const onChange = () => isCurrent() && this.#noteEdit();
    const document = documentOf(this.uri);
    source = document ? new DocumentSource(document, sink, onChange) : new FileSource(this.uri, sink, onChange);
    return source;
  }

  async #catchUp() {
    for (let source: TableSource | undefined; source !== this.#source; ) {
      source = this.#source;
      try {
        await source?.catchUp();
      } catch (error) {
        if (source !== this.#source) continue;
        if (error instanceof Unavailable) this.#withdraw(error.message);
        throw error;
      }
    }
  }

  #noteEdit() {
    if (this.#pause) return void this.#pause.refresh();
    this.#pause = setTimeout(() => this.revise(), PAUSE_MS);
    this.#changed.fire();
  }

  #withdraw(reason: string) {
    if (this.unavailable === reason && !this.editing) return;
    this.#stopQuestions();
    clearTimeout(this.#pause);
    this.#pause = undefined;
    this.unavailable = reason;
    this.#changed.fire();
  }

  #stopQuestions() {
    for (const question of this.#questions) question.abort();
    this.#progress.end();
  }
}
