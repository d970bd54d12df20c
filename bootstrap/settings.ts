import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import * as z from 'zod';
import { DEFAULT_MODELS, type ModelIdsByRole } from '../adapters/anthropic/models.js';
import { E164 } from '../domain/run-specs/run-spec.js';
import type { RoleName } from '../ports/language-model.js';

export const DEFAULT_PORT = 4747;

const HttpUrl = z
  .url({ protocol: /^https?$/, error: 'Expected a URL that begins with https:// or http://' })
  .transform((url) => url.replace(/\/+$/, ''));
const StringList = z.string().transform((text) => text.split(/[\s,;]+/).filter(Boolean));
const Secret = z.string().regex(/^\S+$/, 'Expected no spaces');
const PositiveNumber = z.coerce.number().positive();

const HourRange = z
  .string()
  .regex(/^\d\d?(:00)?\s*[-–]\s*\d\d?(:00)?$/, 'Expected whole hours, such as 8-21')
  .transform((text) => {
    const [from = 0, until = 0] = text.split(/[-–]/).map((hour) => parseInt(hour));
    return { from, until };
  })
  .refine(
    ({ from, until }) => from < until && until <= 24,
    'Expected an earlier hour, then a later one up to 24',
  );

export const Environment = z.object({
  RINGFENCE_API_KEY: Secret.optional(),
  RINGFENCE_URL: HttpUrl.optional(),
  RINGFENCE_PUBLIC_URL: HttpUrl.optional(),
  RINGFENCE_DATA_DIR: z.string().default('.ringfence'),
  RINGFENCE_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  RINGFENCE_TEMPORAL_CLI: z.string().optional(),
  RINGFENCE_TEMPORAL_UI_URL: HttpUrl.optional(),
  RINGFENCE_METRICS_TOKEN: Secret.optional(),
  RINGFENCE_TASK_QUEUE: z.string().default('ringfence'),
  RINGFENCE_ALLOWED_COUNTRIES: StringList.pipe(
    z.array(
      z
        .string()
        .toUpperCase()
        .regex(/^[A-Z]{2}$/),
    ),
  ).optional(),
  RINGFENCE_ALLOWED_PRIVATE_ADDRESSES: StringList.pipe(
    z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])),
  ).default([]),
  RINGFENCE_CALLING_HOURS: HourRange.optional(),
  RINGFENCE_MAX_LIVE_CALLS: PositiveNumber.int().optional(),
  RINGFENCE_CALLS_PER_SECOND: PositiveNumber.optional(),
  RINGFENCE_MAX_DIALS_PER_NUMBER: PositiveNumber.int().optional(),
  RINGFENCE_DAILY_SPEND_USD: PositiveNumber.optional(),
  RINGFENCE_USD_PER_MINUTE: PositiveNumber.default(0.085),
  RINGFENCE_TRANSCRIPT_DAYS: PositiveNumber.optional(),
  RINGFENCE_REQUESTS_PER_MINUTE: PositiveNumber.int().default(120_000),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'Expected a postgresql:// URL')
    .optional(),
  TEMPORAL_ADDRESS: z.string().optional(),
  TEMPORAL_PROFILE: z.string().optional(),
  ANTHROPIC_API_KEY: z.string().optional(),
  ANTHROPIC_BASE_URL: HttpUrl.optional(),
  TWILIO_ACCOUNT_SID: z.string().startsWith('AC').optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
  TWILIO_FROM_NUMBER: z
    .string()
    .transform((number) => number.replace(/[\s().-]/g, ''))
    .pipe(E164)
    .optional(),
  TWILIO_BASE_URL: HttpUrl.optional(),
  CALLE_API_KEY: z.string().optional(),
  CALLE_BASE_URL: HttpUrl.default('https://api.heycall-e.com'),
});

export type Env = Record<string, string | undefined>;
export type Settings = z.infer<typeof Environment> & {
  models: ModelIdsByRole;
  /** Temporal's own variables, which its SDK reads. */
  temporalEnv: Record<string, string>;
};

/** A blank variable counts as unset. */
export function parseSettings(env: Env): Settings {
  const nonBlankEntries = Object.entries(env).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()] as const] : [],
  );
  const variables = Object.fromEntries(nonBlankEntries);
  const { data, error } = Environment.safeParse(variables);
  if (error)
    throw new Error(
      error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`).join('; '),
    );

  const models = { ...DEFAULT_MODELS };
  for (const role of Object.keys(models) as RoleName[]) {
    models[role] = variables[`RINGFENCE_MODEL_${role.toUpperCase()}`] ?? models[role];
  }
  return {
    ...data,
    models,
    temporalEnv: Object.fromEntries(
      nonBlankEntries.filter(([name]) => name.startsWith('TEMPORAL_')),
    ),
  };
}

export function requireSetting<Name extends keyof Settings>(
  settings: Settings,
  name: Name,
  reason: string,
): NonNullable<Settings[Name]> {
  const value = settings[name];
  if (!value) throw new Error(`Set ${name}: ${reason}.`);
  return value;
}

/** Merges `.env` in the working directory, the environment and `overrides`. Later ones win. */
export function readSettings(overrides: Env = {}): Settings {
  // Uses dotenv because Node's parser drops the variable after a whitespace-only line.
  const fileVariables = existsSync('.env')
    ? parse(new TextDecoder().decode(readFileSync('.env')))
    : {};
  const definedOverrides = Object.entries(overrides).filter(([, value]) => value !== undefined);
  return parseSettings({
    ...fileVariables,
    ...process.env,
    ...Object.fromEntries(definedOverrides),
  });
}
