import type { Verdict } from '../../report/questions';
import { Freshness } from '../ui/answered';
import { Icon } from '../ui/icon';

const ICONS = { fine: 'pass', collinear: 'warning', dependent: 'error' } as const;

export const VerdictBanner = ({ verdict, stale }: { verdict: Verdict; stale: boolean }) => (
  <Freshness stale={stale}>
    <div class={`verdict ${verdict.level}`} id="verdict">
      <Icon name={ICONS[verdict.level]} />
      <div>
        <p class="sentence" aria-live="polite">
          {verdict.sentence}
        </p>
        <p class="note">{verdict.nextStep}</p>
      </div>
    </div>
  </Freshness>
);
