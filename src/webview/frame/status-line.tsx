import * as l10n from '@vscode/l10n';
import { count } from '../../report/format';
import type { Result } from '../state/answers';
import { changing, context, reading } from '../state/host';
import { goTo } from '../state/view';
import { ProgressBar } from '../ui/answered';
import { Button } from '../ui/button';

function activity(report: Result<'report'>) {
  if (context.value.unavailable) return '';
  if (report.pending && reading.value < 1) return l10n.t('Reading the file: {0}%', Math.floor(reading.value * 100));
  if (report.value && (report.pending || changing.value)) return l10n.t('Out of date. Updating…');
  return report.pending ? l10n.t('Reading the file…') : '';
}

/** Stays at the top: which file, how much of it counts, and whether the page is up to date. */
export function StatusLine({ report }: { report: Result<'report'> }) {
  const table = context.value.unavailable ? undefined : report.value?.table;
  const setAside = table?.columns.filter(({ kind }) => kind === 'ignored').length ?? 0;
  const status = activity(report);
  const slow = report.pending && reading.value < 1;
  return (
    <header class="status-line">
      <h1 title={context.value.fileName}>{context.value.fileName}</h1>
      {table && (
        <Button
          kind="link"
          icon={table.rowsUsed < table.rowsRead ? 'info' : undefined}
          onClick={() => goTo('file', 'rows')}
        >
          {l10n.t('{0} of {1} rows used', count(table.rowsUsed), count(table.rowsRead))}
        </Button>
      )}
      {setAside > 0 && (
        <Button kind="link" onClick={() => goTo('file', 'columns')}>
          {setAside === 1 ? l10n.t('1 column not used') : l10n.t('{0} columns not used', count(setAside))}
        </Button>
      )}
      {/* A screen reader has the progress bar, and need not hear every per cent. */}
      <div class="activity" role="status" aria-live={slow ? 'off' : 'polite'}>
        {status && <span class="doing">{status}</span>}
      </div>
      {status && <ProgressBar label={status} fraction={slow ? reading.value : undefined} />}
    </header>
  );
}
