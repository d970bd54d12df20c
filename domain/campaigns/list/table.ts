import { AppError } from '../../common/errors.js';

export interface SheetRow {
  /** The 1-based row number that a spreadsheet displays. */
  row: number;
  cells: string[];
  hidden?: boolean;
}

export interface SheetTable {
  columns: string[];
  rows: SheetRow[];
}

export const createUnreadableFileError = (
  message: string,
  details?: Record<string, unknown>,
): AppError => new AppError('unreadable_file', message, details);

/** Allows for a title, a logo and report parameters above the header row. */
const HEADER_SEARCH_ROWS = 30;
export const PHONE_LIKE = /\d{3}\W*\d{3}|\d\d\s\d\d\s\d\d|(?:\d\d[.-]){3}\d\d/;
const NUMBER_OR_TIME = /^\W*\d[\d\W]*$|\d{3}\W*\d{3}|\d[:/.-]\d/;

const getNonEmptyCells = ({ cells }: SheetRow): string[] => cells.filter((cell) => cell.trim());

/** A cover sheet has at most one non-empty cell per row, and no phone number or time of day. */
export const isCoverSheet = (rows: SheetRow[]): boolean =>
  rows.every((row) => {
    const [firstCell = '', secondCell] = getNonEmptyCells(row);
    return !secondCell && !PHONE_LIKE.test(firstCell) && !/\d(:\d\d| ?[ap]\.?m)/i.test(firstCell);
  });

/** The header is the widest text-only row near the top. The rows above it are ignored. */
export function parseTable(sheet: SheetRow[], filename: string): SheetTable {
  const nonEmptyRows = sheet.filter((row) => getNonEmptyCells(row).length > 0);
  if (nonEmptyRows.length === 0) throw createUnreadableFileError(`${filename} is empty.`);
  const [header] = nonEmptyRows
    .slice(0, HEADER_SEARCH_ROWS)
    .filter((row) => !getNonEmptyCells(row).some((cell) => NUMBER_OR_TIME.test(cell)))
    .sort((a, b) => getNonEmptyCells(b).length - getNonEmptyCells(a).length);
  if (!header)
    throw createUnreadableFileError(
      `${filename} has no header row. Add one that names each column.`,
    );
  const rows = nonEmptyRows.filter(({ row }) => row > header.row);
  if (rows.length === 0)
    throw createUnreadableFileError(
      `${filename} has no rows under its header, which is row ${header.row}.`,
    );
  const width = header.cells.findLastIndex((cell) => cell.trim()) + 1;
  return { columns: header.cells.slice(0, width), rows };
}

/** "Patient_Name", "patientName" and "Patient name:" all normalise to "patient name". */
export const normalizeHeader = (header: string): string =>
  header
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

export const hasColumn = (columns: string[], header: string): boolean =>
  columns.some((column) => normalizeHeader(column) === normalizeHeader(header));

/** Invisible format characters in pasted text. ZWJ and ZWNJ are kept: some languages need them. */
const INVISIBLE_CHARACTERS = /(?!\p{Join_Control})\p{Cf}/gu;

export const normalizeCell = (cell = ''): string =>
  cell.normalize('NFC').replace(INVISIBLE_CHARACTERS, '').replace(/\s+/g, ' ').trim();

const END_TIME_HEADER = /\b(end|until|to)\b/;
export const isEndTimeHeader = (header: string): boolean =>
  END_TIME_HEADER.test(normalizeHeader(header));

/** Creates a function that joins a row's cells in the `headers` columns into one string. */
export function createColumnReader(
  { columns }: SheetTable,
  headers: string[],
): (row: SheetRow) => string {
  const parts = headers.map((header, headerIndex) => {
    const [index, duplicateIndex] = columns.flatMap((column, columnIndex) =>
      normalizeHeader(column) === normalizeHeader(header) ? columnIndex : [],
    );
    if (index === undefined)
      throw createUnreadableFileError(
        `There is no column "${header}". The columns are ${columns.join(', ')}.`,
      );
    if (duplicateIndex !== undefined)
      throw createUnreadableFileError(`Two columns are called "${header}". Rename one.`);
    return { index, prefix: headerIndex > 0 && isEndTimeHeader(header) ? 'to ' : '' };
  });
  return ({ cells }) =>
    normalizeCell(
      parts
        .map(({ index, prefix }) => normalizeCell(cells[index]) && prefix + cells[index])
        .join(' '),
    );
}
