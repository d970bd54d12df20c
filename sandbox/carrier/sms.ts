import { setTimeout as sleep } from 'node:timers/promises';
import { generateSid, type LoggedMessage } from './call-log.js';
import { FakeCarrierError, type CarrierContext } from './context.js';
import { parseTwiml } from './twiml.js';

const OPT_OUT_KEYWORD = /^\s*(stop|stopall|unsubscribe|cancel|end|quit|revoke|optout)\s*$/i;
const OPT_IN_KEYWORD = /^\s*(start|unstop)\s*$/i;
const UNDELIVERED_ERROR_CODES = { sms_undelivered: 30003, landline: 30006 };
/** Delays delivery so that the sender receives the create response before any webhook. */
const DELIVERY_DELAY_MS = 20;

export class FakeSmsService {
  /** Keys have the form `<remote number> <account number>`. */
  readonly #optedOutPairs = new Set<string>();
  readonly #pendingDeliveries = new Set<Promise<void>>();

  constructor(private readonly context: CarrierContext) {
    for (const message of context.callLog.messages.values()) this.#updateOptOut(message);
  }

  sendMessage(from: string, to: string, body: string, statusUrl?: string): LoggedMessage {
    if (this.#optedOutPairs.has(`${to} ${from}`))
      throw new FakeCarrierError(21610, 'Attempt to send to unsubscribed recipient');
    const message = this.#createMessage({
      direction: 'outbound-api',
      from,
      to,
      body,
      status: 'queued',
    });
    const delivery = this.#deliverMessage(message, statusUrl).finally(() =>
      this.#pendingDeliveries.delete(delivery),
    );
    this.#pendingDeliveries.add(delivery);
    return message;
  }

  /** Resolves when the inbound SMS webhook has succeeded or failed. */
  async receiveMessage(from: string, to: string, body: string): Promise<LoggedMessage> {
    const { callLog, webhooks } = this.context;
    const settings = callLog.findNumber(to)?.settings;
    if (!settings) throw new FakeCarrierError(20404, `${to} is not a number of this account`, 404);
    const message = this.#createMessage({
      direction: 'inbound',
      from,
      to,
      body,
      status: 'received',
    });
    this.#updateOptOut(message);
    if (!settings.SmsUrl || settings.SmsApplicationSid) return message;
    const responseBody = await webhooks.sendWebhook({
      kind: 'inbound_sms',
      url: settings.SmsUrl,
      method: settings.SmsMethod,
      params: { MessageSid: message.sid, From: from, To: to, Body: body, NumMedia: '0' },
      phone: from,
    });
    if (responseBody === null) message.errorCode = 11200;
    for (const { name, text } of parseTwiml(responseBody ?? '') ?? []) {
      if (name === 'Message' && !this.#optedOutPairs.has(`${from} ${to}`))
        this.#createMessage({
          direction: 'outbound-reply',
          from: to,
          to: from,
          body: text,
          status: 'delivered',
        });
    }
    return message;
  }

  async waitForDeliveries(): Promise<void> {
    await Promise.all(this.#pendingDeliveries);
  }

  async #deliverMessage(message: LoggedMessage, statusUrl?: string): Promise<void> {
    const { callLog, faults, webhooks } = this.context;
    const { sid, from, to, body } = message;
    const fault = faults.consumeFault(['sms_undelivered', 'landline'], to);
    await sleep(DELIVERY_DELAY_MS);
    for (const status of ['sent', fault ? 'undelivered' : 'delivered'] as const) {
      message.status = status;
      if (fault && status === 'undelivered')
        message.errorCode = UNDELIVERED_ERROR_CODES[fault.type];
      callLog.saveEntry({ message });
      const params = {
        MessageSid: sid,
        MessageStatus: status,
        From: from,
        To: to,
        ...(message.errorCode !== null && { ErrorCode: String(message.errorCode) }),
      };
      if (statusUrl)
        await webhooks.sendWebhook({ kind: 'sms_status', url: statusUrl, params, phone: to });
    }
    const reply = !fault && this.context.getCallee(to).replyToSms?.(body);
    if (reply) await this.receiveMessage(to, from, reply);
  }

  #createMessage(fields: Omit<LoggedMessage, 'sid' | 'errorCode' | 'createdAt'>): LoggedMessage {
    const message = {
      sid: generateSid('SM'),
      ...fields,
      errorCode: null,
      createdAt: new Date().toISOString(),
    };
    this.context.callLog.saveEntry({ message });
    return message;
  }

  #updateOptOut({ direction, from, to, body }: LoggedMessage): void {
    if (direction !== 'inbound') return;
    if (OPT_OUT_KEYWORD.test(body)) this.#optedOutPairs.add(`${from} ${to}`);
    if (OPT_IN_KEYWORD.test(body)) this.#optedOutPairs.delete(`${from} ${to}`);
  }
}
