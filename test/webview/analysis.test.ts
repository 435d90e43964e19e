import { expect, test, vi } from 'vitest';
import { restartSearches } from '../../src/webview/state/analysis';

vi.mock('../../src/webview/state/host', () => ({ vscode: { getState() {} } }));

test('trying again restarts every search that failed or was stopped, and no other', () => {
  const results = [{ error: 'crash' }, { error: 'crash' }, { stopped: true }, { pending: true }, {}];
  const candidates = results.map((result) => ({ result: { ...result, restart: vi.fn() } }));
  restartSearches(candidates);
  expect(candidates.map(({ result }) => result.restart.mock.calls.length)).toEqual([1, 1, 1, 0, 0]);
});
