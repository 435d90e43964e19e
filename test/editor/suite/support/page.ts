import { mock } from 'node:test';
import * as vscode from 'vscode';
import { openChannel } from '../../../../src/protocol/channel';
import { until } from '../../until';

/** The panels that the extension has opened. Their tabs are real; the test plays the page. */
export const pages: Page[] = [];

class Page {
  context;
  section;
  isOpen = true;
  readonly host;
  readonly progress = new Map();
  readonly read: number[] = [];
  readonly webview;
  #tickets = 0;

  constructor(readonly view: vscode.WebviewPanel) {
    const [toHost, toPage] = [new vscode.EventEmitter(), new vscode.EventEmitter()];
    const served = {
      update: (context) => Object.assign(this, { context }),
      show: (section) => Object.assign(this, { section }),
      progress: (ticket, partial) => this.progress.set(ticket, partial),
      reading: (fraction) => this.read.push(fraction),
    };
    this.host = openChannel(served, { post: (packet) => toHost.fire(packet), listen: toPage.event });
    this.webview = {
      postMessage: (packet) => toPage.fire(packet),
      onDidReceiveMessage: toHost.event,
    };
    view.onDidDispose(() => {
      this.isOpen = false;
    });
  }

  async load() {
    const { context, section } = await this.host.ready();
    return Object.assign(this, { context, section });
  }

  ask(question, input) {
    return this.host.ask(++this.#tickets, question, input);
  }

  report() {
    return this.ask('report', this.context.settings);
  }

  /** Starts a search, and waits until it is under way. */
  async search(options = {}) {
    const answer = this.ask('select', {
      ...this.context.settings,
      method: 'exact',
      criterion: 'rss',
      timeLimit: 600,
      ...options,
    });
    const ticket = this.#tickets;
    answer.catch(() => {});
    await until(() => this.progress.has(ticket));
    return { answer, stop: () => this.host.stop(ticket) };
  }

  /** Makes a change, and waits for the revision that includes it. */
  async revisedBy(change: () => unknown) {
    const { revision } = this.context;
    await change();
    await until(() => this.context.revision > revision && !this.context.editing);
  }
}

export function playPages() {
  pages.length = 0;
  const create = vscode.window.createWebviewPanel;
  mock.method(vscode.window, 'createWebviewPanel', (...args) => {
    const view = create(...args);
    const page = new Page(view);
    pages.push(page);
    return Object.defineProperty(view, 'webview', { value: page.webview });
  });
}

export async function openPage(uri?: vscode.Uri, command = 'openReport') {
  await vscode.commands.executeCommand(`collinearity.${command}`, uri);
  return pages.at(-1).load();
}
