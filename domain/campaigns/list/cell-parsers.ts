import { DateTime } from 'luxon';
import { parsePhone } from '../../common/phone.js';
import { TimeParseError } from '../../common/time-parser.js';
import { assertNumberAllowed } from '../../publishing/run-request.js';
import type { Field, Scalar } from '../../run-specs/fields.js';
import { findNumberRestriction, type CallingPolicy } from '../../runs/calling-policy.js';
import { createUnreadableFileError } from './table.js';

/**
 * Returns the E.164 number. Spreadsheets store phone numbers as numeric, dropping a leading + or 0.
 */
export function parsePhoneCell(
  cell: string,
  { homeCountry, allowedCountries }: Pick<CallingPolicy, 'homeCountry' | 'allowedCountries'>,
): string {
  if (!cell) throw createUnreadableFileError('The phone number is missing.');
  if (/^\d[.,]\d+E\+?\d+$/i.test(cell))
    throw createUnreadableFileError(
      `The spreadsheet rounded the number to ${cell}. Format the column as text.`,
    );
  const text = cell
    .normalize('NFKC')
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/^(\+?\d{7,})[.,]0$/, '$1');
  // libphonenumber would silently select one of two numbers, and drop an extension.
  if (/[^\d +()./\p{Pd}]/u.test(text))
    throw createUnreadableFileError(`"${cell}" is not just one phone number.`);
  const international =
    /^\d+$/.test(text) || text.startsWith('00') ? [text.replace(/^(00)?/, '+')] : [];
  const candidates = [
    ...new Set(
      [text, ...international].flatMap((variant) => parsePhone(variant, homeCountry) ?? []),
    ),
  ];
  const allowed = candidates.filter(
    (phone) =>
      candidates.length > 1 &&
      findNumberRestriction(phone, allowedCountries) !== 'country_not_allowed',
  );
  if (allowed.length > 1)
    throw createUnreadableFileError(
      `"${cell}" could be ${allowed.join(' or ')}. Write it with its +.`,
    );
  const phone = allowed[0] ?? candidates[0];
  if (!phone) throw createUnreadableFileError(`"${cell}" is not a valid phone number.`);
  assertNumberAllowed(phone, allowedCountries);
  return phone;
}

const SERIAL_DATE_EPOCH = DateTime.utc(1899, 12, 30);
/** Beyond this, five digits are more likely a date such as 050427 without its leading zero. */
const MAX_YEARS_AHEAD = 2;

/**
 * Converts a spreadsheet serial date (a day count) to an ISO date. A serial in the 1904 date system
 * is four years early, and is rejected as past. A fractional day is rejected, as it may be rounded.
 */
export function normalizeTimeCell(cell: string, now: Date): string {
  const [, days, rest = ''] = /^(\d{5})\b(.*)$/.exec(cell) ?? [];
  if (!days) return cell;
  const day = SERIAL_DATE_EPOCH.plus({ days: Number(days) });
  if (/^[.,]\d| 0[.,]\d/.test(rest) || day.minus({ years: MAX_YEARS_AHEAD }).toJSDate() > now)
    throw new TimeParseError(
      `"${cell}" looks like a spreadsheet's count of days. Format the column as a date.`,
    );
  return `${day.toISODate()}${rest}`;
}

/** Digits with a thousands separator, and optional decimals after a different separator. */
const GROUPED_NUMBER = /^-?[1-9]\d{0,2}([.,\s'’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const AMBIGUOUS_SEPARATOR = /^-?[1-9]\d{0,2}[.,]\d{3}$/;

function parseNumberCell(cell: string, name: string): number {
  const separator = GROUPED_NUMBER.exec(cell)?.[1];
  const ungrouped = separator ? cell.replaceAll(separator, '') : cell;
  if (AMBIGUOUS_SEPARATOR.test(cell) || !/^-?\d{1,15}([.,]\d+)?$/.test(ungrouped))
    throw createUnreadableFileError(`${name}: write "${cell}" as a plain number, such as 1234.5.`);
  return Number(ungrouped.replace(',', '.'));
}

/** An unrecognised boolean or option is returned as a string, for the Goal's schema to reject. */
export function parseValueCell(cell: string, { name, type, options }: Field): Scalar {
  if (type === 'number' || type === 'integer') return parseNumberCell(cell, name);
  if (type === 'boolean' && /^(y|yes|true|1)$/i.test(cell)) return true;
  if (type === 'boolean' && /^(n|no|false|0)$/i.test(cell)) return false;
  return options.find((option) => option.toLowerCase() === cell.toLowerCase()) ?? cell;
}
