import * as z from 'zod';
import { FakeCarrierError, isDialable } from './context.js';

const INVALID_PARAMETER = 20001;

/** Twilio's error codes for each form parameter. */
type ErrorCodesByParameter = Record<string, [missing: number, invalid: number]>;

function createFormParser<T>(
  schema: z.ZodType<T>,
  codes: ErrorCodesByParameter = {},
): (body: unknown) => T {
  return (body = {}) => {
    const result = schema.safeParse(body);
    if (result.success) return result.data;
    const name = String(result.error.issues[0]?.path[0]);
    const isMissing = !(body as Record<string, unknown>)[name];
    const code = codes[name]?.[isMissing ? 0 : 1] ?? INVALID_PARAMETER;
    throw new FakeCarrierError(
      code,
      `The '${name}' parameter is ${isMissing ? 'required' : 'not valid'}`,
    );
  };
}

const HttpUrl = z.url({ protocol: /^https?$/, hostname: /^[^_]+$/ });
const HttpMethod = z
  .string()
  .toUpperCase()
  .pipe(z.enum(['GET', 'POST']))
  .optional();
const DialablePhone = z.string().refine(isDialable);
const InlineTwiml = z.string().max(4000).optional();
const IntegerParameter = z.coerce.number().int();
const CallEvent = z.enum(['initiated', 'ringing', 'answered', 'completed']);

export const parseCallCreate = createFormParser(
  z.object({
    To: DialablePhone,
    From: z.string().min(1),
    Url: HttpUrl.optional(),
    Method: HttpMethod,
    Twiml: InlineTwiml,
    FallbackUrl: HttpUrl.optional(),
    FallbackMethod: HttpMethod,
    StatusCallback: HttpUrl.optional(),
    StatusCallbackMethod: HttpMethod,
    StatusCallbackEvent: z
      .union([CallEvent.transform((eventName) => [eventName]), z.array(CallEvent)])
      .default(['completed']),
    Timeout: IntegerParameter.min(0).max(600).optional(),
    TimeLimit: IntegerParameter.min(1).max(86_400).optional(),
    MachineDetection: z.enum(['Enable', 'DetectMessageEnd']).optional(),
    AsyncAmd: z.enum(['true', 'false']).optional(),
    AsyncAmdStatusCallback: HttpUrl.optional(),
    AsyncAmdStatusCallbackMethod: HttpMethod,
    SendDigits: z
      .string()
      .regex(/^[0-9A-D#*wW]{1,32}$/)
      .optional(),
  }),
  {
    To: [21201, 21211],
    From: [21213, 21212],
    Url: [21205, 21205],
    StatusCallback: [21609, 21609],
    SendDigits: [21206, 21206],
  },
);

export const parseCallUpdate = createFormParser(
  z.object({
    Status: z.enum(['canceled', 'completed']).optional(),
    Url: HttpUrl.optional(),
    Method: HttpMethod,
    Twiml: InlineTwiml,
  }),
  { Url: [21205, 21205] },
);

export const parseListQuery = createFormParser(
  z.object({
    To: z.string().optional(),
    From: z.string().optional(),
    Status: z.string().optional(),
    ParentCallSid: z.string().optional(),
    PhoneNumber: z.string().optional(),
    PageSize: IntegerParameter.min(1).max(1000).default(50),
    Page: IntegerParameter.min(0).default(0),
    PageToken: z.string().optional(),
  }),
);

export const parseMessageCreate = createFormParser(
  z.object({
    To: DialablePhone,
    From: z.string().min(1),
    Body: z.string().min(1).max(1600),
    StatusCallback: HttpUrl.optional(),
  }),
  {
    To: [21604, 21211],
    From: [21603, 21212],
    Body: [21602, 21617],
    StatusCallback: [21609, 21609],
  },
);

const ClearableUrl = HttpUrl.or(z.literal(''));
const createClearableSidSchema = (prefix: string): z.ZodString =>
  z.string().regex(new RegExp(`^(${prefix}[0-9a-fA-F]{32})?$`));

export const NumberUpdate = z
  .object({
    VoiceUrl: ClearableUrl,
    VoiceMethod: HttpMethod,
    VoiceFallbackUrl: ClearableUrl,
    VoiceFallbackMethod: HttpMethod,
    StatusCallback: ClearableUrl,
    StatusCallbackMethod: HttpMethod,
    SmsUrl: ClearableUrl,
    SmsMethod: HttpMethod,
    VoiceApplicationSid: createClearableSidSchema('AP'),
    SmsApplicationSid: createClearableSidSchema('AP'),
    TrunkSid: createClearableSidSchema('TK'),
  })
  .partial();

export const parseNumberUpdate = createFormParser(NumberUpdate, {
  VoiceUrl: [21402, 21402],
  VoiceFallbackUrl: [21402, 21402],
  StatusCallback: [21402, 21402],
  SmsUrl: [21402, 21402],
});
