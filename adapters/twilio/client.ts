import twilio from 'twilio';
import * as z from 'zod';
import { isTerminalCallStatus } from '../../ports/carrier.js';
import { addRetryPolicy, CallStatus } from './webhook-forms.js';

const TWILIO_URL = 'https://api.twilio.com';
const DEFAULT_TIMEOUT_MS = 15_000;
/** Twilio's call list has no reliable order or creation filter, so this many are filtered locally. */
const MAX_LISTED_CALLS = 1000;
const CALL_NOT_IN_PROGRESS = 21220;

export interface TwilioClientOptions {
  accountSid: string;
  authToken: string;
  fromNumber: string;
  baseUrl?: string;
  timeoutMs?: number;
}

/** Twilio has no idempotency key: only `unsent` may be sent again. */
export type TwilioSendResult =
  | { outcome: 'accepted'; sid: string }
  | { outcome: 'unsent' }
  | { outcome: 'rejected'; code: number | null }
  | { outcome: 'unknown' };

export interface TwilioDialRequest {
  to: string;
  answerUrl: string;
  statusUrl: string;
  detectionUrl: string;
  timeLimitSeconds: number;
}

export interface TwilioCall {
  sid: string;
  status: CallStatus;
  createdAt: Date;
  durationSeconds: number;
  answeredBy: string | null;
}

const optionalSetting = z
  .string()
  .nullish()
  .transform((value) => value ?? '');
const httpMethod = z.enum(['GET', 'POST']).catch('POST');

/** Where a number sends its calls and texts. An empty string is unset, and clears when written. */
export const NumberRouting = z.object({
  voiceUrl: optionalSetting,
  voiceMethod: httpMethod,
  voiceFallbackUrl: optionalSetting,
  voiceFallbackMethod: httpMethod,
  statusCallback: optionalSetting,
  statusCallbackMethod: httpMethod,
  smsUrl: optionalSetting,
  smsMethod: httpMethod,
  /** This or `trunkSid`, when set, overrides the voice URLs. */
  voiceApplicationSid: optionalSetting,
  trunkSid: optionalSetting,
  smsApplicationSid: optionalSetting,
});
export type NumberRouting = z.infer<typeof NumberRouting>;

export const NumberSettings = NumberRouting.extend({ sid: z.string(), phoneNumber: z.string() });
export type NumberSettings = z.infer<typeof NumberSettings>;

export interface TwilioClient {
  readonly accountSid: string;
  readonly fromNumber: string;
  /** Sends exactly one request, and never throws. */
  dial(request: TwilioDialRequest): Promise<TwilioSendResult>;
  fetchCall(sid: string): Promise<TwilioCall | null>;
  /** Outbound calls to `to`. The list is eventually consistent. */
  listCallsTo(to: string, since: Date): Promise<TwilioCall[]>;
  /** `status` is the last known one. Has no effect on a call that has ended. */
  endCall(sid: string, status: CallStatus): Promise<void>;
  /** Sends exactly one request, and never throws. */
  sendSms(request: { to: string; body: string; statusUrl: string }): Promise<TwilioSendResult>;
  fetchSms(sid: string): Promise<{ status: string; errorCode: number | null } | null>;
  findNumber(e164: string): Promise<NumberSettings | null>;
  updateNumber(sid: string, settings: Partial<NumberRouting>): Promise<void>;
  fetchAccount(): Promise<{ status: string; type: 'trial' | 'full' }>;
  /** `url` is the public one, with its query. A socket upgrade has no `params`. */
  isSigned(url: string, signature: string | undefined, params?: Record<string, unknown>): boolean;
}

export function createTwilioClient(options: TwilioClientOptions): TwilioClient {
  const { accountSid, authToken, fromNumber: from, baseUrl = TWILIO_URL } = options;
  const httpClient = new SingleOriginClient(baseUrl, options.timeoutMs ?? DEFAULT_TIMEOUT_MS);
  // A blank region and edge keep TWILIO_REGION and TWILIO_EDGE from rewriting the host.
  const client = twilio(accountSid, authToken, { httpClient, region: '', edge: '' });
  // The SDK loads its API modules on first use, which this keeps out of start-up.
  const getAccount = (): twilio.Twilio['api']['v2010']['account'] => {
    client.api.baseUrl = baseUrl;
    return client.api.v2010.account;
  };

  return {
    accountSid,
    fromNumber: from,

    dial: ({ to, answerUrl, statusUrl, detectionUrl, timeLimitSeconds }) =>
      sendOnce(() =>
        getAccount().calls.create({
          to,
          from,
          url: addRetryPolicy(answerUrl),
          statusCallback: addRetryPolicy(statusUrl),
          statusCallbackEvent: ['initiated', 'ringing', 'answered', 'completed'],
          machineDetection: 'DetectMessageEnd',
          asyncAmd: 'true',
          asyncAmdStatusCallback: addRetryPolicy(detectionUrl),
          timeLimit: timeLimitSeconds,
        }),
      ),

    async fetchCall(sid) {
      const call = await ignoreNotFound(getAccount().calls(sid).fetch());
      return call && CallResource.parse(call);
    },

    async listCallsTo(to, since) {
      const calls = await getAccount().calls.list({
        to,
        from,
        pageSize: 250,
        limit: MAX_LISTED_CALLS,
      });
      // Twilio's timestamps are whole seconds.
      const earliestMs = Math.floor(since.getTime() / 1000) * 1000;
      return calls
        .filter((call) => call.direction === 'outbound-api')
        .map((call) => CallResource.parse(call))
        .filter((call) => call.createdAt.getTime() >= earliestMs);
    },

    async endCall(sid, status) {
      if (isTerminalCallStatus(status)) return;
      const call = getAccount().calls(sid);
      try {
        // `canceled` has no effect on a call that was answered after `status` was read.
        if (
          status !== 'in-progress' &&
          isTerminalCallStatus((await call.update({ status: 'canceled' })).status)
        )
          return;
        await call.update({ status: 'completed' });
      } catch (error) {
        const clientError = ClientErrorResponse.safeParse(error).data;
        if (clientError?.status !== 404 && clientError?.code !== CALL_NOT_IN_PROGRESS) throw error;
      }
    },

    sendSms: ({ to, body, statusUrl }) =>
      sendOnce(() =>
        getAccount().messages.create({ to, from, body, statusCallback: addRetryPolicy(statusUrl) }),
      ),

    async fetchSms(sid) {
      const message = await ignoreNotFound(getAccount().messages(sid).fetch());
      return message && { status: message.status, errorCode: message.errorCode ?? null };
    },

    async findNumber(e164) {
      // The filter also matches parts of numbers.
      const numbers = await getAccount().incomingPhoneNumbers.list({
        phoneNumber: e164,
        limit: 100,
      });
      const number = numbers.find(({ phoneNumber }) => phoneNumber === e164);
      return number ? NumberSettings.parse(number) : null;
    },

    async updateNumber(sid, settings) {
      await getAccount().incomingPhoneNumbers(sid).update(settings);
    },

    async fetchAccount() {
      const { status, type } = await getAccount().fetch();
      return { status, type: type === 'Trial' ? 'trial' : 'full' };
    },

    isSigned: (url, signature, params = {}) =>
      !!signature && twilio.validateRequest(authToken, signature, url, params),
  };
}

/** Never sends the credentials to another origin, even if a paging link points there. */
class SingleOriginClient extends twilio.RequestClient {
  readonly #origin: string;

  constructor(baseUrl: string, timeout: number) {
    // A stale keep-alive socket fails with a reset, which would make a dial's outcome `unknown`.
    super({ timeout, keepAlive: false });
    this.#origin = new URL(baseUrl).origin;
  }

  override request: twilio.RequestClient['request'] = (request) =>
    new URL(request.uri).origin === this.#origin
      ? super.request(request)
      : Promise.reject(new Error(`Refused a carrier request outside ${this.#origin}`));
}

const CallResource = z
  .object({
    sid: z.string(),
    status: CallStatus,
    dateCreated: z.date(),
    duration: z.coerce.number().catch(0),
    answeredBy: z.string().nullish(),
  })
  .transform((call): TwilioCall => ({
    sid: call.sid,
    status: call.status,
    createdAt: call.dateCreated,
    durationSeconds: call.duration,
    answeredBy: call.answeredBy ?? null,
  }));

const ClientErrorResponse = z.object({
  status: z.int().min(400).max(499),
  code: z.int().nullable().catch(null),
});

/** Errors raised before a connection exists, so no byte was sent. */
const ConnectionError = z.union([
  z.object({ code: z.enum(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN']) }),
  z.object({ cause: z.object({ syscall: z.enum(['connect', 'getaddrinfo']) }) }),
]);

async function sendOnce(create: () => Promise<{ sid: string }>): Promise<TwilioSendResult> {
  try {
    const { sid } = await create();
    return sid ? { outcome: 'accepted', sid } : { outcome: 'unknown' };
  } catch (error) {
    const clientError = ClientErrorResponse.safeParse(error).data;
    if (clientError?.status === 429 || ConnectionError.safeParse(error).success)
      return { outcome: 'unsent' };
    return clientError ? { outcome: 'rejected', code: clientError.code } : { outcome: 'unknown' };
  }
}

async function ignoreNotFound<T>(request: Promise<T>): Promise<T | null> {
  try {
    return await request;
  } catch (error) {
    if (ClientErrorResponse.safeParse(error).data?.status === 404) return null;
    throw error;
  }
}
