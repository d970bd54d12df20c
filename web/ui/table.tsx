import type { ReactNode } from 'react';
import type { PagedList } from '../lib/api.js';
import { Button } from './primitives.js';
import { QueryBoundary } from './states.js';

export interface Column<Row> {
  name: string;
  renderCell(row: Row): ReactNode;
  /**
   * `wide-only` columns are hidden in narrow layouts. `actions` columns have a visually hidden
   * header.
   */
  kind?: 'main' | 'wide-only' | 'actions';
}

interface TableProps<Row> {
  columns: Column<Row>[];
  getRowKey(this: void, row: Row): string | number;
}

export function Table<Row>({
  rows,
  columns,
  getRowKey,
}: TableProps<Row> & { rows: Row[] }): ReactNode {
  return (
    <table className="table">
      <thead>
        <tr>
          {columns.map(({ name, kind }) => (
            <th key={name} className={kind}>
              <span className={kind === 'actions' ? 'visually-hidden' : undefined}>{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={getRowKey(row)}>
            {columns.map((column) => (
              <td key={column.name} className={column.kind}>
                {column.renderCell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PagedTable<Row>({
  list,
  emptyState,
  ...tableProps
}: TableProps<Row> & { list: PagedList<Row>; emptyState: ReactNode }): ReactNode {
  return (
    <QueryBoundary query={list}>
      {(rows) => (
        <>
          {rows.length > 0 ? <Table rows={rows} {...tableProps} /> : emptyState}
          {list.hasNextPage && (
            <div className="load-more">
              <Button
                variant="ghost"
                isLoading={list.isFetchingNextPage}
                onClick={() => list.fetchNextPage()}
              >
                Show more
              </Button>
            </div>
          )}
        </>
      )}
    </QueryBoundary>
  );
}

export const getRowId = ({ id }: { id: string }): string => id;
