// Retakes docs/images in a real VS Code, on the bundled sample. Run `npm run package` first.
import { openReport } from '../test/browser/report';
import { type Editor, openEditor } from '../test/editor/driver';

const viewport = { width: 1600, height: 1000 };
const FILE_WIDTH = 515;

const settings = {
  'breadcrumbs.enabled': false,
  'editor.fontSize': 13,
  'editor.lineNumbersMinChars': 3,
  'editor.minimap.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.renderLineHighlight': 'none',
  'window.commandCenter': false,
  'window.title': 'Collinearity Lens',
  'workbench.activityBar.location': 'hidden',
  'workbench.colorTheme': 'Default Light Modern',
};

async function takeEditor({ page }: Editor) {
  await page.setViewportSize({ ...viewport, width: 1100 });
  await page.locator('.squiggly-warning').nth(2).hover({ force: true });
  await page.locator('.monaco-hover').getByText('floor_area').first().waitFor();
  await page.waitForTimeout(1500);
  await page.screenshot({ path: 'docs/images/editor.png', clip: { x: 0, y: 30, width: 1100, height: 330 } });
  await page.mouse.move(0, 0);
  await page.setViewportSize(viewport);
}

async function takeReports(editor: Editor) {
  const { page } = editor;
  const report = await openReport(editor, 'sample.csv');
  await editor.palette('View: Toggle Primary Side Bar Visibility');
  const { x, width } = await editor.textEditor('sample.csv').boundingBox();
  await page.mouse.move(x + width, 400);
  await page.mouse.down();
  await page.mouse.move(FILE_WIDTH, 400, { steps: 4 });
  await page.mouse.up();
  for (const theme of ['light', 'dark'] as const) {
    await editor.setTheme(theme);
    await report.settled();
    await page.mouse.move(0, 0);
    await page.waitForTimeout(2500);
    await editor.screenshot(`docs/images/report-${theme}.png`);
  }
}

async function main() {
  const files = ['media/sample.csv', 'media/sample.csv.collinearity.json'];
  const editor = await openEditor({ files, settings, viewport, deviceScaleFactor: 1.5 });
  try {
    await editor.openFile('sample.csv');
    await editor.palette('View: Toggle Primary Side Bar Visibility');
    await takeEditor(editor);
    await editor.palette('View: Toggle Primary Side Bar Visibility');
    await takeReports(editor);
  } finally {
    await editor.close();
  }
}

void main();
