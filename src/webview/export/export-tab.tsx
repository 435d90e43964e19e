import * as l10n from '@vscode/l10n';
import type { ExportFormat } from '../../report/questions';
import { AwaitingSubset } from '../selection/awaiting-subset';
import { InUse } from '../selection/candidates';
import { type Analysis, isSelection } from '../state/analysis';
import { columnsBehind } from '../state/answers';
import { context, host } from '../state/host';
import { Freshness } from '../ui/answered';
import { Card } from '../ui/card';
import { Chips } from '../ui/columns';
import { Note } from '../ui/notice';
import { Offers } from './offers';

export function ExportTab(analysis: Analysis) {
  const { subset, settled, response, inUse } = analysis;
  const { revision } = context.value;
  const selection = settled && subset;
  const { method, criterion } = selection && isSelection(selection) ? selection : analysis.options;
  const options = { ...analysis.options, method, criterion };
  const ofSubset = (format: ExportFormat) => ({
    disabled: !selection,
    run: () => host.export({ format, options, selection }, revision),
  });
  const ofProblem = (format: ExportFormat) => ({
    disabled: false,
    run: () => host.export({ format, options: analysis.options }, revision),
  });
  const saveColumns = () => host.saveColumns([...columnsBehind(settled ?? []), ...(response ? [response.name] : [])]);
  return (
    <>
      <AwaitingSubset {...analysis} />
      <Card id="export" title={l10n.t('Take the result away')} aside={<InUse {...analysis} />}>
        <Freshness stale={inUse.result.stale}>
          <Chips label={l10n.t('Selected')} names={inUse.result.value?.selected ?? []} />
        </Freshness>
        <Offers
          offers={[
            {
              action: 'save',
              title: l10n.t('Save selected columns…'),
              about: l10n.t('A new file in the same format, with the response if there is one.'),
              disabled: !selection,
              run: saveColumns,
            },
            {
              action: 'save',
              title: l10n.t('Save HTML report…'),
              about: l10n.t('One self-contained page to share.'),
              ...ofSubset('html'),
            },
            {
              action: 'copy',
              title: l10n.t('Copy R code'),
              about: l10n.t('Reads the file in the same way and reproduces the result.'),
              ...ofSubset('r'),
            },
            {
              action: 'copy',
              title: l10n.t('Copy Python code'),
              about: l10n.t('The same, with pandas and statsmodels.'),
              ...ofSubset('python'),
            },
            {
              action: 'copy',
              title: l10n.t('Copy methods paragraph'),
              about: l10n.t('The limit, criterion, rows used, proof status and citation.'),
              ...ofSubset('methods'),
            },
            {
              action: 'copy',
              title: l10n.t('Copy Markdown tables'),
              about: l10n.t('For a notebook, a wiki or a paper.'),
              ...ofSubset('markdown'),
            },
          ]}
        />
        <Note>{l10n.t('To save a chart as a PNG, use the camera button above it.')}</Note>
      </Card>
      {response && (
        <Card id="solvers" title={l10n.t('For another solver')}>
          <Offers
            offers={[
              {
                action: 'save',
                title: l10n.t('Save LP file…'),
                about: l10n.t('The integer program under a VIF limit.'),
                ...ofProblem('lp'),
              },
              {
                action: 'save',
                title: l10n.t('Save CBF file…'),
                about: l10n.t('The semidefinite program under a condition number limit, with no VIF limit.'),
                ...ofProblem('cbf'),
                disabled: options.maxVif < Infinity || options.maxCond === Infinity,
              },
            ]}
          />
        </Card>
      )}
    </>
  );
}
