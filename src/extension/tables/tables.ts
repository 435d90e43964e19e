import * as vscode from 'vscode';
import type { Engine } from '../../worker/client';
import { afterRename, isSameUri, isWithin, keyOf } from '../files';
import { reportingFailure } from '../messages';
import { onSettingsChange, threadCount } from '../settings';
import type { StoredChoices } from './stored-choices';
import { Table } from './table';

export interface Hold extends vscode.Disposable {
  table: Table;
}

/** The tables in use. Each lives for as long as an editor, a panel or a command holds it. */
export class Tables {
  readonly #held = new Map<string, { table: Table; holds: number }>();
  readonly #renamed = new vscode.EventEmitter<{ table: Table; newUri: vscode.Uri }>();
  /** Fires once the file's choices have moved too. */
  readonly onDidRename = this.#renamed.event;
  readonly #addedOrRemoved = new vscode.EventEmitter<void>();
  readonly onDidAddOrRemove = this.#addedOrRemoved.event;
  readonly #listeners: vscode.Disposable;

  constructor(
    private readonly engine: Engine,
    private readonly store: StoredChoices,
  ) {
    const { workspace } = vscode;
    this.#listeners = vscode.Disposable.from(
      workspace.onDidOpenTextDocument(({ uri }) => this.get(uri)?.refresh()),
      workspace.onDidCloseTextDocument(({ uri, isClosed }) => {
        // The next untitled document will have the same name.
        if (isClosed && uri.scheme === 'untitled') void store.forget(uri);
        void this.get(uri)?.refresh();
      }),
      workspace.onDidDeleteFiles(({ files }) => {
        for (const table of this.all()) if (files.some((file) => isWithin(table.uri, file))) void table.refresh();
      }),
      workspace.onDidRenameFiles(({ files }) => this.#follow(files)),
      onSettingsChange(() => engine.setThreads(threadCount())),
    );
  }

  get(uri: vscode.Uri): Table | undefined {
    return this.#held.get(keyOf(uri))?.table;
  }

  all(): Table[] {
    return [...this.#held.values()].map(({ table }) => table);
  }

  hold(uri: vscode.Uri): Hold {
    const key = keyOf(uri);
    const entry = this.#held.get(key) ?? { table: new Table(uri, this.engine, this.store), holds: 0 };
    this.#held.set(key, entry);
    if (entry.holds++ === 0) this.#addedOrRemoved.fire();
    const release = new vscode.Disposable(() => {
      if (--entry.holds > 0) return;
      this.#held.delete(key);
      this.#addedOrRemoved.fire();
      entry.table.dispose();
    });
    return { table: entry.table, dispose: () => release.dispose() };
  }

  /** Holds a table for the length of one task. */
  async use<T>(uri: vscode.Uri, task: (table: Table) => Promise<T>): Promise<T> {
    const { table, dispose } = this.hold(uri);
    try {
      await table.choices.loaded;
      return await task(table);
    } finally {
      dispose();
    }
  }

  dispose() {
    this.#listeners.dispose();
    for (const table of this.all()) table.dispose();
  }

  async #follow(renames: vscode.FileRenameEvent['files']) {
    for (const rename of renames) {
      await reportingFailure(() => this.store.follow(rename));
      await this.get(rename.newUri)?.choices.reload();
      for (const table of this.all()) {
        const newUri = afterRename(table.uri, rename);
        if (newUri && !isSameUri(newUri, table.uri)) this.#renamed.fire({ table, newUri });
      }
    }
  }
}
