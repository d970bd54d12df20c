import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { DateTime } from 'luxon';
import { CALLEE_TIME_ZONE, type CalleeSession, type SimulatedCallee } from '../callees/index.js';
import { isCallLive, type FinalCallStatus, type LoggedCall } from './call-log.js';
import type { CallControl, CarrierContext, TwimlSource, WebhookTarget } from './context.js';
import type { WebhookKind } from './faults.js';
import { TwimlInterpreter } from './twiml-interpreter.js';

/** Ring duration of an unanswered call: short, but long enough to observe status `ringing`. */
const UNANSWERED_RING_MS = 50;
const SIP_CODES = { completed: 200, busy: 486, failed: 503, 'no-answer': 487, canceled: 487 };

export interface SimulatedCallOptions {
  simulatedCallee: SimulatedCallee;
  twimlSource: TwimlSource | null;
  statusCallback?: WebhookTarget & { events: string[] };
  /**
   * Answering machine detection. Without `callback` it is synchronous, and its result is sent to
   * the answer webhook.
   */
  detection?: { mode: string; callback?: WebhookTarget };
  timeLimitSeconds?: number;
}

/** The lifecycle of one call, from status `queued` to the final status callback. */
export class SimulatedCall implements CallControl {
  /** Resolves when the call has ended and its callbacks have been sent. */
  readonly completion: Promise<LoggedCall>;
  readonly #endController = new AbortController();
  readonly #ended = once(this.#endController.signal, 'abort');
  #interpreter: TwimlInterpreter | undefined;
  #pendingCallbacks: Promise<unknown> = Promise.resolve();
  #sequenceNumber = 0;
  #answeredAt: number | undefined;

  constructor(
    readonly context: CarrierContext,
    readonly record: LoggedCall,
    private readonly callOptions: SimulatedCallOptions,
  ) {
    context.liveCalls.set(record.sid, this);
    this.completion = this.#runCall()
      // A TwiML execution error must fail only this call, not crash the carrier process.
      .catch((error: unknown) => this.failWithError(0, String(error)))
      .then(() => this.#finalizeCall());
  }

  /** The simulated callee's phone number. */
  get phone(): string {
    return this.record.direction === 'inbound' ? this.record.from : this.record.to;
  }

  endWithStatus(status: FinalCallStatus, endedBy: LoggedCall['endedBy']): void {
    if (!isCallLive(this.record)) return;
    const durationSeconds = this.#answeredAt
      ? Math.max(1, Math.ceil((Date.now() - this.#answeredAt) / 1000))
      : 0;
    Object.assign(this.record, {
      status,
      endedBy,
      durationSeconds,
      endedAt: new Date().toISOString(),
    });
    this.context.callLog.saveEntry({ call: this.record });
    this.#interpreter?.abortDocument();
    this.#endController.abort();
  }

  hangUp(endedBy: LoggedCall['endedBy']): void {
    this.endWithStatus(this.record.status === 'in-progress' ? 'completed' : 'canceled', endedBy);
  }

  /** Records an application error and ends the call: `completed` if answered, else `failed`. */
  failWithError(code: number, message: string): void {
    this.record.errors.push({ code, message });
    this.endWithStatus(this.record.status === 'in-progress' ? 'completed' : 'failed', 'carrier');
  }

  redirectTwiml(twimlSource: TwimlSource): void {
    this.#interpreter?.redirectTwiml(twimlSource);
  }

  /** For an inbound call, this runs at the first TwiML verb other than `<Reject>`. */
  markAnswered(): void {
    if (this.record.status !== 'ringing') return;
    this.record.status = 'in-progress';
    this.#answeredAt = Date.now();
    this.context.callLog.saveEntry({ call: this.record });
    this.#sendStatusCallback('answered', 'in-progress');
  }

  async requestWebhook(
    kind: WebhookKind,
    target: WebhookTarget,
    extraParams: Record<string, string> = {},
  ): Promise<string | null> {
    const { sid, from, to, direction, status } = this.record;
    const params = {
      CallSid: sid,
      From: from,
      To: to,
      Direction: direction,
      CallStatus: status,
      ...extraParams,
    };
    const responseBody = await this.context.webhooks.sendWebhook({
      kind,
      url: target.url,
      method: target.method,
      params,
      phone: this.phone,
    });
    if (responseBody === null)
      this.record.errors.push({ code: 11200, message: `The ${kind} webhook failed` });
    return responseBody;
  }

  async #runCall(): Promise<void> {
    const { record, callOptions } = this;
    const isInbound = record.direction === 'inbound';
    if (
      !isInbound &&
      !(await this.#isLiveAfter(
        this.context.faults.startHold('hold_in_queue', this.phone) ?? sleep(0),
      ))
    )
      return;

    record.startedAt = new Date().toISOString();
    this.#sendStatusCallback('initiated', 'initiated');
    const attempt = this.context.callLog.getRingCount(this.phone) + 1;
    const callee = callOptions.simulatedCallee.answerCall({
      attempt,
      now: DateTime.now().setZone(CALLEE_TIME_ZONE),
    });
    if (callee === 'failed' || callee === 'busy') return this.endWithStatus(callee, 'carrier');

    Object.assign(record, { status: 'ringing', rang: true });
    this.context.callLog.saveEntry({ call: record });
    this.#sendStatusCallback('ringing', 'ringing');
    const ringingHold = this.context.faults.startHold('keep_ringing', this.phone);
    if (
      !(await this.#isLiveAfter(
        ringingHold ?? (callee === 'no-answer' ? sleep(UNANSWERED_RING_MS) : undefined),
      ))
    )
      return;
    if (callee === 'no-answer') return this.endWithStatus(callee, 'carrier');
    if (!isInbound) this.markAnswered();
    await this.#runConversation(callee);
  }

  async #runConversation(callee: CalleeSession): Promise<void> {
    const { twimlSource, detection, timeLimitSeconds = 14_400 } = this.callOptions;
    if (!twimlSource) {
      // The second leg of a transfer has no TwiML, so log the greeting and hang up.
      for (const action of callee.greeting)
        if (action.type === 'say')
          this.record.speech.push({ speaker: 'callee', said: action.text, heard: action.text });
      return this.hangUp('callee');
    }
    const detectionResult = callee.answeredBy ?? 'human';
    const AnsweredBy =
      detection?.mode === 'Enable'
        ? detectionResult.replace(/^machine_.*/, 'machine_start')
        : detectionResult;
    const reportDetection = (): void => {
      if (!detection?.callback || this.record.answeredBy) return;
      this.record.answeredBy = AnsweredBy;
      const callbackRequest = this.requestWebhook('detection', detection.callback, { AnsweredBy });
      this.#pendingCallbacks = Promise.all([this.#pendingCallbacks, callbackRequest]);
    };
    const isSynchronous = detection && !detection.callback;
    if (isSynchronous) this.record.answeredBy = AnsweredBy;

    const timeLimitTimer = setTimeout(() => this.hangUp('carrier'), timeLimitSeconds * 1000);
    this.#interpreter = new TwimlInterpreter(this, callee, reportDetection, (to, from) =>
      this.#dialTransferLeg(to, from),
    );
    try {
      await this.#interpreter.runTwiml(twimlSource, isSynchronous ? { AnsweredBy } : {});
    } finally {
      clearTimeout(timeLimitTimer);
    }
    this.markAnswered();
    this.hangUp('agent');
  }

  #dialTransferLeg(to: string, from: string): SimulatedCall {
    const { context, record } = this;
    const leg = context.callLog.createCall({
      direction: 'outbound-dial',
      from,
      to,
      url: null,
      parentSid: record.sid,
    });
    return new SimulatedCall(context, leg, {
      simulatedCallee: context.getCallee(to),
      twimlSource: null,
    });
  }

  /** Waits for `delay` or the end of the call, then returns whether the call is still live. */
  async #isLiveAfter(delay: Promise<void> | undefined): Promise<boolean> {
    await Promise.race([delay, this.#ended]);
    return isCallLive(this.record);
  }

  async #finalizeCall(): Promise<LoggedCall> {
    const { record } = this;
    const durationSeconds = record.durationSeconds ?? 0;
    this.#sendStatusCallback('completed', record.status, {
      CallDuration: String(durationSeconds),
      Duration: String(Math.ceil(durationSeconds / 60)),
      SipResponseCode: String(SIP_CODES[record.status as FinalCallStatus]),
    });
    await this.#pendingCallbacks;
    this.context.liveCalls.delete(record.sid);
    return record;
  }

  /**
   * Queues the callback without blocking the call. Order is preserved unless a fault reorders it.
   */
  #sendStatusCallback(
    event: string,
    CallStatus: string,
    extraParams: Record<string, string> = {},
  ): void {
    const { statusCallback } = this.callOptions;
    if (!statusCallback?.events.includes(event)) return;
    const params = {
      CallStatus,
      CallbackSource: 'call-progress-events',
      SequenceNumber: String(this.#sequenceNumber++),
      Timestamp: DateTime.utc().toRFC2822(),
      ...extraParams,
    };
    this.#pendingCallbacks = this.#pendingCallbacks.then(() =>
      this.requestWebhook('status', statusCallback, params),
    );
  }
}
