/** Truncates `text` without leaving a lone surrogate, which PostgreSQL rejects. */
export const truncateText = (text: string, length: number): string =>
  text.slice(0, length).replace(/\p{Surrogate}$/u, '');
