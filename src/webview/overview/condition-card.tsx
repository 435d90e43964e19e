import * as l10n from '@vscode/l10n';
import { count, ratio } from '../../report/format';
import { Eigenvalues } from '../charts/eigenvalues';
import type { Analysis } from '../state/analysis';
import { limits } from '../state/view';
import { Freshness } from '../ui/answered';
import { Card } from '../ui/card';
import { Figures } from '../ui/notice';

export function ConditionCard({ report, diagnosis }: Analysis) {
  const { conditionNumber, rank, eigenvalues } = diagnosis;
  const { maxCond } = limits.value;
  return (
    <Card id="condition" title={l10n.t('Condition number')}>
      <Freshness stale={report.stale}>
        <Figures
          items={[
            {
              label: l10n.t('λmax / λmin of the correlations'),
              value: ratio(conditionNumber),
              over: conditionNumber > maxCond,
            },
            { label: l10n.t('Its square root'), value: ratio(Math.sqrt(conditionNumber)) },
            { label: l10n.t('Rank'), value: l10n.t('{0} of {1}', count(rank), count(eigenvalues.length)) },
          ]}
        />
        <Eigenvalues diagnosis={diagnosis} limit={maxCond} />
      </Freshness>
    </Card>
  );
}
