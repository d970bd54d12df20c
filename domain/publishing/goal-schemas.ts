import { Ajv, type ValidateFunction } from 'ajv';
import { RE2JS } from 're2js';
import * as z from 'zod';
import { AppError } from '../common/errors.js';
import { truncateText } from '../common/truncate.js';
import { buildFieldsJsonSchema, Field, Scalar } from '../run-specs/fields.js';
import type { RunSpec, Script } from '../run-specs/run-spec.js';
import { findPlaceholders } from '../run-specs/variables.js';
import type { GoalSchemas, JsonSchema, Template, TemplateDraft } from './template.js';

export function requireTemplate({ template }: RunSpec): Template {
  if (!template)
    throw new AppError('goal_not_executable', 'Only a reusable Goal can be published and run.');
  return template;
}

const schemaCache = new WeakMap<RunSpec, GoalSchemas>();

/**
 * Returns the input and result schemas. Cached: each Run needs them, and RunSpecs are immutable.
 */
export function getGoalSchemas(spec: RunSpec): GoalSchemas {
  const { schemas: importedSchemas, input_fields } = requireTemplate(spec);
  const schemas = importedSchemas ??
    schemaCache.get(spec) ?? {
      input_schema: buildFieldsJsonSchema(input_fields),
      result_schema: buildFieldsJsonSchema(spec.result_fields),
    };
  schemaCache.set(spec, schemas);
  return schemas;
}

/** Native RegExp backtracks, so one variable could block the event loop and all live calls. */
const compileLinearRegExp = Object.assign(
  (pattern: string) => RE2JS.compile(RE2JS.translateRegExp(pattern)),
  { code: 're2js' },
);

const MAX_CACHED_VALIDATORS = 200;
const validatorCache = new Map<string, ValidateFunction>();

/** Compiles and caches a validator. It mutates its input, to apply the schema's defaults. */
export function getSchemaValidator(schema: JsonSchema): ValidateFunction {
  const key = JSON.stringify(schema);
  let validate = validatorCache.get(key);
  if (!validate) {
    if (validatorCache.size === MAX_CACHED_VALIDATORS) validatorCache.clear();
    const ajv = new Ajv({
      allErrors: true,
      useDefaults: true,
      strict: false,
      validateSchema: false,
      validateFormats: false,
      code: { regExp: compileLinearRegExp },
    });
    // An `$async` validator returns a promise, which is truthy and would reject unhandled.
    validatorCache.set(key, (validate = ajv.compile({ ...schema, $async: false })));
  }
  return validate;
}

const FlatSchema = z.object({
  properties: z
    .record(
      z.string(),
      z.object({
        type: z.enum(['string', 'number', 'integer', 'boolean']).default('string'),
        description: z.string().default(''),
        enum: z.array(Scalar).default([]),
      }),
    )
    .default({}),
  required: z.array(z.string()).default([]),
});

/** Converts an imported flat JSON Schema to the `Field` list that the agents use. */
export function parseSchemaFields(schema: JsonSchema): Field[] {
  try {
    getSchemaValidator(schema);
    const { properties, required } = FlatSchema.parse(schema);
    return Object.entries(properties).map(([name, { type, description, enum: values }]) =>
      Field.parse({
        name,
        type,
        description: truncateText(description, 1000),
        options: type === 'string' ? values : [],
        required: required.includes(name),
      }),
    );
  } catch (error) {
    const cause =
      error instanceof z.ZodError ? z.prettifyError(error).replace(/\s+/g, ' ') : String(error);
    throw new AppError(
      'result_schema_invalid',
      `A schema must be a flat object of strings, numbers and booleans: ${cause}`,
    );
  }
}

/** Returns one validation error for each inconsistency between `script` and `template`. */
export function validateTemplate(script: Script, template: TemplateDraft): string[] {
  const { input_fields, samples, callee_variable, time_variables, agreed_when } = template;
  const inputNames = input_fields.map(({ name }) => name);
  const required = input_fields.filter((field) => field.required).map(({ name }) => name);
  const usedVariables = [
    ...findPlaceholders(JSON.stringify(script)),
    ...time_variables,
    ...(callee_variable ? [callee_variable] : []),
  ];
  const agreementField = script.result_fields.find(({ name }) => name === agreed_when?.field);
  const agreementSettings = [!!script.agreement, time_variables.length > 0, !!agreed_when];
  return [
    ...[...new Set(usedVariables)]
      .filter((name) => !inputNames.includes(name))
      .map((name) => `${name} is used, and is no input field.`),
    ...required
      .filter((name) => !samples.some((sample) => sample.name === name))
      .map((name) => `${name} has no sample.`),
    new Set(agreementSettings).size > 1 &&
      'agreement, time_variables and agreed_when go together: give all three, or none.',
    !!script.agreement?.acceptable.length &&
      'agreement.acceptable must be empty: each Run brings its own time.',
    !!agreed_when && !agreementField && 'agreed_when names no result field.',
    !!agreementField?.options.length &&
      !agreed_when?.values.every((value) => agreementField.options.includes(String(value))) &&
      'agreed_when has a value that its field cannot take.',
  ].filter((validationError) => typeof validationError === 'string');
}

/** Lists the changes in `after` that would break an API client written against `before`. */
export function findBreakingChanges(before: GoalSchemas, after: GoalSchemas): string[] {
  const pairFields = (
    schemaKey: keyof GoalSchemas,
  ): [string, Field | undefined, Field | undefined][] => {
    const [previous, next] = [
      parseSchemaFields(before[schemaKey]),
      parseSchemaFields(after[schemaKey]),
    ];
    const names = new Set([...previous, ...next].map(({ name }) => name));
    return [...names].map((name) => [
      name,
      previous.find((field) => field.name === name),
      next.find((field) => field.name === name),
    ]);
  };
  /** Whether every valid value of `from` is also valid for `to`. */
  const isAssignable = (to: Field, from: Field): boolean =>
    (to.type === from.type || (to.type === 'number' && from.type === 'integer')) &&
    (to.options.length === 0 ||
      (from.options.length > 0 && from.options.every((option) => to.options.includes(option))));
  return [
    ...pairFields('input_schema').map(([name, previous, next]) => {
      if (!next) return `The variable ${name} is no longer accepted.`;
      if (next.required && !previous?.required) return `The variable ${name} is now required.`;
      return (
        previous &&
        !isAssignable(next, previous) &&
        `The variable ${name} refuses values that it took.`
      );
    }),
    ...pairFields('result_schema').map(([name, previous, next]) => {
      if (!previous) return false;
      if (!next || (previous.required && !next.required))
        return `The result field ${name} may now be missing.`;
      return !isAssignable(previous, next) && `The result field ${name} can have new values.`;
    }),
  ].filter((change) => typeof change === 'string');
}
