import type { ExportFormat } from '../../report/questions';
import { InputError } from '../../table/input-error';
import type { OpenFile } from '../file';
import { stopOnInterrupt } from '../interrupt';
import { choice, type SearchFlags, selectOptionsOf, withSearchOptions } from '../options';
import { type ChartFlags, chartsOf, checkChartFlags, needsResponse, showsSubset, withChartOptions } from '../png/flags';
import { search } from '../search';
import { harmlessText, note, write } from '../terminal';
import { names } from '../values';
import { headline } from '../views/selection';
import { type CommandSpec, LIMIT_BROKEN } from './command';

interface ExportFlags extends SearchFlags, ChartFlags {
  format: ExportFormat | 'csv' | 'png';
  output?: string;
  selected?: string[];
}

const FORMATS: ExportFlags['format'][] = ['r', 'python', 'html', 'markdown', 'methods', 'csv', 'png', 'lp', 'cbf'];

/** A program for another solver states the problem, and most charts show the whole table. */
function needsSearch({ choices }: OpenFile, flags: ExportFlags) {
  const { format, method, selected } = flags;
  if (selected || format === 'lp' || format === 'cbf') return false;
  const canSearch = choices.response !== undefined || method === 'drop-vif';
  return format !== 'png' || (canSearch && chartsOf(flags, choices).some(showsSubset));
}

export const exportCommand: CommandSpec<ExportFlags> = {
  name: 'export',
  description: 'select, then write code, a report, charts, a methods paragraph or the selected columns',
  options: (command) =>
    withChartOptions(
      withSearchOptions(
        command
          .addOption(choice('--format <name>', 'what to write', FORMATS).makeOptionMandatory())
          .option('-o, --output <path>', 'a file, or a folder for charts (default: standard output)')
          .option('--selected <a,b>', 'use this subset, and run no search', names),
      ),
    ),
  needsResponse: ({ format, method, selected, chart = [] }) =>
    format === 'png' ? chart.some(needsResponse) : method !== 'drop-vif' && !selected,

  async run(file, flags) {
    const { format, output = '', selected } = flags;
    const options = selectOptionsOf(flags, file.choices);
    if (format === 'csv' && !output) throw new InputError('--format csv needs --output FILE.');
    checkChartFlags(flags);

    const searched = needsSearch(file, flags) ? await search(file, options, stopOnInterrupt()) : undefined;
    if (searched && searched.status !== 'optimal') note(headline(searched, options, process.exitCode !== undefined));
    if (searched?.status === 'infeasible') {
      process.exitCode = LIMIT_BROKEN;
      if (flags.json) file.show({ format, selection: searched }, () => []);
      return;
    }
    const selection = selected ? await file.ask('score', { terms: selected }) : searched;

    let files = [output];
    if (format === 'png') {
      files = await (await import('../png/save')).saveCharts(file, output, { flags, options, subset: selection });
    } else if (format === 'csv') {
      const columns = [...(selection?.selected ?? []), file.choices.response ?? []].flat();
      await file.ask('saveColumns', { columns, target: output }, { signal: stopOnInterrupt() });
    } else {
      const text = await file.ask('export', { format, options, selection });
      if (output) await file.save(output, text);
      else if (flags.json) return file.show({ format, text, selection }, () => []);
      else return write(process.stdout.isTTY ? harmlessText(text) : text);
    }
    file.show({ format, output, files, selection }, () => [files.map((path) => `Wrote ${path}.`)]);
  },
};
