import { computeDigest } from '../../common/digest.js';
import { AppError } from '../../common/errors.js';
import { formatSpokenSlot } from '../../common/time-format.js';
import {
  inferTimeNotation,
  parseTimeText,
  TimeParseError,
  type TimeNotation,
} from '../../common/time-parser.js';
import { requireTemplate } from '../../publishing/goal-schemas.js';
import { buildCallTerms } from '../../publishing/run-request.js';
import type { Field, FieldValues, Scalar } from '../../run-specs/fields.js';
import type { CallTerms, RunSpec } from '../../run-specs/run-spec.js';
import type { CallingPolicy } from '../../runs/calling-policy.js';
import { computeCallDigest } from '../campaign-grant.js';
import type { ColumnMapping, PreviewRow } from '../campaign.js';
import { normalizeTimeCell, parsePhoneCell, parseValueCell } from './cell-parsers.js';
import {
  createColumnReader,
  createUnreadableFileError,
  normalizeHeader,
  PHONE_LIKE,
  type SheetRow,
  type SheetTable,
} from './table.js';

export interface ListContext {
  goalId: string;
  spec: RunSpec;
  policy: CallingPolicy;
  notation: TimeNotation;
  now: Date;
}

export function createGroupReader(table: SheetTable, headers: string[]): (row: SheetRow) => string {
  const readers = headers.map((header) => createColumnReader(table, [header]));
  return (row) => readers.map((readCell) => readCell(row).toLowerCase()).join(' / ');
}

/** Lists repeat a few time values over many rows, and these dominate the cost of parsing a row. */
function memoizeByJson<Input, Output>(
  computeOutput: (input: Input) => Output,
): (input: Input) => Output {
  const cache = new Map<string, Output>();
  return (input) => {
    const key = JSON.stringify(input);
    const output = cache.get(key) ?? computeOutput(input);
    cache.set(key, output);
    return output;
  };
}

/** Replaces the time variables with the parsed time: "03/04 9:30" is ambiguous to the agent. */
function formatTimeVariables(
  terms: CallTerms,
  spec: RunSpec,
  formatSlot: typeof formatSpokenSlot,
): CallTerms {
  const [start] = terms.acceptable;
  const [first, ...rest] = requireTemplate(spec).time_variables;
  if (!start || !first) return terms;
  const formattedTime = formatSlot({
    appointment_date: start.date,
    appointment_time: start.earliest,
    appointment_end_time: terms.window_end,
  });
  const blanks = Object.fromEntries(rest.map((name) => [name, '']));
  return { ...terms, variables: { ...terms.variables, ...blanks, [first]: formattedTime } };
}

function computeDeduplicationKey(goalId: string, phone: string, terms: CallTerms): string {
  const { callee_name, acceptable, variables } = terms;
  // An appointment's key ignores the other variables, and the word order of the callee's name.
  const identity =
    callee_name && acceptable.length > 0
      ? [normalizeHeader(callee_name.toLowerCase()).split(' ').sort()]
      : Object.entries(variables).sort();
  return computeDigest([goalId, phone, acceptable, JSON.stringify(identity).toLowerCase()]);
}

/** Skips unit, separator and total rows, which have no name and no phone number. */
export function selectDataRows(table: SheetTable, { phone, variables }: ColumnMapping): SheetRow[] {
  const readPhoneText = createColumnReader(table, [phone]);
  const readVariableText = createColumnReader(table, Object.values(variables).flat());
  const isBlankOrTotal = (text: string): boolean =>
    /^(((grand|sub) ?)?totals?)?$/.test(normalizeHeader(text));
  return table.rows.filter(
    (row) =>
      row.cells.some((cell) => PHONE_LIKE.test(cell)) ||
      !isBlankOrTotal(readPhoneText(row)) ||
      !isBlankOrTotal(readVariableText(row)),
  );
}

/** Creates a parser for single rows. An uncallable row gets status `invalid` and a `note`. */
export function createRowParser(
  table: SheetTable,
  mapping: ColumnMapping,
  groupColumns: string[],
  { goalId, spec, policy, notation: configuredNotation, now }: ListContext,
): (row: SheetRow) => PreviewRow {
  const { input_fields, time_variables } = requireTemplate(spec);
  const readPhoneText = createColumnReader(table, [mapping.phone]);
  const readGroup = createGroupReader(table, groupColumns);
  const fields = input_fields.map((field) => ({
    field,
    readCell: createColumnReader(table, mapping.variables[field.name] ?? []),
  }));
  const timeFields = fields.filter(
    ({ field }) => time_variables.includes(field.name) || field.type === 'datetime',
  );
  const notation = inferTimeNotation(
    table.rows.map((row) => timeFields.map(({ readCell }) => readCell(row)).join(' ')),
    configuredNotation,
  );
  const parseTime = memoizeByJson((text: string) =>
    parseTimeText(text, now, spec.timezone, notation),
  );
  const formatSlot = memoizeByJson(formatSpokenSlot);

  function parseValue(cellText: string, field: Field): Scalar {
    const cell = timeFields.some((time) => time.field === field)
      ? normalizeTimeCell(cellText, now)
      : cellText;
    if (field.type !== 'datetime') return parseValueCell(cell, field);
    const { date, time } = parseTime(cell);
    return `${date}T${time}`;
  }

  function parseVariables(row: SheetRow): FieldValues {
    const variables: FieldValues = {};
    for (const { field, readCell } of fields) {
      const cell = readCell(row);
      if (cell) variables[field.name] = parseValue(cell, field);
      else if (field.required) throw createUnreadableFileError(`${field.name} is missing.`);
    }
    return variables;
  }

  return (sheetRow) => {
    const { row, hidden } = sheetRow;
    const cells = table.columns.map((_, index) => sheetRow.cells[index] ?? '');
    try {
      if (hidden)
        throw createUnreadableFileError('The row is hidden or filtered out in the sheet.');
      if (sheetRow.cells.slice(cells.length).some((cell) => cell.trim()))
        throw createUnreadableFileError(
          'The row has more cells than the header, so its columns may have shifted.',
        );
      const phone = parsePhoneCell(readPhoneText(sheetRow), policy);
      const terms = formatTimeVariables(
        buildCallTerms(spec, parseVariables(sheetRow), now, parseTime),
        spec,
        formatSlot,
      );
      const call = { row, phone, terms, group: readGroup(sheetRow) };
      const [key, digest] = [
        computeDeduplicationKey(goalId, phone, terms),
        computeCallDigest(call),
      ];
      return { ...call, cells, status: 'waiting', key, digest };
    } catch (error) {
      if (!(error instanceof AppError || error instanceof TimeParseError)) throw error;
      return { row, cells, status: 'invalid', note: error.message };
    }
  };
}

const MAX_LINKED_ROWS = 5;

/** Marks suppressed, duplicate and already called rows, and links rows that share a number. */
export function markExcludedRows(
  rows: PreviewRow[],
  suppressed: Set<string>,
  campaignIdByKey: Map<string, string>,
): PreviewRow[] {
  const firstRowByKey = new Map<string, number>();
  const rowsByPhone = new Map<string, number[]>();
  const markedRows = rows.map((row): PreviewRow => {
    const { phone, key } = row;
    if (!phone || !key) return row;
    if (suppressed.has(phone))
      return { ...row, status: 'suppressed', note: 'The number is on your do-not-call list.' };
    const [originalRow, earlierCampaignId] = [firstRowByKey.get(key), campaignIdByKey.get(key)];
    if (originalRow)
      return { ...row, status: 'duplicate', note: `The same call as row ${originalRow}.` };
    firstRowByKey.set(key, row.row);
    if (earlierCampaignId)
      return {
        ...row,
        status: 'already_called',
        note: `Campaign ${earlierCampaignId} has this call.`,
      };
    const linkedRows = rowsByPhone.get(phone) ?? [];
    if (linkedRows.length <= MAX_LINKED_ROWS) rowsByPhone.set(phone, [...linkedRows, row.row]);
    return row;
  });
  return markedRows.map((row) => {
    const otherRows = rowsByPhone.get(row.phone ?? '')?.filter((other) => other !== row.row);
    return row.status === 'waiting' && otherRows?.length ? { ...row, sharesWith: otherRows } : row;
  });
}
