import { createSayAction, createWaitAction, type CalleeSession } from '../callees/index.js';
import { isCallLive } from './call-log.js';
import { isDialable, type CallControl, type TwimlSource, type WebhookTarget } from './context.js';
import type { WebhookKind } from './faults.js';
import { RelaySettings } from './relay-protocol.js';
import { RelaySession } from './relay-session.js';
import { findChildElement, parseTwiml, type TwimlElement } from './twiml.js';

/**
 * Prevents an infinite loop if the application returns the same TwiML after each socket failure.
 */
const MAX_TWIML_DOCUMENTS = 20;
const RECONNECT_ACTIONS = [createWaitAction(2000), createSayAction('Hello? Are you still there?')];

/** The next TwiML document to load. It replaces the remaining verbs of the current document. */
interface TwimlRequest {
  kind: WebhookKind;
  twimlSource: TwimlSource;
  params: Record<string, string>;
}

/** Executes the TwiML of one answered call. */
export class TwimlInterpreter {
  #documentController = new AbortController();
  #pendingRedirect: TwimlRequest | undefined;
  #baseUrl: string | undefined;
  #hasGreeted = false;

  constructor(
    private readonly call: CallControl,
    private readonly callee: CalleeSession,
    private readonly onGreeted: () => void,
    private readonly dialTransferLeg: (to: string, from: string) => CallControl,
  ) {}

  async runTwiml(twimlSource: TwimlSource, params: Record<string, string>): Promise<void> {
    let nextRequest: TwimlRequest | undefined = { kind: 'answer', twimlSource, params };
    for (let documentCount = 0; nextRequest && isCallLive(this.call.record); documentCount++) {
      if (documentCount === MAX_TWIML_DOCUMENTS)
        return this.call.failWithError(11215, 'Too many TwiML documents');
      this.#documentController = new AbortController();
      this.#pendingRedirect = undefined;
      const verbs = await this.#loadTwiml(nextRequest);
      if (!verbs) return this.call.failWithError(12100, 'No valid TwiML was returned');
      nextRequest = await this.#executeVerbs(verbs);
      nextRequest = this.#pendingRedirect ?? nextRequest;
    }
  }

  redirectTwiml(twimlSource: TwimlSource): void {
    this.#pendingRedirect = { kind: 'answer', twimlSource, params: {} };
    this.abortDocument();
  }

  abortDocument(): void {
    this.#documentController.abort();
  }

  async #loadTwiml({ kind, twimlSource, params }: TwimlRequest): Promise<TwimlElement[] | null> {
    if ('twiml' in twimlSource) return parseTwiml(twimlSource.twiml);
    this.#baseUrl = twimlSource.url;
    const body = await this.call.requestWebhook(kind, twimlSource, params);
    const verbs = body === '' ? [] : parseTwiml(body ?? '');
    if (verbs || !twimlSource.fallback) return verbs;
    const error = { ErrorCode: body === null ? '11200' : '12100', ErrorUrl: twimlSource.url };
    return this.#loadTwiml({
      kind,
      twimlSource: twimlSource.fallback,
      params: { ...params, ...error },
    });
  }

  async #executeVerbs(verbs: TwimlElement[]): Promise<TwimlRequest | undefined> {
    for (const verb of verbs) {
      if (this.#documentController.signal.aborted) break;
      if (verb.name !== 'Reject') this.call.markAnswered();
      const nextRequest = await this.#executeVerb(verb);
      if (nextRequest) return nextRequest;
    }
    return undefined;
  }

  async #executeVerb(verb: TwimlElement): Promise<TwimlRequest | void> {
    const { call } = this;
    switch (verb.name) {
      case 'Connect':
        return this.#connectRelay(verb);
      case 'Dial':
        return this.#transferCall(verb);
      case 'Redirect':
        return this.#buildActionRequest({ ...verb.attributes, action: verb.text.trim() }, {});
      case 'Say':
        return void call.record.speech.push({
          speaker: 'agent',
          said: verb.text,
          heard: verb.text,
        });
      case 'Start':
        call.record.recorded ||= !!findChildElement(verb, 'Recording');
        return;
      case 'Pause':
        return;
      case 'Hangup':
        return call.hangUp('agent');
      case 'Reject':
        if (call.record.status === 'in-progress') return call.hangUp('agent');
        return call.endWithStatus(
          verb.attributes.reason === 'busy' ? 'busy' : 'no-answer',
          'agent',
        );
      default:
        return call.failWithError(12200, `The stand-in does not execute <${verb.name}>`);
    }
  }

  async #connectRelay(verb: TwimlElement): Promise<TwimlRequest | void> {
    const { call, callee } = this;
    const { context, record } = call;
    const relay = findChildElement(verb, 'ConversationRelay');
    const settings = RelaySettings.safeParse(relay?.attributes).data;
    if (!relay || !settings) return call.failWithError(64101, 'Invalid <ConversationRelay>');
    if (!context.webhooks.isAllowedUrl(settings.url))
      return call.failWithError(64102, 'The stand-in connects only to loopback and the public URL');

    const { signal } = this.#documentController;
    const startedAt = Date.now();
    const session = new RelaySession({
      context,
      call: record,
      callee,
      settings,
      parameters: relay.children.filter(({ name }) => name === 'Parameter'),
      openingActions: this.#hasGreeted ? RECONNECT_ACTIONS : callee.greeting,
      onGreeted: () => {
        this.#hasGreeted = true;
        this.onGreeted();
      },
      cutAfterTurns: context.faults.consumeFault(['cut_socket'], call.phone)?.afterTurns,
      signal,
    });
    const sessionResult = await session.ended;
    if (this.#pendingRedirect) return;
    const SessionDuration = String(Math.ceil((Date.now() - startedAt) / 1000));
    const nextRequest = this.#buildActionRequest(verb.attributes, {
      SessionId: session.id,
      SessionDuration,
      ...sessionResult,
    });

    if (sessionResult.SessionStatus === 'failed') {
      const error = { code: Number(sessionResult.ErrorCode), message: sessionResult.ErrorMessage };
      if (!nextRequest) return call.failWithError(error.code, error.message);
      record.errors.push(error);
    }
    if (sessionResult.SessionStatus !== 'completed') return nextRequest;
    // After a hang-up the action URL is still requested, but the TwiML that it returns is ignored.
    call.hangUp('callee');
    if (nextRequest)
      await call.requestWebhook('action', nextRequest.twimlSource, nextRequest.params);
  }

  async #transferCall(verb: TwimlElement): Promise<TwimlRequest | void> {
    const { context, record } = this.call;
    const to = (findChildElement(verb, 'Number') ?? verb).text.trim();
    const from = verb.attributes.callerId ?? record.from;
    const isAllowedCallerId =
      from === record.from || from === record.to || context.callLog.findNumber(from);
    if (!isAllowedCallerId || !isDialable(to)) {
      const [code, invalidField] = isAllowedCallerId ? [13224, 'number'] : [13214, 'callerId'];
      record.errors.push({ code, message: `<Dial> has an invalid ${invalidField}` });
      return this.#buildActionRequest(verb.attributes, { DialCallStatus: 'failed' });
    }
    const leg = this.dialTransferLeg(to, from);
    this.#documentController.signal.addEventListener('abort', () => leg.hangUp('carrier'));
    const { sid, status, durationSeconds } = await leg.completion;
    return this.#buildActionRequest(verb.attributes, {
      DialCallStatus: status,
      DialCallSid: sid,
      DialCallDuration: String(durationSeconds),
    });
  }

  #buildActionRequest(
    { action, method }: Record<string, string>,
    params: Record<string, string>,
  ): (TwimlRequest & { twimlSource: WebhookTarget }) | undefined {
    if (!action) return undefined;
    const url = URL.canParse(action) ? action : new URL(action, this.#baseUrl).href;
    return { kind: 'action', twimlSource: { url, method }, params };
  }
}
