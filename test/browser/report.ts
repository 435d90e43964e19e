import axe from 'axe-core';
import type { Frame } from 'playwright-core';
import type { Editor } from '../editor/driver';
import { until } from '../editor/until';

export const tabs = ['Overview', 'Subset', 'What if', 'Fit', 'Paths', 'Details', 'File', 'Export'];

/** Right-clicks a file, answers the question about the response if there is one, and waits for the panel. */
export async function openReport(editor: Editor, file: string, item = 'Open Report', response?: string) {
  await editor.explorerMenu(file, item);
  if (response) await editor.pick(response);
  return reportOf(editor, file);
}

export const reportOf = async (editor: Editor, file: string) => new Report(await editor.panel(`h1[title="${file}"]`));

/** A panel, read and driven by its labels. What is stale is never read. */
export class Report {
  constructor(readonly frame: Frame) {}

  tab(name: string) {
    return this.frame.getByRole('tab', { name, exact: true }).click();
  }

  press(name: string | RegExp) {
    return this.frame.getByRole('button', { name }).first().click();
  }

  async choose(field: string, label: string) {
    await this.frame.getByLabel(field, { exact: true }).selectOption({ label });
  }

  async type(name: string, value: number) {
    const box = this.frame.getByRole('spinbutton', { name, exact: true });
    await box.fill(String(value));
    await box.press('Enter');
  }

  async shows(text: string | RegExp) {
    await this.frame.getByText(text).and(this.#fresh).first().waitFor();
  }

  /** The text of the first table row that holds `text`, with single spaces. */
  async row(text: string) {
    const row = this.frame.locator('tbody tr').and(this.#fresh).filter({ hasText: text });
    return (await row.first().innerText()).replace(/\s+/g, ' ').trim();
  }

  selected() {
    return this.frame.getByRole('list', { name: 'Selected' }).and(this.#fresh).locator('.name').allTextContents();
  }

  figure(label: string) {
    return this.frame
      .locator('.figures > div')
      .and(this.#fresh)
      .filter({ hasText: label })
      .locator('.figure')
      .innerText();
  }

  chart(name: string) {
    return this.frame.locator(`[data-chart="${name}"] canvas`);
  }

  /** Waits for a chart to have data on it. Axes and labels are grey, and data is in colour. */
  async drawn(name: string) {
    const isColoured = (canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, index) => index % 4 === 0 && Math.abs(red - data[index + 2]) > 60).length > 100;
    };
    await until(() => this.chart(name).evaluate(isColoured));
  }

  async unfoldAll() {
    const folded = this.frame.locator('[aria-expanded="false"]');
    while (await folded.count()) await folded.first().click();
  }

  async settled() {
    await until(async () => (await this.frame.locator('[aria-busy="true"], .stale, .progress').count()) === 0, 60_000);
  }

  /** Every text that `selector` has from now on while it is not faded, however briefly. */
  watch(selector: string) {
    return this.frame
      .evaluateHandle<Set<string>>(`{
      const texts = new Set();
      new MutationObserver(() => {
        const element = document.querySelector(${JSON.stringify(selector)});
        if (element && !element.closest('.stale')) texts.add(element.textContent.trim());
      }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      texts;
    }`)
      .then((texts) => () => texts.evaluate((set) => [...set]));
  }

  /** The texts of the matching elements that are too wide for their boxes. */
  clipped(selector: string) {
    return this.frame
      .locator(selector)
      .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent));
  }

  async seriousAxeFindings() {
    if (!(await this.frame.evaluate('!!window.axe'))) await this.frame.evaluate(axe.source);
    const { violations } = await this.frame.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  get #fresh() {
    return this.frame.locator(':not(.stale, .stale *)');
  }
}
