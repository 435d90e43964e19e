import * as l10n from '@vscode/l10n';
import { shortened } from '../../report/format';
import type { Analysis } from '../state/analysis';
import { latestReport } from '../state/answers';
import { choices, choose } from '../state/host';
import { without } from '../state/lists';
import { BareSelect, type Options } from '../ui/fields';
import { Notice } from '../ui/notice';

/** What a picker of the response shows and does. */
export function responseField() {
  const { response: value, exclude, keep } = choices.value;
  const offered = (latestReport.value?.report.table.columns ?? []).filter(
    ({ name, kind }) => kind !== 'ignored' || name === value || exclude?.includes(name),
  );
  const options: Options<string | undefined> = offered.map(({ name }) => [name, shortened(name, 60)]);
  // A response that the file has lost stays on show, so that picking None is a change.
  if (value && !offered.some(({ name }) => name === value)) options.unshift([value, shortened(value, 60)]);
  options.unshift([undefined, value ? l10n.t('None') : l10n.t('Choose a response…')]);
  const onChange = (response?: string) =>
    choose(response ? { response, exclude: without(exclude, response), keep: without(keep, response) } : { response });
  return { value, options, onChange };
}

export const NeedsResponse = ({ children }: { children?: string }) => (
  <Notice kind="info" actions={<BareSelect label={l10n.t('Choose a response')} {...responseField()} />}>
    {children ?? l10n.t('This needs a response: the column that you want to predict.')}
  </Notice>
);

export const BinaryCaution = ({ response }: Pick<Analysis, 'response'>) =>
  response?.binary ? (
    <Notice kind="info">
      {l10n.t('{0} takes only two values, so each fit is a linear probability model.', response.name)}
    </Notice>
  ) : null;
