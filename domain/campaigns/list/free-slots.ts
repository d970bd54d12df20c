import { inferTimeNotation, parseTimeText, TimeParseError } from '../../common/time-parser.js';
import { requireTemplate } from '../../publishing/goal-schemas.js';
import { MAX_FREE_SLOTS, type ColumnMapping, type FreeSlot } from '../campaign.js';
import { normalizeTimeCell } from './cell-parsers.js';
import { findTimeColumns } from './column-mapping.js';
import { createGroupReader, type ListContext } from './row-parser.js';
import {
  createColumnReader,
  createUnreadableFileError,
  hasColumn,
  type SheetTable,
} from './table.js';

export interface FreeSlotList {
  slots: FreeSlot[];
  /** Columns in both files, such as Provider. A row is offered only slots with equal values. */
  groupColumns: string[];
  warnings: string[];
}

export const EMPTY_FREE_SLOT_LIST: FreeSlotList = { slots: [], groupColumns: [], warnings: [] };

export function parseFreeSlots(
  table: SheetTable,
  list: SheetTable,
  mapping: ColumnMapping,
  { spec, notation: configuredNotation, now }: ListContext,
): FreeSlotList {
  const { time_variables, callee_variable } = requireTemplate(spec);
  if (time_variables.length === 0)
    throw createUnreadableFileError(
      'This Goal agrees to no time, so it has no use for free slots.',
    );
  if (table.rows.length > MAX_FREE_SLOTS)
    throw createUnreadableFileError(
      `There are more free slots than the limit of ${MAX_FREE_SLOTS}.`,
    );
  const timeHeaders = findTimeColumns(table.columns);
  if (timeHeaders.length === 0)
    throw createUnreadableFileError(
      'The free slots need one column called Date and one called Time.',
    );

  const calleeColumns = [...time_variables, callee_variable ?? ''].flatMap(
    (name) => mapping.variables[name] ?? [],
  );
  const otherColumns = table.columns.filter(
    (column) =>
      column.trim() && !hasColumn([...timeHeaders, ...calleeColumns, mapping.phone], column),
  );
  const groupColumns = otherColumns.filter((column) => hasColumn(list.columns, column));
  const unmatchedColumns = otherColumns.filter((column) => !groupColumns.includes(column));
  if (unmatchedColumns.length > 0) {
    throw createUnreadableFileError(
      `The free slots have a column that the list lacks: ${unmatchedColumns.join(', ')}. Name it as the list does, so that each row is offered only its own slots, or remove it.`,
    );
  }

  const [readTimeText, readGroup] = [
    createColumnReader(table, timeHeaders),
    createGroupReader(table, groupColumns),
  ];
  const notation = inferTimeNotation(table.rows.map(readTimeText), configuredNotation);
  const slots = new Map<string, FreeSlot>();
  const warnings = groupColumns.map((column) => `A row is offered only slots with its ${column}.`);
  for (const row of table.rows.filter(({ hidden }) => !hidden)) {
    try {
      const { date, time } = parseTimeText(
        normalizeTimeCell(readTimeText(row), now),
        now,
        spec.timezone,
        notation,
      );
      const group = readGroup(row);
      slots.set(`${date} ${time} ${group}`, { date, time, group });
    } catch (error) {
      if (!(error instanceof TimeParseError)) throw error;
      warnings.push(`Row ${row.row} of the free slots is left out: ${error.message}`);
    }
  }
  return { slots: [...slots.values()], groupColumns, warnings };
}
