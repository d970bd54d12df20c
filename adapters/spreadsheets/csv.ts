import { CsvError, parse, type Options } from 'csv-parse/sync';
import { createUnreadableFileError, type SheetRow } from '../../domain/campaigns/list/table.js';

const LENIENT_OPTIONS: Options = {
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};

/** In tie-break order. The comma is last because it also occurs in prose and in numbers. */
const DELIMITERS = ['\t', ';', '|', ','];

/** Selects the delimiter that splits the first 50 rows into the most columns, most consistently. */
function detectDelimiter(text: string): string {
  const scoreDelimiter = (delimiter: string): number => {
    const options = { ...LENIENT_OPTIONS, delimiter, to: 50, skip_records_with_error: true };
    const widths = parse(text.slice(0, 50_000), options).map(({ length }) => length - 1);
    return Math.max(
      0,
      ...widths.map(
        (width) => width * widths.filter((otherWidth) => otherWidth === width).length ** 2,
      ),
    );
  };
  const scores = DELIMITERS.map(scoreDelimiter);
  const bestScore = Math.max(...scores);
  return DELIMITERS.find((_, index) => bestScore > 0 && scores[index] === bestScore) ?? ',';
}

/** Stops after `maxRows` rows, counting blank rows. */
export function parseCsv(
  fileText: string,
  displayName: string,
  maxRows?: number,
): { rows: SheetRow[]; delimiter: string } {
  // Excel's `sep=` line declares the delimiter, and is not a data row.
  const text = fileText.replace(/^"?sep=."?(\r\n?|\n)/i, '');
  const delimiter = detectDelimiter(text);
  // csv-parse creates and discards an Error for each row whose column count differs from the first
  // row's. Capturing those stack traces is slow.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const records = parse(text, { ...LENIENT_OPTIONS, delimiter, to: maxRows });
    return { rows: records.map((cells, index) => ({ row: index + 1, cells })), delimiter };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw createUnreadableFileError(
      `${displayName} has a stray quotation mark in row ${Number(error.records) + 1}.`,
    );
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
