import type { Template } from '../../publishing/template.js';
import type { ColumnMapping } from '../campaign.js';
import { createUnreadableFileError, hasColumn, isEndTimeHeader, normalizeHeader } from './table.js';

const PHONE_HEADER = /\b((tele|cell)?phone|tel|mobile|cell)\b|^(contact )?number$/;
const NAME_HEADER = /^((patient|customer|client|contact|guest|full) ?)?(name)?$/;
const DATE_HEADER = /\b(date|datetime|when)\b|^(appointment|appt)$/;
const TIME_HEADER = /\b(time|start|window|slot)\b/;
const UNRELATED_TIME_HEADER = /\b(birth|born|created|booked|updated|last|zone|duration)\b/;

const filterColumns = (columns: string[], pattern: RegExp): string[] =>
  columns.filter((column) => normalizeHeader(column) && pattern.test(normalizeHeader(column)));
const keepIfUnique = (columns: string[]): string[] => (columns.length === 1 ? columns : []);

export const findPhoneColumns = (columns: string[]): string[] =>
  filterColumns(columns, PHONE_HEADER);

/** Returns the date and time columns, or an empty array if they are ambiguous. */
export function findTimeColumns(columns: string[], includeEndTime = false): string[] {
  const candidates = columns.filter(
    (column) => !UNRELATED_TIME_HEADER.test(normalizeHeader(column)),
  );
  const startColumns = candidates.filter((column) => !isEndTimeHeader(column));
  const [date] = [DATE_HEADER, /^day$/]
    .map((pattern) => filterColumns(startColumns, pattern))
    .filter(({ length }) => length);
  const time = filterColumns(startColumns, TIME_HEADER).filter((column) => !date?.includes(column));
  if ((date?.length ?? 0) > 1 || time.length > 1) return [];
  return [
    ...(date ?? []),
    ...time,
    ...(includeEndTime ? keepIfUnique(candidates.filter(isEndTimeHeader)) : []),
  ];
}

function findNameColumns(columns: string[]): string[] {
  const first = keepIfUnique(filterColumns(columns, /\b(first|given|fore) ?name$/));
  const last = keepIfUnique(filterColumns(columns, /\b(last|family|sur) ?name$/));
  return first.length > 0 && last.length > 0
    ? [...first, ...last]
    : keepIfUnique(filterColumns(columns, NAME_HEADER));
}

function inferColumns(name: string, columns: string[], template: Template): string[] {
  const { time_variables, callee_variable } = template;
  const expectedWords = normalizeHeader(name).split(' ');
  const exactMatches = columns.filter(
    (column) => normalizeHeader(column) === normalizeHeader(name),
  );
  if (time_variables.length === 1 && time_variables[0] === name) {
    const timeHeaders = findTimeColumns(columns, expectedWords.includes('window'));
    return exactMatches.every((column) => timeHeaders.includes(column)) && timeHeaders.length > 0
      ? timeHeaders
      : exactMatches;
  }
  if (exactMatches.length > 0) return exactMatches;
  if (name === callee_variable) return findNameColumns(columns);
  // Matches "Order" and "Order ref" to order_reference. "Name" alone is the callee's name.
  const isAbbreviation = (column: string): boolean =>
    !NAME_HEADER.test(normalizeHeader(column)) &&
    normalizeHeader(column)
      .split(' ')
      .every(
        (word) =>
          word.length > 2 && expectedWords.some((expectedWord) => expectedWord.startsWith(word)),
      );
  return keepIfUnique(columns.filter(isAbbreviation));
}

/** Precedence: the owner's `overrides`, the `previous` mapping, then unambiguous header matches. */
export function resolveColumnMapping(
  columns: string[],
  template: Template,
  overrides: Partial<ColumnMapping> = {},
  previous?: ColumnMapping,
): ColumnMapping {
  const fields = template.input_fields;
  const names = fields.map(({ name }) => name);
  const unknownVariable = Object.keys(overrides.variables ?? {}).find(
    (name) => !names.includes(name),
  );
  if (unknownVariable)
    throw createUnreadableFileError(
      `${unknownVariable} is not a variable of this Goal, which has ${names.join(', ')}.`,
    );
  const keepIfPresent = (headers?: string[]): string[] | undefined =>
    headers?.length && headers.every((header) => hasColumn(columns, header)) ? headers : undefined;

  const [defaultPhoneColumn] =
    keepIfPresent(previous && [previous.phone]) ?? keepIfUnique(findPhoneColumns(columns));
  const phone = overrides.phone ?? defaultPhoneColumn;
  const otherColumns = columns.filter(
    (column) => normalizeHeader(column) !== normalizeHeader(phone ?? ''),
  );
  const variables = Object.fromEntries(
    names.map((name) => {
      const last = previous?.variables[name];
      return [
        name,
        overrides.variables?.[name] ??
          keepIfPresent(last) ??
          inferColumns(name, otherColumns, template),
      ];
    }),
  );
  const missing = fields.filter(({ name, required }) => required && !variables[name]?.length);
  if (phone && missing.length === 0) return { phone, variables };

  const unmappedNames = [...(phone ? [] : ['phone']), ...missing.map(({ name }) => name)];
  throw createUnreadableFileError(
    `Say which column holds ${unmappedNames.join(' and ')}. The columns are ${columns.join(', ')}.`,
    {
      columns,
      mapping: { phone, variables },
      variables: fields.map(({ name, required }) => ({ name, required })),
    },
  );
}
