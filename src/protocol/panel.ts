import type { Answer, Input, Question } from '../report/questions';
import type { Limits } from '../stats/types';
import type { Choices } from '../table/types';

export type Section = 'verdict' | 'vif' | 'condition' | 'selection' | 'path';

/** What the panel shows results for. */
export interface PanelContext {
  /** The panel keeps this in its webview state, as `uri`, so that it can be restored after a reload. */
  uri: string;
  fileName: string;
  /** Rises whenever the text or the choices change: answers to an earlier revision are stale. */
  revision: number;
  /** True from the first keystroke until the revision that includes it. */
  editing: boolean;
  /** Why there is nothing to show, such as a deleted file. */
  unavailable?: string;
  choices: Choices;
  settings: Limits & { timeLimit: number };
}

/** Written into the page. By the time that it loads, the context may be out of date. */
export interface PanelStart {
  context: PanelContext;
  translations?: Record<string, string>;
}

/** What the panel can call. */
export interface HostApi {
  /** The handshake, called each time that the panel's page loads. */
  ready(): { context: PanelContext; section?: Section };
  /** The panel picks `ticket`, which ties progress and `stop` to this call. */
  ask<Q extends Question>(ticket: number, question: Q, input: Input<Q>): Promise<Answer<Q>>;
  stop(ticket: number): void;
  /** Starts a new revision, so that the panel, the squiggles and the status bar all ask again. */
  retry(): void;
  /** Replaces the file's choices. */
  choose(choices: Choices): void;
  /** Reopens a garbled file in the encoding that its bytes have. */
  reopen(): void;
  revealColumn(name: string): void;
  revealLine(line: number): void;
  /** Copies or saves what was shown for `revision`. False if that failed, which the host has then said. */
  export(request: Input<'export'>, revision: number): boolean;
  saveColumns(columns: string[]): void;
  saveImage(name: string, pngBase64: string): void;
}

/** What the extension can call. */
export interface PanelApi {
  update(context: PanelContext): void;
  show(section: Section): void;
  progress(ticket: number, partial: unknown): void;
  reading(fraction: number): void;
}
