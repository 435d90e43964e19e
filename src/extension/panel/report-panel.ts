import * as vscode from 'vscode';
import { type Channel, openChannel, type Served } from '../../protocol/channel';
import type { HostApi, PanelApi, PanelContext, Section } from '../../protocol/panel';
import type { Question } from '../../report/questions';
import { abortError } from '../../report/watch';
import { nameOf } from '../files';
import { reportingFailure } from '../messages';
import { limitsFor, onSettingsChange, timeLimitFor } from '../settings';
import { choose } from '../tables/choose';
import type { Table } from '../tables/table';
import type { Hold } from '../tables/tables';
import { exportReport, saveColumns, saveImage } from './exports';
import { revealColumn, revealLine } from './reveal';

const searches: Question[] = ['select', 'compareMethods', 'omissions', 'tradeOff', 'validate'];

/** The host's end of one panel: it answers the page's calls, and tells it when its table changes. */
export class ReportPanel {
  table!: Table;
  readonly #page: Channel<PanelApi>;
  readonly #questions = new Map<number, AbortController>();
  #following?: vscode.Disposable;
  /** The section asked for while the page could not hear. */
  #section?: Section;
  #isReady = false;
  #isOpen = true;

  constructor(
    readonly view: vscode.WebviewPanel,
    hold: Hold,
  ) {
    const { webview } = view;
    this.#page = openChannel<PanelApi, HostApi>(this.#api(), {
      post: (packet) => this.#isOpen && webview.postMessage(packet),
      listen: (receive) => webview.onDidReceiveMessage(receive),
    });
    this.follow(hold);
    view.onDidDispose(() => {
      this.#isOpen = false;
      this.#stopQuestions();
      this.#following?.dispose();
    });
  }

  /** Shows this table from now on, and releases the one before. */
  follow(hold: Hold) {
    this.#stopQuestions();
    this.#following?.dispose();
    const { table } = hold;
    this.table = table;
    this.view.title = vscode.l10n.t('Collinearity: {0}', nameOf(table.uri));
    let settings = JSON.stringify(this.context().settings);
    this.#following = vscode.Disposable.from(
      hold,
      table.onDidChange(() => this.#update()),
      table.onDidRead((fraction) => this.#isReady && this.#page.reading.asEvent(fraction)),
      onSettingsChange(() => {
        const previous = settings;
        settings = JSON.stringify(this.context().settings);
        if (settings !== previous) table.revise();
      }),
    );
    // The worker starts and reads the file while the page loads.
    table.ask('findings', limitsFor(table.uri)).catch(() => {});
    if (this.#isReady) table.revise();
  }

  show(section?: Section) {
    if (this.#isReady && section) void this.#page.show.asEvent(section);
    else this.#section = section;
  }

  #update() {
    if (this.#isReady) void this.#page.update.asEvent(this.context());
  }

  context(): PanelContext {
    const { uri, revision, editing, unavailable, choices } = this.table;
    const settings = { ...limitsFor(uri), timeLimit: timeLimitFor(uri) };
    return {
      uri: uri.toString(),
      fileName: nameOf(uri),
      revision,
      editing,
      unavailable,
      choices: choices.value,
      settings,
    };
  }

  /** A hidden panel finishes its search but starts no other, or each edit would set off one that nobody sees. */
  async #shown(signal: AbortSignal) {
    if (this.view.visible) return;
    let listener: vscode.Disposable | undefined;
    await new Promise<void>((resolve, reject) => {
      listener = this.view.onDidChangeViewState(() => this.view.visible && resolve());
      signal.addEventListener('abort', () => reject(abortError()));
    }).finally(() => listener?.dispose());
  }

  #stopQuestions() {
    for (const question of this.#questions.values()) question.abort();
    this.#questions.clear();
  }

  #api(): Served<HostApi> {
    return {
      ready: async () => {
        // Nobody is waiting for what an earlier page asked.
        this.#stopQuestions();
        await this.table.choices.loaded;
        const section = this.#section;
        [this.#isReady, this.#section] = [true, undefined];
        return { context: this.context(), section };
      },
      ask: async (ticket, question, input) => {
        const own = new AbortController();
        this.#questions.set(ticket, own);
        try {
          if (searches.includes(question)) await this.#shown(own.signal);
          return await this.table.ask(question, input, {
            signal: own.signal,
            onProgress: (partial) => void this.#page.progress.asEvent(ticket, partial),
          });
        } finally {
          if (this.#questions.get(ticket) === own) this.#questions.delete(ticket);
        }
      },
      stop: (ticket) => this.#questions.get(ticket)?.abort(),
      retry: () => this.table.revise(),
      choose: (choices) => reportingFailure(() => choose(this.table, choices)),
      reopen: () => vscode.commands.executeCommand('collinearity.reopen', this.table.uri),
      revealColumn: (name) => reportingFailure(() => revealColumn(this.table, name, this.view)),
      revealLine: (line) => reportingFailure(() => revealLine(this.table, line, this.view)),
      export: (request, revision) => reportingFailure(() => exportReport(this.table, request, revision)),
      saveColumns: (columns) => reportingFailure(() => saveColumns(this.table, columns)),
      saveImage: (name, pngBase64) => reportingFailure(() => saveImage(this.table, name, pngBase64)),
    };
  }
}
