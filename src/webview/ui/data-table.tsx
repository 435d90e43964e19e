import * as l10n from '@vscode/l10n';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { ColumnName } from './columns';
import { Icon } from './icon';
import { ShowMore } from './show-more';

type Figure = number | null | undefined;

interface AnyColumn<Row> {
  title: string;
  /** Shown in place of the title, given the rows that the search box finds. */
  heading?(found: Row[]): ComponentChildren;
  cell(row: Row): ComponentChildren;
  /** Makes the column sortable, largest first. */
  sortBy?(row: Row): Figure;
  align?: 'number' | 'mark' | 'prose' | 'badges';
}

interface NumberColumn<Row> extends Pick<AnyColumn<Row>, 'title' | 'sortBy'> {
  value(row: Row): Figure;
  format(value: Figure): string;
}

export type Column<Row> = AnyColumn<Row> | NumberColumn<Row>;

const spelledOut = <Row,>(column: Column<Row>): AnyColumn<Row> =>
  'cell' in column
    ? column
    : { align: 'number', sortBy: column.value, cell: (row) => column.format(column.value(row)), ...column };

export const nameColumn = (): Column<{ name: string }> => ({
  title: l10n.t('Column'),
  cell: ({ name }) => <ColumnName name={name} />,
});

interface DataTableProps<Row> {
  label: string;
  rows: Row[];
  /** The first holds the row's heading. Those that are false are left out. */
  columns: (Column<NoInfer<Row>> | false | undefined)[];
  /** Gives a long table a search box. */
  searchBy?(row: Row): string;
  rowClass?(row: Row): string | undefined;
  pageSize?: number;
  /** For a few rows whose order means something. */
  unsorted?: boolean;
}

const SEARCHABLE_FROM = 20;

function sorted<Row>(rows: Row[], sortBy: Column<Row>['sortBy'], direction: number) {
  if (!sortBy) return rows;
  return rows.toSorted((first, second) => {
    const [a, b] = [sortBy(first) ?? null, sortBy(second) ?? null];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return a === b ? 0 : direction * (a - b);
  });
}

/** Draws a page of rows at a time, so that it stays quick at any width of file. */
export function DataTable<Row>({
  label,
  rows,
  searchBy,
  rowClass,
  pageSize = 50,
  unsorted,
  ...props
}: DataTableProps<Row>) {
  const [pages, setPages] = useState(1);
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<{ title: string; direction: number }>();
  const columns = props.columns.filter((column) => !!column).map(spelledOut);
  const searchable = searchBy && rows.length >= SEARCHABLE_FROM;
  const found = searchable ? rows.filter((row) => searchBy(row).toLowerCase().includes(search.toLowerCase())) : rows;
  const sortBy = columns.find(({ title }) => title === order?.title)?.sortBy;
  const shown = sorted(found, sortBy, order?.direction ?? 0).slice(0, pages * pageSize);

  function headerCell({ title, heading, sortBy, align }: AnyColumn<Row>) {
    const direction = order?.title === title ? order.direction : 0;
    const next = direction > 0 ? undefined : { title, direction: direction ? 1 : -1 };
    return (
      <th scope="col" class={align} aria-sort={direction ? (direction > 0 ? 'ascending' : 'descending') : undefined}>
        {sortBy && !unsorted ? (
          <button type="button" onClick={() => setOrder(next)}>
            {direction !== 0 && <Icon name={direction > 0 ? 'ascending' : 'descending'} />}
            {title}
          </button>
        ) : (
          (heading?.(found) ?? title)
        )}
      </th>
    );
  }

  return (
    <div class="data-table">
      {searchable && (
        <input
          type="search"
          aria-label={l10n.t('Find a column')}
          placeholder={l10n.t('Find a column')}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <Scroller>
        <table aria-label={label}>
          <thead>
            <tr>{columns.map(headerCell)}</tr>
          </thead>
          <tbody>
            {shown.map((row, index) => (
              <tr key={index} class={rowClass?.(row)}>
                <th scope="row">{columns[0].cell(row)}</th>
                {columns.slice(1).map(({ cell, align }, place) => (
                  <td key={place} class={align}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <ShowMore shown={shown.length} of={found.length} onClick={() => setPages(pages * 4)} />
    </div>
  );
}

const Scroller = ({ children }: { children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls sideways must be reachable from the keyboard
  <div class="scroller" tabIndex={0}>
    {children}
  </div>
);
