import type { Cell, CellValue, Worksheet } from 'exceljs';
import { DateTime } from 'luxon';
import { MAX_LIST_FILE_BYTES, MAX_LIST_ROWS } from '../../domain/campaigns/campaign.js';
import {
  createUnreadableFileError,
  isCoverSheet,
  parseTable,
  type SheetRow,
  type SheetTable,
} from '../../domain/campaigns/list/table.js';
import { AppError } from '../../domain/common/errors.js';
import { checkZipSize } from '../documents/zip-size-limit.js';
import { parseCsv } from './csv.js';

export interface ParsedSheet extends SheetTable {
  delimiter: string;
  warnings: string[];
}

type Grid = Omit<ParsedSheet, 'columns'>;

const MAX_INFLATED_BYTES = 30_000_000;
const MAX_COLUMNS = 100;
/** The raw row limit is `maxRows` times this, to allow for title rows and blank rows. */
const RAW_ROW_LIMIT_FACTOR = 3;

const createSizeLimitError = (filename: string, limit: string): AppError =>
  new AppError('payload_too_large', `${filename} is over the limit of ${limit}. Split it.`);

function parseCsvGrid(bytes: Uint8Array, filename: string, maxRows: number): Grid {
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text)) {
    throw createUnreadableFileError(
      `${filename} is neither UTF-8 text nor xlsx. Save it as "CSV UTF-8" or as xlsx.`,
    );
  }
  const grid = parseCsv(text, filename, RAW_ROW_LIMIT_FACTOR * maxRows + 1);
  if (grid.rows.length > RAW_ROW_LIMIT_FACTOR * maxRows)
    throw createSizeLimitError(filename, `${maxRows} rows`);
  return { ...grid, warnings: [] };
}

/**
 * A date cell stores local time as if it were UTC. A time-only cell has the spreadsheet's epoch as
 * its date.
 */
function formatDateCell(date: Date): string {
  const dateTime = DateTime.fromMillis(Math.round(date.getTime() / 60_000) * 60_000, {
    zone: 'utc',
  });
  if (dateTime.year < 1905) return dateTime.toFormat('HH:mm');
  return dateTime.toFormat(dateTime.hour || dateTime.minute ? 'yyyy-MM-dd HH:mm' : 'yyyy-MM-dd');
}

function formatCellValue(value: CellValue, format: Cell['numFmt'] | undefined): string {
  if (value === null || value === undefined) return '';
  if (value instanceof Date) return formatDateCell(value);
  // A number format such as `00000` preserves leading zeros.
  if (typeof value === 'number' && /^0+$/.test(format ?? ''))
    return String(value).padStart(format?.length ?? 0, '0');
  if (typeof value !== 'object') return String(value).replace(/[\0\p{Surrogate}]/gu, '');
  if ('richText' in value)
    return formatCellValue(value.richText.map(({ text }) => text).join(''), format);
  if ('error' in value) return '';
  return formatCellValue('hyperlink' in value ? value.text : value.result, format);
}

function extractRows(sheet: Worksheet, filename: string, maxRows: number): SheetRow[] {
  const rows: SheetRow[] = [];
  sheet.eachRow((row, rowNumber) => {
    if (rows.length === RAW_ROW_LIMIT_FACTOR * maxRows)
      throw createSizeLimitError(filename, `${maxRows} rows`);
    const cells: string[] = [];
    row.eachCell(({ value, numFmt }, column) => {
      if (column > MAX_COLUMNS) throw createSizeLimitError(filename, `${MAX_COLUMNS} columns`);
      cells[column - 1] = formatCellValue(value, numFmt);
    });
    rows.push({
      row: rowNumber,
      cells: Array.from(cells, (cell = '') => cell),
      hidden: row.hidden,
    });
  });
  return rows;
}

async function parseXlsxGrid(bytes: Uint8Array, filename: string, maxRows: number): Promise<Grid> {
  await checkZipSize(bytes, MAX_INFLATED_BYTES);
  const { default: excel } = await import('exceljs');
  const workbook = new excel.Workbook();
  // ExcelJS expands these ranges cell by cell, and one range can span the whole sheet.
  const ignoreNodes = ['dataValidations', 'mergeCells', 'conditionalFormatting', 'cols'];
  Object.defineProperty(workbook.definedNames, 'model', { set: () => undefined });
  await workbook.xlsx.load(new Uint8Array(bytes).buffer, { ignoreNodes }).catch(() => undefined);
  const sheets = workbook.worksheets.filter(
    ({ state, rowCount }) => state === 'visible' && rowCount > 0,
  );
  const readRows = (sheet: Worksheet): SheetRow[] => extractRows(sheet, filename, maxRows);
  const sheet =
    sheets.slice(0, -1).find((candidate) => !isCoverSheet(readRows(candidate))) ?? sheets.at(-1);
  if (!sheet)
    throw createUnreadableFileError(
      `${filename} has no sheet that can be read. Save it as xlsx or CSV.`,
    );
  const warnings =
    sheets.length > 1 ? [`Only the sheet "${sheet.name}" of ${filename} is read.`] : [];
  return { rows: readRows(sheet), delimiter: ',', warnings };
}

/** Returns all rows, without detecting a header row. */
export async function parseGrid(
  bytes: Uint8Array,
  filename: string,
  maxRows: number,
): Promise<Grid> {
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
  return (isZip ? parseXlsxGrid : parseCsvGrid)(bytes, filename, maxRows);
}

export async function parseSheet(bytes: Uint8Array, filename: string): Promise<ParsedSheet> {
  if (bytes.length > MAX_LIST_FILE_BYTES)
    throw createSizeLimitError(filename, `${MAX_LIST_FILE_BYTES / 1e6} MB`);
  const grid = await parseGrid(bytes, filename, MAX_LIST_ROWS);
  const table = parseTable(grid.rows, filename);
  if (table.rows.length > MAX_LIST_ROWS)
    throw createSizeLimitError(filename, `${MAX_LIST_ROWS} rows`);
  if (table.columns.length > MAX_COLUMNS)
    throw createSizeLimitError(filename, `${MAX_COLUMNS} columns`);
  return { ...grid, ...table };
}
