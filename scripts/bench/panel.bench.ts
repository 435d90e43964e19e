// The panel in a real VS Code: from ticking a column to the frame that shows the new VIFs.
import { execSync } from 'node:child_process';
import { openReport } from '../../test/browser/report';
import { openEditor } from '../../test/editor/driver';
import { wideTable } from '../../test/editor/suite/support/tables';
import { duration, median, startTable } from './measure';

/** Runs in the panel, so that driving it adds nothing. */
const timeTick = (row: number) => `new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (document.querySelector('.stale')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - start) / 1000)));
  }).observe(document.body, { subtree: true, attributeFilter: ['class'] });
  document.querySelectorAll('tbody input')[${row}].click();
})`;

async function main() {
  execSync('npm run package');
  const contents = { 'wide.csv': wideTable(1000, 100) };
  const editor = await openEditor({ contents, settings: { 'collinearity.timeLimit': 1 } });
  try {
    const report = await openReport(editor, 'wide.csv', 'Select Best Subset', 'y');
    await report.tab('What if');
    await editor.page.waitForTimeout(4000);
    const row = startTable('What-if at 100 columns, from tick to drawn answer', 'Median', 'Slowest');
    // The panel asks about a tick when the pointer or the focus reaches its box. A scripted click gives no such notice.
    for (const [label, pointFirst] of [
      ['Scripted, with no notice', false],
      ['Pointer on the box for 0.1 s', true],
    ] as const) {
      const seconds: number[] = [];
      for (let box = 0; box < 21; box++) {
        if (pointFirst) await report.frame.locator('tbody input').nth(box).hover();
        await editor.page.waitForTimeout(100);
        seconds.push(await report.frame.evaluate<number>(timeTick(box)));
        await editor.page.waitForTimeout(200);
      }
      row(label, duration(median(seconds)), duration(Math.max(...seconds)));
    }
  } finally {
    await editor.close();
  }
}

void main();
