import { defineConfig } from 'vitest/config';

const inEditor = ['test/{editor,browser}/**/*.test.ts'];
const install = 'test/install.test.ts';
const limits = (milliseconds) => ({ testTimeout: milliseconds, hookTimeout: milliseconds });

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: [...inEditor, install], ...limits(120_000) } },
      { test: { name: 'install', include: [install], ...limits(600_000) } },
      {
        // Each of these opens a window, so they run one at a time, after the rest.
        test: {
          name: 'editor',
          include: inEditor,
          globalSetup: 'test/editor/prepare.ts',
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          expect: { poll: { timeout: 60_000 } },
          ...limits(240_000),
        },
      },
    ],
  },
});
