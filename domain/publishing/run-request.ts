import { DateTime } from 'luxon';
import { addMilliseconds, getEarliestDate, getLatestStart } from '../common/date-time.js';
import { AppError } from '../common/errors.js';
import { formatSpokenSlot } from '../common/time-format.js';
import { parseTimeText, TimeParseError, type ParsedTime } from '../common/time-parser.js';
import { resolveAction } from '../run-specs/agreement.js';
import type { FieldValues } from '../run-specs/fields.js';
import type { CallTerms, RunSpec } from '../run-specs/run-spec.js';
import { findNumberRestriction } from '../runs/calling-policy.js';
import { describeCallEnd } from '../runs/run.js';
import { getGoalSchemas, getSchemaValidator, requireTemplate } from './goal-schemas.js';

const MAX_VARIABLES_LENGTH = 16_000;

const createVariablesError = (message: string): AppError =>
  new AppError('variables_invalid', message);

export function assertNumberAllowed(phone: string, allowedCountries: string[]): void {
  const detail = findNumberRestriction(phone, allowedCountries);
  if (!detail) return;
  const errorCodes = {
    invalid_number: 'invalid_phone',
    restricted_number: 'policy_violation',
    country_not_allowed: 'unsupported_region',
  } as const;
  throw new AppError(
    errorCodes[detail],
    `This number cannot be called: ${describeCallEnd({ outcome: 'not_allowed', detail })}.`,
  );
}

function validateVariables(spec: RunSpec, inputVariables: FieldValues): FieldValues {
  if (JSON.stringify(inputVariables).length > MAX_VARIABLES_LENGTH) {
    throw createVariablesError(
      `The variables are longer than the limit of ${MAX_VARIABLES_LENGTH} characters.`,
    );
  }
  const variables = { ...inputVariables };
  const validate = getSchemaValidator(getGoalSchemas(spec).input_schema);
  if (validate(variables)) return variables;
  const validationErrors = (validate.errors ?? [])
    .slice(0, 5)
    .map(({ instancePath, message, params }) => {
      const unknownProperty: unknown = params.additionalProperty;
      return typeof unknownProperty === 'string'
        ? `${unknownProperty} is not a variable of this Goal`
        : `${instancePath.slice(1) || 'variables'} ${message}`;
    });
  throw createVariablesError(`${validationErrors.join('; ')}.`);
}

/** Validates one Run's variables and builds its terms. Code parses the time, never a model. */
export function buildCallTerms(
  spec: RunSpec,
  inputVariables: FieldValues,
  now: Date,
  parseTime = (timeText: string): ParsedTime => parseTimeText(timeText, now, spec.timezone),
): CallTerms {
  const { time_variables, callee_variable } = requireTemplate(spec);
  const variables = validateVariables(spec, inputVariables);
  const name = variables[callee_variable ?? ''];
  const terms: CallTerms = {
    callee_name: name === undefined ? null : String(name),
    acceptable: [],
    variables,
  };
  if (time_variables.length === 0) return terms;
  try {
    const timeText = time_variables
      .map((variable) => variables[variable] ?? '')
      .join(' ')
      .trim();
    const { date, time, end } = parseTime(timeText);
    return {
      ...terms,
      acceptable: [{ date, last_date: date, earliest: time, latest: time }],
      ...(end && { window_end: end }),
    };
  } catch (error) {
    throw error instanceof TimeParseError
      ? createVariablesError(`${time_variables.join(' and ')}: ${error.message}`)
      : error;
  }
}

/** The earlier of `now` + `deadline_minutes` and the appointment's own start time. */
export function computeRunDeadline(spec: RunSpec, { acceptable }: CallTerms, now: Date): Date {
  const deadline = addMilliseconds(now, requireTemplate(spec).deadline_minutes * 60_000);
  return acceptable.length > 0
    ? getEarliestDate(deadline, getLatestStart(acceptable, spec.timezone))
    : deadline;
}

/** Builds the terms for rehearsals and test calls from the template's samples. */
export function buildSampleTerms(spec: RunSpec, now: Date): CallTerms {
  const { template, agreement, timezone } = spec;
  if (!template)
    return {
      callee_name: null,
      acceptable: agreement?.acceptable ?? [],
      variables: {},
      ...resolveAction(spec, {}),
    };
  const variables: FieldValues = Object.fromEntries(
    template.samples.map(({ name, value }) => [name, value]),
  );
  const callee_name = template.callee_variable && String(variables[template.callee_variable] ?? '');
  const [first, ...rest] = template.time_variables;
  if (!first) return { callee_name, acceptable: [], variables };

  // A stored sample date would expire, so the date is always seven days from `now`.
  const date = DateTime.fromJSDate(now, { zone: timezone })
    .plus({ days: 7 })
    .toFormat('yyyy-MM-dd');
  const isWindow = template.time_variables.some((name) =>
    /(?:[:\s]\d\d?|m)\s*(?:[-–]|to|and)\s*\d/i.test(String(variables[name])),
  );
  const end = isWindow ? '16:00' : undefined;
  variables[first] = formatSpokenSlot({
    appointment_date: date,
    appointment_time: '14:00',
    appointment_end_time: end,
  });
  for (const name of rest) variables[name] = '';
  return {
    callee_name,
    acceptable: [{ date, last_date: date, earliest: '14:00', latest: '14:00' }],
    ...(end && { window_end: end }),
    variables,
  };
}
