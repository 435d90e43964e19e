import './kernels.mjs';
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';
import { notices } from './notices.mjs';

const { resolve } = createRequire(import.meta.url);

/** These are large and seldom needed, so each has a file of its own that loads on demand. */
const LIBRARIES = ['highs', 'iconv-lite', 'jschardet'];
const librariesApart = {
  name: 'libraries-apart',
  setup: ({ onResolve }) =>
    onResolve({ filter: new RegExp(`^(${LIBRARIES.join('|')})$`) }, ({ path }) => ({
      path: `./${path}.js`,
      external: true,
    })),
};

/** Chart.js would slow every command's start. The canvas is native code, which npm installs for its platform. */
const CANVAS = 'src/cli/png/canvas.ts';
const canvasApart = {
  name: 'canvas-apart',
  setup: ({ onResolve }) => onResolve({ filter: /^\.\/canvas$/ }, () => ({ path: './cli.canvas.js', external: true })),
};

const common = { bundle: true, minify: true, outdir: 'dist', logLevel: 'warning', metafile: true };
const forNode = {
  ...common,
  platform: 'node',
  target: 'node20',
  supported: { 'dynamic-import': false },
  plugins: [librariesApart, canvasApart],
};

/** V8 compiles a function when it is first called, unless told otherwise. Bytecode is stamped with V8's flags. */
function bytecodeOf(filename) {
  setFlagsFromString('--no-lazy');
  const script = new Script(readFileSync(filename, 'utf8'), { filename });
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** A program that launcher.cjs starts. */
async function buildProgram(name) {
  const result = await build({
    ...forNode,
    entryPoints: { [`${name}.bundle`]: `src/${name}/main.ts` },
    banner: { js: '(function (require, __dirname, __filename) {' },
    footer: { js: '})' },
  });
  const bundle = `dist/${name}.bundle.js`;
  writeFileSync(`${bundle}.${process.version}-${process.platform}-${process.arch}.cache`, bytecodeOf(bundle));
  copyFileSync('scripts/launcher.cjs', `dist/${name}.js`);
  return result;
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
const builds = await Promise.all([
  buildProgram('cli'),
  buildProgram('worker'),
  build({ ...forNode, external: ['@napi-rs/canvas'], entryPoints: { 'cli.canvas': CANVAS } }),
  build({ ...forNode, external: ['vscode'], entryPoints: { extension: 'src/extension/main.ts' } }),
  build({ ...forNode, entryPoints: Object.fromEntries(LIBRARIES.map((name) => [name, resolve(name)])) }),
  build({
    ...common,
    target: 'chrome128',
    loader: { '.svg': 'text' },
    entryPoints: { webview: 'src/webview/main.tsx' },
  }),
]);
chmodSync('dist/cli.js', 0o755);
copyFileSync(resolve('highs/runtime'), 'dist/highs.wasm');
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))));
