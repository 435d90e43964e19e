import * as l10n from '@vscode/l10n';
import { ratio } from '../../report/format';
import { Icon } from './icon';

/** The meter is on a log scale, with the limit at its middle. */
export function Vif({ value, limit, meter }: { value?: number; limit: number; meter?: boolean }) {
  const over = value !== undefined && value > limit;
  const middle = limit > 1 && limit < Infinity ? limit : 10;
  return (
    <span class={value === Infinity ? 'vif infinite' : over ? 'vif over' : 'vif'}>
      {over && <Icon name="warning" label={l10n.t('Over the limit')} />}
      <span class="value">{ratio(value)}</span>
      {meter && (
        <span class="meter">
          {value !== undefined && (
            <span style={{ width: `${Math.min(200, (100 * Math.log(value)) / Math.log(middle))}%` }} />
          )}
        </span>
      )}
    </span>
  );
}
