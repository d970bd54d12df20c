import { findPhoneColumns } from './column-mapping.js';
import { normalizeCell, PHONE_LIKE, type SheetRow } from './table.js';

/** A cell that contains only a number of 9 to 15 digits, which is too long for a date. */
const PHONE_ONLY_CELL = /^[+(]*(?:\d[ ().-]{0,2}){9,15}$/;

/**
 * Extracts the entries of a do-not-call file. With a header row, these are the phone columns and
 * any other cell that matches `PHONE_ONLY_CELL`, because a missed number would remain callable.
 * Without one, they are all cells that contain a digit.
 */
export function extractDoNotCallNumbers(rows: SheetRow[]): string[] {
  const firstNumberIndex = rows.findIndex(({ cells }) =>
    cells.some((cell) => PHONE_LIKE.test(cell)),
  );
  // A title row can also mention "phone", so the header is the last match above the numbers.
  const header = rows
    .slice(0, Math.max(0, firstNumberIndex))
    .findLast(({ cells }) => findPhoneColumns(cells).length > 0);
  const phoneHeaders = findPhoneColumns(header?.cells ?? []);
  const isEntry = (cell: string, columnIndex: number): boolean =>
    !header ||
    header.cells.length === 1 ||
    phoneHeaders.includes(header.cells[columnIndex] ?? '') ||
    PHONE_ONLY_CELL.test(normalizeCell(cell));
  return rows
    .filter(({ row }) => row > (header?.row ?? 0))
    .flatMap(({ cells }) => cells.filter(isEntry))
    .flatMap((cell) => cell.split(/[\r\n,;]/))
    .map((part) => normalizeCell(part))
    .filter((part) => /\p{N}/u.test(part));
}
