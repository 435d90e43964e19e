import * as l10n from '@vscode/l10n';
import { ratio } from '../../report/format';
import type { Product } from '../../stats/types';
import type { Analysis } from '../state/analysis';
import { Freshness } from '../ui/answered';
import { Card } from '../ui/card';
import { DataTable, nameColumn } from '../ui/data-table';
import { Note, Sentences } from '../ui/notice';
import { Belsley } from './belsley';
import { VifTable } from './vif-table';

const Products = ({ products }: { products: Product[] }) => (
  <Card id="products" title={l10n.t('Products and squares')}>
    <Note>
      {l10n.t(
        'Centring the columns before multiplying them usually lowers the VIF. While they stay in the model, the fit is the same.',
      )}
    </Note>
    <DataTable
      label={l10n.t('Products and squares')}
      rows={products}
      pageSize={25}
      columns={[
        nameColumn(),
        {
          title: l10n.t('Made from'),
          cell: ({ of: [first, second] }) => (first === second ? `${first}²` : `${first} × ${second}`),
        },
        { title: 'VIF', value: (product) => product.vif, format: ratio },
        { title: l10n.t('VIF if centred'), value: (product) => product.centredVif, format: ratio },
      ]}
    />
  </Card>
);

export const DetailsTab = ({ report, diagnosis: { terms, products, belsley }, options }: Analysis) => (
  <Freshness stale={report.stale}>
    <Card id="vif-table" title={l10n.t('Variance inflation (VIF)')}>
      <Sentences
        of={[
          l10n.t(
            '√VIF is how many times larger the standard error is than with uncorrelated columns. Tolerance is 1/VIF.',
          ),
          terms.some((term) => term.df > 1) &&
            l10n.t('For a factor, the VIF shown is GVIF^(1/df), to which the limit applies.'),
        ]}
      />
      <VifTable terms={terms} limit={options.maxVif} />
    </Card>
    {products.length > 0 && <Products products={products} />}
    <Card id="belsley" title={l10n.t("Belsley's condition indices")}>
      {belsley.indices.length > 0 ? (
        <Belsley {...belsley} />
      ) : (
        <Note>{l10n.t('These need more rows than columns, and at most 500 columns.')}</Note>
      )}
    </Card>
  </Freshness>
);
