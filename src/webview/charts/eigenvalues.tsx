import * as l10n from '@vscode/l10n';
import { drawEigenvalues, type Spectrum } from '../../charts/eigenvalues';
import { measure } from '../../report/format';
import { DataTable } from '../ui/data-table';
import { Plot } from './plot';

function caption({ diagnosis: { eigenvalues, rank }, limit }: Spectrum) {
  if (rank < eigenvalues.length) return l10n.t('Each eigenvalue of zero is one exact dependency among the columns.');
  return limit < Infinity
    ? l10n.t('An eigenvalue below the dashed line breaks the limit.')
    : l10n.t('Each eigenvalue near zero is one near dependency among the columns.');
}

export const Eigenvalues = (spectrum: Spectrum) => (
  <Plot
    name="eigenvalues"
    label={l10n.t('Eigenvalues of the correlation matrix')}
    caption={caption(spectrum)}
    height={170}
    draw={drawEigenvalues}
    data={spectrum}
    table={() => (
      <DataTable
        label={l10n.t('Eigenvalues of the correlation matrix')}
        rows={[...spectrum.diagnosis.eigenvalues.entries()]}
        columns={[
          { title: '#', cell: ([index]) => index + 1 },
          {
            title: l10n.t('Eigenvalue'),
            value: ([index, value]) => (index < spectrum.diagnosis.rank ? value : 0),
            format: measure,
          },
        ]}
      />
    )}
  />
);
