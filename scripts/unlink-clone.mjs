// `npm install --global` of a git URL links the package to a clone that it then deletes (npm/cli#3692).
// With an empty folder in the link's place, npm unpacks the package there as it meant to.
import { cpSync, existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const SCOPE = 'node_modules/@napi-rs';
const { npm_config_global_prefix: prefix, npm_package_name: name, _PACOTE_NO_PREPARE_: isFirstPass } = process.env;

if (basename(process.cwd()).startsWith('git-clone') && !isFirstPass) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    // The link also took the place of the dependency that npm had installed there.
    const isCanvas = (path) => /@napi-rs($|.canvas)/.test(path);
    mkdirSync(installed);
    if (existsSync(SCOPE)) cpSync(SCOPE, join(installed, SCOPE), { recursive: true, filter: isCanvas });
  }
}
