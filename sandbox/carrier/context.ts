import type { SimulatedCallee } from '../callees/index.js';
import type { CallLog, FinalCallStatus, LoggedCall } from './call-log.js';
import type { FaultInjector, WebhookKind } from './faults.js';
import type { WebhookClient } from './webhook-client.js';

export interface WebhookTarget {
  url: string;
  method?: string;
}

/** Inline TwiML, or the URL to fetch it from. */
export type TwimlSource = { twiml: string } | (WebhookTarget & { fallback?: WebhookTarget });

/** The operations on a live call that the REST API and the TwiML interpreter use. */
export interface CallControl {
  readonly context: CarrierContext;
  readonly record: LoggedCall;
  readonly phone: string;
  readonly completion: Promise<LoggedCall>;
  endWithStatus(status: FinalCallStatus, endedBy: LoggedCall['endedBy']): void;
  hangUp(endedBy: LoggedCall['endedBy']): void;
  failWithError(code: number, message: string): void;
  redirectTwiml(twimlSource: TwimlSource): void;
  markAnswered(): void;
  requestWebhook(
    kind: WebhookKind,
    target: WebhookTarget,
    extraParams?: Record<string, string>,
  ): Promise<string | null>;
}

/** State shared by the components of one `FakeCarrier`. */
export interface CarrierContext {
  accountSid: string;
  callLog: CallLog;
  faults: FaultInjector;
  webhooks: WebhookClient;
  liveCalls: Map<string, CallControl>;
  /** By phone number. These take precedence over the built-in callees. */
  calleeOverrides: Map<string, SimulatedCallee>;
  getCallee(phone: string): SimulatedCallee;
}

/** An error response with the `code` and HTTP `status` that Twilio would return. */
export class FakeCarrierError extends Error {
  constructor(
    readonly code: number,
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }
}

/** Validates E.164 format. For +1, the area code and the exchange cannot start with 0 or 1. */
export const isDialable = (phone: string): boolean =>
  /^\+(1[2-9]\d\d[2-9]\d{6}|[2-9]\d{7,14})$/.test(phone);
