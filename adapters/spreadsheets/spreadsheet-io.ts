import { stringify } from 'csv-stringify/sync';
import { createWorkerTask } from '../threads/worker-task.js';

export const readSpreadsheet = createWorkerTask('spreadsheet');

/**
 * Prevents formula injection: a cell that a spreadsheet would evaluate gets a leading apostrophe.
 */
export const writeCsv = (rows: string[][], delimiter: string): string =>
  stringify(rows, {
    delimiter,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[,;\t\r\n]/,
  });
