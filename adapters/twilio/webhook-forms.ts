import * as z from 'zod';

/** By default Twilio retries a webhook once, and only if it could not connect. */
export function addRetryPolicy(url: string): string {
  return url.includes('#') ? url : `${url}#rc=3&rp=ct,rt,5xx`;
}

export const CallStatus = z.enum([
  'queued',
  'initiated',
  'ringing',
  'in-progress',
  'completed',
  'busy',
  'failed',
  'no-answer',
  'canceled',
]);
export type CallStatus = z.infer<typeof CallStatus>;

// These schemas drop unknown fields, so check the signature on the unparsed form.
const sid = z.string().min(1).max(64);
const count = z.coerce.number().int().nonnegative();
const CallForm = z.object({ AccountSid: sid, CallSid: sid });
const MessageForm = z.object({ AccountSid: sid, MessageSid: sid });

/** The request for a call's first TwiML. `From` need not be a number: callers can withhold it. */
export const InboundCallForm = CallForm.extend({ From: z.string(), To: z.string(), CallStatus });
export type InboundCallForm = z.infer<typeof InboundCallForm>;

export const StatusForm = CallForm.extend({
  CallStatus,
  SequenceNumber: count.optional(),
  CallDuration: count.optional(),
});

export const DetectionForm = CallForm.extend({ AnsweredBy: z.string().min(1).max(64) });

export const RelayActionForm = CallForm.extend({
  CallStatus,
  /** `ended` by us, `completed` by a hang-up, or `failed` with the socket. */
  SessionStatus: z.enum(['ended', 'completed', 'failed']),
  HandoffData: z.string().optional(),
  ErrorCode: count.optional(),
});

export const DialActionForm = CallForm.extend({
  DialCallStatus: z.enum(['completed', 'answered', 'busy', 'no-answer', 'failed', 'canceled']),
});

export const InboundSmsForm = MessageForm.extend({
  From: z.string(),
  To: z.string(),
  Body: z.string().default(''),
  /** Sent only where Advanced Opt-Out is on, so its absence means nothing. */
  OptOutType: z.string().optional(),
});

export const SmsStatusForm = MessageForm.extend({
  MessageStatus: z.string().min(1).max(64),
  ErrorCode: count.optional(),
});

export const isUndeliveredStatus = (messageStatus: string | undefined): boolean =>
  messageStatus === 'undelivered' || messageStatus === 'failed';
