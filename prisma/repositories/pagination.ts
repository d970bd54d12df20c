export interface PageQuery {
  limit: number;
  /** The id of the last row of the previous page. */
  after?: string;
}

/** Query arguments for one page, newest first. One extra row shows whether a next page exists. */
export function buildPageQuery<Where extends object>(
  where: Where,
  { limit, after }: PageQuery,
): { where: Where & { id?: { lt: string } }; orderBy: { id: 'desc' }; take: number } {
  return {
    where: { ...where, ...(after && { id: { lt: after } }) },
    orderBy: { id: 'desc' },
    take: limit + 1,
  };
}
