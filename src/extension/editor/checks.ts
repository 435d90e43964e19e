import * as vscode from 'vscode';
import { allTabs, documentOf, isTable, uriOfTab } from '../documents';
import { keyOf } from '../files';
import { isChecked, onSettingsChange } from '../settings';
import type { Hold, Tables } from '../tables/tables';
import { Check } from './check';

/** Decides which tables are checked: those with an editor or a panel, unless the settings say otherwise. */
export class Checks {
  readonly #editors = new Map<string, Hold>();
  readonly #checks = new Map<string, Check>();
  readonly #changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.#changed.event;
  readonly #listeners: vscode.Disposable;

  constructor(private readonly tables: Tables) {
    this.#listeners = vscode.Disposable.from(
      vscode.window.tabGroups.onDidChangeTabs(() => this.#holdEditors()),
      vscode.window.tabGroups.onDidChangeTabGroups(() => this.#holdEditors()),
      vscode.workspace.onDidOpenTextDocument(() => this.#holdEditors()),
      tables.onDidAddOrRemove(() => this.#checkTables()),
      onSettingsChange(() => {
        for (const check of this.#checks.values()) void check.run();
        this.#holdEditors();
        this.#checkTables();
      }),
    );
    this.#holdEditors();
  }

  get(uri: vscode.Uri): Check | undefined {
    return this.#checks.get(keyOf(uri));
  }

  dispose() {
    this.#listeners.dispose();
    for (const part of [...this.#checks.values(), ...this.#editors.values()]) part.dispose();
  }

  /** Going by tabs leaves out the documents that other extensions open unseen. */
  #holdEditors() {
    const uris = allTabs().flatMap((tab) => uriOfTab(tab) ?? []);
    const wanted = uris.flatMap((uri) => (isTable(uri) && isChecked(uri) && documentOf(uri)) || []);
    reconcile(this.#editors, wanted, ({ uri }) => this.tables.hold(uri));
  }

  #checkTables() {
    const wanted = this.tables.all().filter(({ uri }) => isChecked(uri));
    const dropped = reconcile(this.#checks, wanted, (table) => new Check(table, () => this.#changed.fire(table.uri)));
    for (const { table } of dropped) this.#changed.fire(table.uri);
  }
}

/** Leaves `current` with an entry for each wanted file and no other, and returns those that it disposed of. */
function reconcile<File extends { uri: vscode.Uri }, Entry extends vscode.Disposable>(
  current: Map<string, Entry>,
  wanted: File[],
  create: (file: File) => Entry,
): Entry[] {
  const files = new Map(wanted.map((file) => [keyOf(file.uri), file]));
  const dropped = [...current].filter(([key]) => !files.has(key));
  for (const [key, entry] of dropped) {
    current.delete(key);
    entry.dispose();
  }
  for (const [key, file] of files) if (!current.has(key)) current.set(key, create(file));
  return dropped.map(([, entry]) => entry);
}
