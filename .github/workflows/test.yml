name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        vscode: [oldest, stable]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      VSCODE_VERSION: ${{ matrix.vscode == 'stable' && 'stable' || '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: npm run build
      - run: npm run lint
      - run: npm run typecheck
      - run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} npm test
      - run: npm run test:install
        if: matrix.vscode == 'stable'

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: npm run package
        env:
          REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-artifact@v6
        with:
          name: vsix
          path: "*.vsix"
          if-no-files-found: error
