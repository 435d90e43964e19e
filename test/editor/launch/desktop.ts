import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { downloadAndUnzipVSCode, runTests, runVSCodeCommand } from '@vscode/test-electron';
import { _electron } from 'playwright-core';
import { type Launcher, oldestVersion } from './launcher';

const profileArguments = (profile: string) => [
  `--user-data-dir=${join(profile, 'data')}`,
  `--extensions-dir=${join(profile, 'extensions')}`,
];

export async function desktop(): Promise<Launcher> {
  // Before 1.101, macOS draws the context menus itself, where they cannot be driven.
  const version = process.env.VSCODE_VERSION || (process.platform === 'darwin' ? '1.101.2' : oldestVersion);
  const expected = await downloadAndUnzipVSCode({ version, timeout: 5000 });
  // The last test-electron for Node 20 does not know that the program has been renamed on macOS.
  const executable = existsSync(expected) ? expected : expected.replace(/Electron$/, 'Code');
  return {
    async runSuite({ folder, profile, suite, env }) {
      await runTests({
        vscodeExecutablePath: executable,
        extensionDevelopmentPath: process.cwd(),
        extensionTestsPath: suite,
        extensionTestsEnv: env,
        launchArgs: [folder, ...profileArguments(profile)],
      });
    },

    async openWindow({ folder, profile, vsix, viewport, language, untrusted }) {
      const packages = [vsix, ...(language ? [`ms-ceintl.vscode-language-pack-${language}`] : [])];
      const installs = packages.map((name) => `--install-extension=${name}`);
      await runVSCodeCommand([...profileArguments(profile), ...installs], { version });
      const app = await _electron.launch({
        executablePath: executable,
        args: [
          folder,
          ...profileArguments(profile),
          '--no-sandbox',
          '--skip-welcome',
          '--skip-release-notes',
          ...(language ? [`--locale=${language}`] : []),
          ...(untrusted ? [] : ['--disable-workspace-trust']),
        ],
      });
      const page = await app.firstWindow();
      await page.setViewportSize(viewport);
      return { page, close: () => app.evaluate(({ app }) => app.exit()).catch(() => {}) };
    },
  };
}
