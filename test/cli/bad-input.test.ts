import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFiles } from '../support/scratch';
import { cli, collinearCsv, json, priced, sample } from './run';

const file = scratchFiles();

function refusal(...args: string[]) {
  const { code, out, err } = cli(...args);
  expect({ code, out }).toEqual({ code: 2, out: '' });
  expect(err.match(/^error: /gm)).toHaveLength(1);
  return err;
}

describe.each(['diagnose', 'fit', 'path', 'select'])('%s', (command) => {
  test.each([
    ['an empty file', '', /empty/],
    ['a header alone', 'a,b,y\n', /no (data )?rows|no data/],
    ['one row', 'a,b,y\n1,2,3\n', /row/],
    ['no complete rows', 'a,b,y\n1,,3\n2,,4\n,5,6\n,7,9\n', /complete/],
    ['a constant response', 'a,b,y\n1,2,5\n2,1,5\n3,5,5\n4,3,5\n6,6,5\n', /constant|same|one value|vary/],
  ])('names the cause for %s', (_, text, cause) => {
    expect(refusal(command, file('bad.csv', text), '--response', 'y')).toMatch(cause);
  });

  test('sets a constant column aside', () => {
    const path = file('constant.csv', 'a,b,same,y\n1,2,7,3\n2,1,7,5\n3,5,7,4\n4,3,7,9\n6,6,7,8\n');
    expect(json(command, path, '--response', 'y').table.columns[2]).toMatchObject({ name: 'same', kind: 'ignored' });
  });

  test('takes more columns than rows', () => {
    const args = [command, file('wide.csv', collinearCsv(6, 12)), '--response', 'y'];
    if (command === 'fit') expect(refusal(...args)).toMatch(/rows/);
    else expect(cli(...args).code).toBe(0);
  });
});

test('a missing file or a folder is named', () => {
  expect(refusal('diagnose', file('absent.csv'))).toContain('absent.csv');
  expect(refusal('diagnose', dirname(file('absent.csv')))).toMatch(/folder/);
});

test.each([
  ['select', '--max-vif', 'ten'],
  ['select', '--max-vif', ''],
  ['select', '--max-vif', '0.5'],
  ['select', '--max-cond', 'NaN'],
  ['select', '--top', '0'],
  ['select', '--max-size', '2.5'],
  ['select', '--time-limit', '-1'],
  ['select', '--threads', '0x2'],
  ['select', '--method', 'magic'],
  ['select', '--methods', 'exact,magic'],
  ['fit', '--lambda', '-1'],
  ['fit', '--lambda', '1'],
  ['path', '--alpha', '0.5'],
  ['path', '--folds', '1'],
  ['diagnose', '--delimiter', ';;'],
  ['diagnose', '--no-such-flag', 'x'],
])('%s %s "%s" is refused by name', (command, flag, value) => {
  expect(refusal(command, ...priced, flag, value)).toContain(flag);
});

test.each([
  ['--response', 'Price', 'Did you mean "price"?'],
  ['--exclude', 'age,flor_area', 'Did you mean "floor_area"?'],
  ['--keep', 'romos', 'Did you mean "rooms"?'],
  ['--columns', 'zzz', 'The columns are district, '],
])('an unknown name in %s gets a hint', (flag, value, hint) => {
  expect(refusal('select', ...priced, flag, value)).toContain(hint);
});

test.each([
  ['--keep price', 'is the response'],
  ['--keep age --exclude age', 'is set aside'],
  ['--keep district=Oldtown', '--split-levels'],
  ['--numeric rooms --categorical rooms', 'in both'],
  ['--top 3 --method forward', '--method exact'],
])('%s contradicts itself', (flags, cause) => {
  expect(refusal('select', ...priced, ...flags.split(' '))).toContain(cause);
});

test('help is no failure, but a missing command is', () => {
  expect(cli('select', '--help')).toMatchObject({ code: 0, out: expect.stringContaining('--max-vif') });
  expect([cli().code, cli('diagnos', ...sample).code]).toEqual([2, 2]);
});

describe('names from the file', () => {
  const hostile = '\x1b[2Jclear\u202e\x9b';
  const path = () => file('names.csv', collinearCsv(30, 3).replace('x0', hostile).replace('x1', '"one, two"'));

  test('cannot act on the terminal', () => {
    const runs = [cli('diagnose', path()), cli('diagnose', path(), '--json'), cli('fit', path(), '--response', 'q')];
    for (const { out, err } of runs) {
      expect((out + err).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      expect(out + err).toContain('\\u001b[2Jclear');
    }
    // Reading drops the invisible mark from a name, and keeps the rest.
    expect(JSON.parse(runs[1].out).terms[0].name).toBe('\x1b[2Jclear\x9b');
  });

  test('can hold a comma', () => {
    const { terms } = json('diagnose', path(), '--columns', '"one, two", x2');
    expect(terms.map(({ name }) => name)).toEqual(['one, two', 'x2']);
  });
});
