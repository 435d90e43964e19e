import * as l10n from '@vscode/l10n';
import { useState } from 'preact/hooks';
import { count, fixed2, ratio } from '../../report/format';
import type { Diagnosis } from '../../stats/types';
import { Button } from '../ui/button';
import { ColumnName } from '../ui/columns';
import { type Column, DataTable } from '../ui/data-table';
import { Note } from '../ui/notice';

const INDICES_AT_ONCE = 7;
// Belsley's rules of thumb.
const HIGH_INDEX = 30;
const HIGH_PROPORTION = 0.5;

/** Turned on its side, with the largest indices first, so that it fits at any number of columns. */
export function Belsley({ names, indices, proportions }: Diagnosis['belsley']) {
  const [wantedStart, setStart] = useState(0);
  const start = wantedStart < indices.length ? wantedStart : 0;
  const largestFirst = [...indices.keys()].sort((a, b) => indices[b] - indices[a] || 0);
  const shown = largestFirst.slice(start, start + INDICES_AT_ONCE);
  const involvement = (column: number) => {
    const place = shown.findIndex((index) => proportions[index][column] > HIGH_PROPORTION);
    return place < 0 ? shown.length : place;
  };
  const indexColumn = (index: number): Column<number> => ({
    title: String(index),
    heading: () => ratio(indices[index]),
    align: 'number',
    cell(column) {
      const share = proportions[index][column];
      const flagged = indices[index] > HIGH_INDEX && share > HIGH_PROPORTION;
      return flagged ? (
        <mark>{fixed2(share)}</mark>
      ) : (
        <span class={share < 0.1 ? 'note' : undefined}>{fixed2(share)}</span>
      );
    },
  });
  return (
    <>
      <Note>
        {l10n.t(
          "The share of each coefficient's variance that is due to each condition index, with the intercept included and the columns not centred. Two or more shares above 0.5 under an index above 30 mark a harmful dependency.",
        )}
      </Note>
      <DataTable
        label={l10n.t('Variance-decomposition proportions')}
        rows={[...names.keys()].sort((a, b) => involvement(a) - involvement(b))}
        pageSize={25}
        searchBy={(column) => names[column]}
        columns={[
          { title: l10n.t('Condition index'), cell: (column) => <ColumnName name={names[column]} /> },
          ...shown.map(indexColumn),
        ]}
      />
      {indices.length > INDICES_AT_ONCE && (
        <div class="actions">
          <Button disabled={start === 0} onClick={() => setStart(start - INDICES_AT_ONCE)}>
            {l10n.t('Larger indices')}
          </Button>
          <Button
            disabled={start + INDICES_AT_ONCE >= indices.length}
            onClick={() => setStart(start + INDICES_AT_ONCE)}
          >
            {l10n.t('Smaller indices')}
          </Button>
          <span class="note">
            {l10n.t('{0} to {1} of {2}', start + 1, start + shown.length, count(indices.length))}
          </span>
        </div>
      )}
    </>
  );
}
