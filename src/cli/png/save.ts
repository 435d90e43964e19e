import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../table/input-error';
import type { OpenFile } from '../file';
import { note } from '../terminal';
import { openCanvas } from './canvas';
import { type Charted, figuresOf } from './figures';
import { chartsOf, isImageFile } from './flags';

/** Writes one chart to a .png file, or each to a folder, and returns the paths. All are drawn before any is written. */
export async function saveCharts(file: OpenFile, output: string, charted: Charted): Promise<string[]> {
  const [toPng, figures] = await Promise.all([openCanvas(), figuresOf(file, charted)]);
  const images = new Map<string, Promise<Uint8Array>>();
  for (const name of chartsOf(charted.flags, file.choices)) {
    try {
      images.set(isImageFile(output) ? output : join(output, `${name}.png`), toPng(await figures[name]()));
    } catch (error) {
      const wasNamed = charted.flags.chart || (name === 'scatter' && charted.flags.pair);
      if (wasNamed || !(error instanceof InputError)) throw error;
      note(`note: There is no ${name} chart. ${error.message}`);
    }
  }
  if (!isImageFile(output)) {
    await mkdir(output, { recursive: true }).catch(({ code }) => {
      throw new InputError(`The folder "${output}" could not be made (${code}).`);
    });
  }
  for (const [path, image] of images) await file.save(path, await image);
  return [...images.keys()];
}
