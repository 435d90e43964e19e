import * as l10n from '@vscode/l10n';
import { count } from '../../report/format';
import { Button } from './button';

export const ShowMore = ({ shown, of, onClick }: { shown: number; of: number; onClick(): void }) =>
  shown < of ? (
    <Button kind="link" onClick={onClick}>
      {l10n.t('Show more ({0} of {1} shown)', count(shown), count(of))}
    </Button>
  ) : null;
