// Each folder may import only those before it. The engine stays free of Node, so that it could run in a browser.
const engine = ['numeric', 'table', 'design', 'stats', 'search', 'report'];
const layers = [...engine, 'charts', 'protocol', 'worker'];
const shells = ['extension', 'webview', 'cli'];
const inExtension = ['tables', 'panel', 'editor', 'commands'].map((folder) => `extension/${folder}`);
const within = (folders) => `^src/(${folders.join('|')})/`;
const onlyUser = (library, folders) => ({
  name: `only-${folders[0]}-uses-${library}`,
  severity: 'error',
  from: { pathNot: within(folders) },
  to: { path: `(^|node_modules/(@types/)?)${library}($|/)` },
});

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    ...[...layers, ...shells].map((folder, index) => ({
      name: `${folder}-imports-only-below`,
      severity: 'error',
      from: { path: within([folder]) },
      to: { path: '^src/', pathNot: within([...layers.slice(0, index), folder]) },
    })),
    ...inExtension.slice(0, -1).map((folder, index) => ({
      name: `${folder}-imports-only-below`,
      severity: 'error',
      from: { path: within([folder]) },
      to: { path: within(inExtension.slice(index + 1)) },
    })),
    {
      name: 'no-node',
      severity: 'error',
      from: { path: within([...engine, 'charts', 'protocol', 'webview']) },
      to: { dependencyTypes: ['core'] },
    },
    onlyUser('ml-matrix', ['numeric']),
    onlyUser('papaparse', ['table']),
    onlyUser('highs', ['search', 'worker']),
    onlyUser('vscode', ['extension']),
    onlyUser('chart.js', ['charts', 'webview']),
    onlyUser('commander', ['cli']),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' }, exclude: { path: '/assembly/' } },
};
