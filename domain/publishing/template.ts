import * as z from 'zod';
import { Field, Scalar } from '../run-specs/fields.js';

/**
 * The fields that the GoalAgent adds to a script, so that API clients can run it with variables.
 */
export const TemplateDraft = z.object({
  description: z.string().trim().min(1).max(1000).describe('For developers: what a Run does.'),
  input_fields: z.array(Field).max(30).describe('The variables of each Run.'),
  samples: z
    .array(z.object({ name: z.string(), value: Scalar }))
    .max(30)
    .describe('A made-up value of each variable, for rehearsals.'),
  callee_variable: z.string().nullable().describe("The variable that holds the callee's name."),
  time_variables: z
    .array(z.string())
    .max(3)
    .describe('The variables that together hold the date and time to agree, in that order.'),
  agreed_when: z
    .object({ field: z.string(), values: z.array(Scalar).min(1).max(10) })
    .nullable()
    .describe('The result values which claim that this very time was agreed.'),
});
export type TemplateDraft = z.infer<typeof TemplateDraft>;

export const JsonSchema = z.record(z.string(), z.json());
export type JsonSchema = z.infer<typeof JsonSchema>;

export const GoalSchemas = z.object({ input_schema: JsonSchema, result_schema: JsonSchema });
export type GoalSchemas = z.infer<typeof GoalSchemas>;

export const Template = z.strictObject({
  ...TemplateDraft.shape,
  callee_variable: TemplateDraft.shape.callee_variable.default(null),
  time_variables: TemplateDraft.shape.time_variables.default([]),
  agreed_when: TemplateDraft.shape.agreed_when.default(null),
  /** Imported schemas, stored verbatim. If null, both are generated from the fields. */
  schemas: GoalSchemas.nullable().default(null),
  /** A Run that is not dialled within this time ends as `timed_out`. */
  deadline_minutes: z
    .number()
    .positive()
    .max(7 * 24 * 60)
    .default(24 * 60),
  /** Whether one confirmation SMS may be sent to the callee after a BLOCK. */
  second_channel: z.boolean().default(false),
});
export type Template = z.infer<typeof Template>;
