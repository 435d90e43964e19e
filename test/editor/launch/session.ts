import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const quietSettings = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'json.schemaDownload.enable': false,
  // These two copy the whole text after each edit, which would be counted as the extension's hold of the host.
  'merge-conflict.codeLens.enabled': false,
  'merge-conflict.decorators.enabled': false,
  'npm.fetchOnlinePackageInfo': false,
  'remote.autoForwardPorts': false,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  // Menus and dialogs drawn in the page, where they can be driven, and not by the operating system.
  'files.simpleDialog.enable': true,
  'window.dialogStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.titleBarStyle': 'custom',
};

/** An empty workspace and a fresh profile, in a temporary folder. */
export function createSession(settings = {}) {
  // The native one also expands a Windows short name, such as RUNNER~1.
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'lens-')));
  const [folder, profile] = [join(root, 'analysis'), join(root, 'profile')];
  const user = join(profile, 'data', 'User');
  for (const path of [folder, user]) mkdirSync(path, { recursive: true });
  writeFileSync(join(user, 'settings.json'), JSON.stringify({ ...quietSettings, ...settings }));
  return { folder, profile, remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }) };
}
