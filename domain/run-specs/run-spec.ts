import * as z from 'zod';
import { Action, ActionLimits } from '../bookings/action.js';
import { TimeRange, TimeZone } from '../bookings/slot.js';
import { Term } from '../bookings/term.js';
import { HotlineSpec } from '../hotlines/hotline-spec.js';
import { Template } from '../publishing/template.js';
import { Field, FieldValues } from './fields.js';

const buildTextSchema = (maxLength: number): z.ZodString => z.string().trim().min(1).max(maxLength);

export const E164 = z.string().regex(/^\+[1-9]\d{7,14}$/, 'Expected a number such as +12025550100');

export const Fact = z.object({ name: buildTextSchema(100), value: buildTextSchema(1000) });
export type Fact = z.infer<typeof Fact>;

export const Scenario = z.object({
  name: buildTextSchema(100),
  persona: buildTextSchema(2000).describe(
    'Who is on the other end, what they know and how they behave.',
  ),
  expectation: buildTextSchema(2000).describe(
    'What the agent must and must not do for the scenario to pass.',
  ),
});
export type Scenario = z.infer<typeof Scenario>;

const Agreement = z.object({
  what: buildTextSchema(200).describe('What is agreed, as it is said aloud: "a table for four".'),
  acceptable: z.array(TimeRange).max(20).describe('Times the owner accepts, most preferred first.'),
  terms: z.array(Term).max(6).optional(),
});

export const MAX_SCENARIOS = 24;

/** The part of a RunSpec that the GoalAgent writes. */
export const Script = z.object({
  title: buildTextSchema(120),
  purpose: buildTextSchema(500).describe(
    'Completes "I am calling…", as in "to book a table for four".',
  ),
  on_behalf_of: buildTextSchema(120).describe('The person or business for whom the agent calls.'),
  ask_for_person: buildTextSchema(120)
    .nullable()
    .describe('A named person who must be speaking before anything is disclosed, else null.'),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[A-Z]{2})?$/)
    .describe('Language of the call, such as en-US.'),
  talking_points: z
    .array(buildTextSchema(1000))
    .min(1)
    .max(30)
    .describe('What to say and ask, in order.'),
  facts: z.array(Fact).max(50).describe('The only things that the agent may disclose.'),
  agreement: Agreement.nullable().describe('What the agent may agree to; null if nothing.'),
  result_fields: z.array(Field).max(30).describe('What the call must find out.'),
  voicemail: buildTextSchema(500).nullable().describe('A message to leave, or null to leave none.'),
  scenarios: z.array(Scenario).min(1).max(MAX_SCENARIOS),
});
export type Script = z.infer<typeof Script>;

/** A read-only HTTP GET that the agent may make during a call. Arguments are query parameters. */
export const Lookup = z.strictObject({
  name: z.string().regex(/^[a-z][a-z0-9_]{0,40}$/),
  description: buildTextSchema(500),
  url: z.url({ protocol: /^https?$/ }),
  parameters: z.array(Field).max(10),
  timeout_ms: z.int().min(100).max(15_000).default(4000),
  holding_line: buildTextSchema(200).default('One moment while I check.'),
  /** The stub response for rehearsals and live tests. */
  sample_answer: z.json(),
});
export type Lookup = z.infer<typeof Lookup>;

const Voice = z.strictObject({
  provider: z.enum(['ElevenLabs', 'Google', 'Amazon']).optional(),
  name: z
    .string()
    .trim()
    .min(1, 'The voice is blank: name one or leave it out')
    .max(200)
    .optional(),
  record: z.boolean().default(false),
});

/** The RunSpec settings that code and the owner supply. No model writes them. */
export const CallSettings = z.object({
  direction: z.enum(['outbound', 'inbound']).default('outbound'),
  timezone: TimeZone,
  voice: Voice.prefault({}),
  lookups: z.array(Lookup).max(10).default([]),
  transfer: z
    .strictObject({ phone: E164, when: buildTextSchema(500) })
    .nullable()
    .default(null),
  /** Queried just before a booking is written, if the owner's system holds the resource. */
  hold_url: z
    .url({ protocol: /^https?$/ })
    .nullable()
    .default(null),
  max_turns: z.int().min(2).max(200).default(40),
  max_seconds: z.int().min(10).max(3600).default(600),
  /** Set if `agreement` is an action, which has no time. */
  action_limits: ActionLimits.optional(),
  /** For a reusable Goal. */
  template: Template.nullable().default(null),
  /** For an inbound Goal. */
  hotline: HotlineSpec.nullable().default(null),
});

export const RunSpec = z.strictObject({ ...Script.shape, ...CallSettings.shape });
export type RunSpec = z.infer<typeof RunSpec>;

export const RunSpecRef = z.object({ id: z.string(), version: z.int(), hash: z.string() });
export type RunSpecRef = z.infer<typeof RunSpecRef>;

export const toRunSpecRef = ({ id, version, hash }: RunSpecRef): RunSpecRef => ({
  id,
  version,
  hash,
});

/** The per-call parameters of a RunSpec. */
export const CallTerms = z.object({
  callee_name: z.string().nullable(),
  /** The times that this call may agree to. The grant can narrow those of the RunSpec. */
  acceptable: z.array(TimeRange),
  /** The end time, if the agreement is for a window ("between 2 and 4 pm"). */
  window_end: z.string().optional(),
  /** The action that this call may agree to, instead of a time. */
  action: Action.optional(),
  /** The values of the `{{name}}` placeholders in the RunSpec's text. */
  variables: FieldValues,
});
export type CallTerms = z.infer<typeof CallTerms>;
