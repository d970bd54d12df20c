import type { BindHotline, VoiceRouting } from '../domain/hotlines/binding.js';
import type { RunSpec } from '../domain/run-specs/run-spec.js';

export type CarrierCallStatus =
  | 'queued'
  | 'initiated'
  | 'ringing'
  | 'in-progress'
  | 'completed'
  | 'busy'
  | 'failed'
  | 'no-answer'
  | 'canceled';

export const isTerminalCallStatus = (status: CarrierCallStatus): boolean =>
  ['completed', 'busy', 'failed', 'no-answer', 'canceled'].includes(status);

export interface CarrierCall {
  id: string;
  status: CarrierCallStatus;
  durationSeconds: number;
}

/** Carriers have no idempotency key, so only an `unsent` request may be repeated. */
export type SendResult =
  | { outcome: 'accepted'; id: string }
  /** The request provably never reached the carrier, or was rate-limited. */
  | { outcome: 'unsent' }
  /** `detail` is `<carrier>_<error number>`, and is stored on the Run. */
  | { outcome: 'rejected'; detail: string; recipientOptedOut: boolean }
  | { outcome: 'unknown' };

/** A number of the carrier account, with its current routing in `replaces`. */
export type CarrierNumber = Omit<BindHotline, 'run_spec'>;

/** The response to a carrier callback: what to do with the call next. */
export type CallInstruction =
  | {
      type: 'connect_agent';
      runToken: string;
      session: number;
      spec: RunSpec;
      afterFailedTransfer: boolean;
    }
  | { type: 'transfer'; runToken: string; phone: string; callerId: string }
  /** Sends the call where `routing` would, if the carrier can. */
  | { type: 'use_routing'; routing: VoiceRouting }
  | { type: 'hang_up' }
  | { type: 'busy' };

/** A telephony provider. Its callbacks must carry `runToken`, which identifies the Run. */
export interface Carrier {
  /** Shown to owners. */
  readonly name: string;
  readonly fromNumber: string;

  /** Sends exactly one request, and never throws. */
  dial(request: { to: string; runToken: string; timeLimitSeconds: number }): Promise<SendResult>;
  findCall(id: string): Promise<CarrierCall | null>;
  /** Outbound calls. The list is eventually consistent, so an empty one proves nothing. */
  listCallsTo(phone: string, since: Date): Promise<CarrierCall[]>;
  /** Has no effect on a call that has ended. */
  endCall(call: CarrierCall): Promise<void>;

  /** Sends exactly one request, and never throws. */
  sendText(request: { to: string; body: string; runToken: string }): Promise<SendResult>;
  isTextUndelivered(id: string): Promise<boolean>;

  findNumber(phone: string): Promise<CarrierNumber | null>;
  /** Routes the number's calls to this server. Throws unless a fresh read shows the change. */
  routeToHotline(number: CarrierNumber, bindingId: string): Promise<void>;
  /** Throws unless a fresh read shows the change. */
  setRouting(number: CarrierNumber, routing: VoiceRouting): Promise<void>;
}
