import * as l10n from '@vscode/l10n';
import { limitName, limitTitle } from '../../charts/trade-off';
import type { Limits } from '../../stats/types';
import { responseField } from '../models/response';
import { limits, setLimit } from '../state/view';
import { NumberField, Select, Slider } from '../ui/fields';

const STOPS = {
  maxVif: [1.5, 2, 2.5, 3, 4, 5, 7.5, 10, 15, 20, 50, 100, Infinity],
  maxCond: [5, 10, 20, 30, 50, 100, 225, 400, 900, 2500, 10000, Infinity],
};

function Limit({ name }: { name: keyof Limits }) {
  const label = limitTitle(name);
  const value = limits.value[name];
  return (
    <NumberField
      label={label}
      min={1}
      placeholder={l10n.t('None')}
      value={value < Infinity ? value : undefined}
      onChange={(limit) => setLimit(name, limit ?? Infinity)}
    >
      <Slider
        label={label}
        value={value}
        stops={STOPS[name]}
        text={limitName(value)}
        onChange={(limit) => setLimit(name, limit)}
      />
    </NumberField>
  );
}

export const Controls = ({ response }: { response?: string }) => (
  <div class={response ? 'controls' : 'controls unanswered'}>
    <Select label={l10n.t('Response')} {...responseField()} />
    <Limit name="maxVif" />
    <Limit name="maxCond" />
  </div>
);
