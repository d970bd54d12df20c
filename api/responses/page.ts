/** A row beyond `limit` is dropped, and shows that a next page exists. */
export function toPageResponse<Row extends { id: string }, Item>(
  rows: Row[],
  toItem: (row: Row) => Item,
  limit = rows.length,
): { object: 'list'; data: Item[]; next_cursor: string | null } {
  const next_cursor = rows.length > limit ? (rows[limit - 1]?.id ?? null) : null;
  return { object: 'list', data: rows.slice(0, limit).map(toItem), next_cursor };
}
