import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { createCanvas, GlobalFonts, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { scratchFiles } from '../support/scratch';
import { cli, collinearCsv, json, priced, runProgram, sample } from './run';

const scratch = scratchFiles();
const png = ['--format', 'png'];

/** How many pixels of an image have this colour. */
async function pixelsOf(path: string, colour: string) {
  const image = await loadImage(readFileSync(path));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const wanted = Buffer.from(`${colour.slice(1)}ff`, 'hex').readUInt32LE();
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
}

describe.skipIf(GlobalFonts.families.length === 0)('where a font is installed', () => {
  test('a folder gets every chart, or with no response those of the predictors', () => {
    const { files } = json('export', ...priced, ...png, '-o', scratch('all/new'));
    expect(files).toHaveLength(12);
    expect(new Set(files.map((file) => readFileSync(file, 'base64'))).size).toBe(12);
    json('export', ...sample, ...png, '-o', scratch('some'));
    expect(readdirSync(scratch('some'))).toEqual(['correlations.png', 'eigenvalues.png', 'scatter.png', 'vif.png']);
  });

  test('a bar is orange only above the limit', async () => {
    const orange = (limit: string) => {
      json('export', ...sample, ...png, '--chart', 'vif', '--max-vif', limit, '-o', scratch('vif.png'));
      return pixelsOf(scratch('vif.png'), '#d55e00');
    };
    expect(await orange('2')).toBeGreaterThan(1000);
    expect(await orange('Infinity')).toBe(0);
  });

  test('the trade-off is drawn when it is named, with no other search', async () => {
    const { selection } = json('export', ...priced, ...png, '--chart', 'trade-off', '-o', scratch('curve.png'));
    expect(selection).toBeUndefined();
    expect(await pixelsOf(scratch('curve.png'), '#0072b2')).toBeGreaterThan(1000);
  });

  test('a chart that the table cannot have is left out of a folder, and is an error by name', () => {
    const lone = ['export', ...sample, '--columns', 'age', ...png, '-o', scratch('lone')];
    expect(cli(...lone)).toMatchObject({ code: 0, err: expect.stringContaining('no scatter chart') });
    expect(cli(...lone, '--chart', 'scatter')).toMatchObject({
      code: 2,
      err: expect.stringContaining('two predictors'),
    });
  });

  const japanese = GlobalFonts.families.some(({ family }) => /CJK JP|Hiragino|Yu Gothic|Meiryo/.test(family));
  test.skipIf(!japanese)('Japanese names are drawn as themselves, and not as boxes', () => {
    const drawn = (name: string) => {
      const file = scratch('names.csv', collinearCsv(30, 3).replace('x0', name));
      json('export', file, ...png, '--chart', 'vif', '-o', scratch('names.png'));
      return readFileSync(scratch('names.png'));
    };
    expect(drawn('気温').equals(drawn('気温'))).toBe(true);
    expect(drawn('気温').equals(drawn('湿度'))).toBe(false);
  });
});

test.each([
  [[...png], 'needs --output'],
  [[...png, '-o', scratch('bad.png')], 'with one --chart'],
  [[...png, '-o', scratch('bad'), '--chart', 'pie'], 'Allowed choices'],
  [[...png, '-o', scratch('bad'), '--chart', 'ridge-path'], '--response'],
  [[...png, '-o', scratch('bad'), '--pair', 'age'], 'two names'],
  [[...png, '-o', scratch('bad'), '--pair', 'age,nothing'], '"nothing" is not one of the predictors'],
  [['--format', 'r', '--selected', 'age', '--chart', 'vif'], '--chart needs --format png'],
])('%j is refused, and nothing is written', (flags, message) => {
  expect(cli('export', ...sample, ...flags)).toMatchObject({ code: 2, err: expect.stringContaining(message) });
  expect(existsSync(scratch('bad')) || existsSync(scratch('bad.png'))).toBe(false);
});

test('a system with no font gets a message, and no chart without its text', () => {
  const args = ['dist/cli.js', 'export', ...sample, ...png, '-o', scratch('none')];
  const { code, err } = runProgram(process.execPath, args, { env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' } });
  expect([code, err]).toEqual([2, expect.stringContaining('needs a font')]);
});

test('an installation without the canvas says what it lacks', () => {
  cpSync('dist', scratch('bare'), { recursive: true });
  const args = [scratch('bare/cli.js'), 'export', ...sample, ...png, '-o', scratch('none')];
  expect(runProgram(process.execPath, args, { env: { ...process.env, NODE_PATH: '' } })).toMatchObject({
    code: 2,
    err: expect.stringContaining('@napi-rs/canvas'),
  });
});
