import * as l10n from '@vscode/l10n';
import { brief, duration, fixed4, roundedUp, rSquaredBound } from '../../report/format';
import { joinSentences } from '../../report/wording';
import type { Selection } from '../../search/types';
import { type Analysis, restartSearches, stopSearches } from '../state/analysis';
import type { Result } from '../state/answers';
import { setView } from '../state/view';
import { ProgressBar, Running } from '../ui/answered';
import { Button } from '../ui/button';

const LONGER = 5;
/** The rival search gets a Stop of its own once it has run this long, if the first has ended. */
const NOTICED_SECONDS = 1;

function describeGap({ r2, r2Bound }: Selection) {
  const bound = rSquaredBound(r2Bound);
  if (r2 === null || r2Bound === null || !bound) return l10n.t('A better subset may exist.');
  const gap = fixed4(roundedUp(Math.max(0, r2Bound - r2), 4));
  return l10n.t('Proved so far: no subset has an R² above {0}, a gap of {1}.', bound, gap);
}

/** While the search runs, and after it has ended short of a proof. */
export function SearchProgress({ best, candidates, options: { timeLimit } }: Analysis) {
  const found = best.stale ? undefined : best.value;
  if (best.pending) {
    return (
      <div class="running">
        <p>
          {found
            ? joinSentences(l10n.t('Searching for {0}.', duration(found.seconds)), describeGap(found))
            : l10n.t('Searching…')}
        </p>
        <Button icon="stop" onClick={() => stopSearches(candidates)}>
          {l10n.t('Stop')}
        </Button>
        <ProgressBar
          label={l10n.t('Time used by the search')}
          fraction={Math.min(1, (found?.seconds ?? 0) / timeLimit)}
        />
      </div>
    );
  }
  const isShort = found ? found.status === 'time-limit' : best.stopped;
  const rival = candidates.find(({ id }) => id === 'rival')?.result as Result<'select'> | undefined;
  const isSlow = rival?.pending && !rival.stale && (rival.value?.seconds ?? 0) > NOTICED_SECONDS;
  if (rival && (isSlow || (rival.stopped && !isShort))) return <Running result={rival} label={l10n.t('Searching…')} />;
  if (!isShort) return null;
  return (
    <div class="running">
      <p>
        {found
          ? joinSentences(l10n.t('This is the best found in {0}.', duration(found.seconds)), describeGap(found))
          : l10n.t('Stopped before there was a result.')}
      </p>
      {best.stopped ? (
        <Button icon="refresh" onClick={() => restartSearches(candidates)}>
          {l10n.t('Run again')}
        </Button>
      ) : (
        <Button onClick={() => setView({ timeLimit: timeLimit * LONGER })}>
          {l10n.t('Search for {0} s', brief(timeLimit * LONGER))}
        </Button>
      )}
    </div>
  );
}
