import * as l10n from '@vscode/l10n';
import { useState } from 'preact/hooks';
import { fixed4, ratio } from '../../report/format';
import type { Dependency, Product } from '../../stats/types';
import { leaveOut } from '../file/leave-out';
import type { Analysis } from '../state/analysis';
import { revealColumn } from '../state/answers';
import { Freshness } from '../ui/answered';
import { IconButton } from '../ui/button';
import { Card } from '../ui/card';
import { Note, Notice } from '../ui/notice';
import { ShowMore } from '../ui/show-more';

const FIRST_EQUATIONS = 5;
const FIRST_PRODUCTS = 2;

function strength({ kind, r2 }: Dependency) {
  if (kind === 'exact') return l10n.t('Exact');
  return kind === 'rounding' ? l10n.t('Exact to rounding') : `R² ${r2 > 0.9999 ? '> 0.9999' : fixed4(r2)}`;
}

function describeProduct({ name, of: [first, second], vif, centredVif }: Product) {
  const vifs = [ratio(vif), ratio(centredVif)];
  return first === second
    ? l10n.t('{0} is the square of {1}. Centring first would take its VIF from {2} to {3}.', name, first, ...vifs)
    : l10n.t('{0} is {1} × {2}. Centring them first would take its VIF from {3} to {4}.', name, first, second, ...vifs);
}

/** In pieces that start with their sign, so that a line breaks between terms. */
const termsOf = (equation: string) => equation.split(/(?= [+−] )/).map((term) => <span key={term}>{term}</span>);

function Equation({ dependency }: { dependency: Dependency }) {
  const [subject] = dependency.columns;
  return (
    <li>
      <button
        type="button"
        class="equation"
        title={l10n.t('Show {0} in the file', subject)}
        onClick={() => revealColumn(subject)}
      >
        {termsOf(dependency.equation)}
      </button>
      <span class="strength">
        <span class={dependency.kind === 'near' ? 'note' : 'badge severe'}>{strength(dependency)}</span>
        <IconButton
          icon="hide"
          label={l10n.t('Leave {0} out of the analysis', subject)}
          onClick={() => leaveOut(subject)}
        />
      </span>
    </li>
  );
}

export function EquationsCard({ report, diagnosis: { dependencies, products } }: Analysis) {
  const [most, setMost] = useState(FIRST_EQUATIONS);
  const curable = products.filter(({ vif, centredVif }) => centredVif < vif);
  if (dependencies.length + curable.length === 0) return null;
  return (
    <Card id="equations" title={l10n.t('Why: how the columns are related')}>
      <Freshness stale={report.stale}>
        <ul class="equations">
          {dependencies.slice(0, most).map((dependency) => (
            <Equation key={dependency.equation} dependency={dependency} />
          ))}
        </ul>
        <ShowMore shown={most} of={dependencies.length} onClick={() => setMost(most * 5)} />
        {curable.slice(0, FIRST_PRODUCTS).map((product) => (
          <Notice key={product.name} kind="info">
            {describeProduct(product)}
          </Notice>
        ))}
        <Note>
          {l10n.t(
            'A high VIF is not an order to delete. You can centre a product or square, combine columns, regularise, select a subset, or accept the wider standard errors.',
          )}
        </Note>
      </Freshness>
    </Card>
  );
}
