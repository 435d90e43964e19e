import * as vscode from 'vscode';
import { inNotification } from './plain-text';

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const wasStopped = (error: unknown) => error instanceof Error && error.name === 'AbortError';

export function signalOf(token: vscode.CancellationToken): AbortSignal {
  const stop = new AbortController();
  token.onCancellationRequested(() => stop.abort());
  return stop.signal;
}

/** Runs something that the user asked for. If it fails, this tells them and gives false. */
export async function reportingFailure(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    if (!wasStopped(error)) void vscode.window.showErrorMessage(inNotification(messageOf(error)));
    return false;
  }
}

export const registerCommand = <Args extends unknown[]>(name: string, run: (...args: Args) => unknown) =>
  vscode.commands.registerCommand(`collinearity.${name}`, (...args: Args) => reportingFailure(() => run(...args)));

/** Shows a notification with an Open button, without waiting for it. */
export function notify(level: 'information' | 'warning', message: string, open: () => unknown) {
  const show = level === 'warning' ? vscode.window.showWarningMessage : vscode.window.showInformationMessage;
  show(inNotification(message), vscode.l10n.t('Open')).then((pressed) =>
    pressed ? reportingFailure(open) : undefined,
  );
}
