import { availableParallelism } from 'node:os';
import picomatch from 'picomatch/posix';
import * as vscode from 'vscode';
import type { Limits } from '../stats/types';

const section = 'collinearity';
const settings = (uri?: vscode.Uri) => vscode.workspace.getConfiguration(section, uri);

/** The Settings editor refuses a bad number, but settings.json takes anything. */
function numberSetting(key: string, uri: vscode.Uri | undefined, isValid: (value: number) => boolean): number {
  const given = settings(uri).get(key);
  const usable = given === null || (typeof given === 'number' && isValid(given));
  return ((usable ? given : settings(uri).inspect(key)?.defaultValue) as number | null) ?? Infinity;
}

export const limitsFor = (uri: vscode.Uri): Limits => ({
  maxVif: numberSetting('maxVif', uri, (limit) => limit >= 1),
  maxCond: numberSetting('maxConditionNumber', uri, (limit) => limit >= 1),
});

export const timeLimitFor = (uri: vscode.Uri) => numberSetting('timeLimit', uri, (seconds) => seconds > 0);

/** Electron has room for about 120 WebAssembly memories in a process, and a thread can hold five or six. */
const MOST_THREADS_ON_DESKTOP = 16;

export function threadCount(): number {
  const count = numberSetting('threads', undefined, (count) => count >= 0);
  if (Number.isInteger(count) && count > 0) return count;
  return Math.min(availableParallelism(), process.versions.electron ? MOST_THREADS_ON_DESKTOP : Infinity);
}

export function severityFor(uri: vscode.Uri): vscode.DiagnosticSeverity {
  const { Error: error, Warning: warning, Information: information, Hint: hint } = vscode.DiagnosticSeverity;
  const severities = new Map(Object.entries({ error, warning, information, hint }));
  return severities.get(settings(uri).get('diagnostics.severity', '')) ?? warning;
}

/** Whether the file gets squiggles, hovers and a verdict in the status bar. */
export function isChecked(uri: vscode.Uri): boolean {
  if (!settings(uri).get('diagnostics.enabled')) return false;
  const globs = [settings(uri).get('diagnostics.exclude')].flat().filter((glob) => glob && typeof glob === 'string');
  const path = vscode.workspace.asRelativePath(uri, false).replaceAll('\\', '/');
  const names = [path, path.slice(path.lastIndexOf('/') + 1)];
  // As in VS Code's own globs, ! negates nothing. Only an absolute glob sees the folders above the workspace.
  const matches = (glob: string) =>
    (glob.startsWith('/') ? [uri.path] : names).some((name) =>
      picomatch.isMatch(name, glob, { dot: true, nonegate: true }),
    );
  return !(globs as string[]).some(matches);
}

export const onSettingsChange = (listener: () => void) =>
  vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration(section) && listener());
