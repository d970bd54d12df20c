import { createHmac, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FaultInjector, WebhookKind } from './faults.js';

const TOTAL_TIMEOUT_MS = 15_000;
const RETRY_BASE_DELAY_MS = 100;
/** Long enough for a short call's remaining webhooks to arrive before the delayed one. */
const REORDER_DELAY_MS = 300;

export interface CarrierWebhook {
  kind: WebhookKind;
  url: string;
  method?: string;
  params: Record<string, string>;
  /** The remote party's number, matched against a fault's `phone`. */
  phone: string;
}

type DeliveryResult = { body: string } | { failure: 'ct' | 'rt' | '4xx' | '5xx' | 'other' };

export interface WebhookClientOptions {
  accountSid: string;
  authToken: string;
  publicUrl?: string;
}

/** Signs and sends the carrier's webhooks to the application. */
export class WebhookClient {
  readonly #closeController = new AbortController();
  readonly #inFlightRequests = new Set<AbortController>();
  /** The latest pending delivery for each `phone`. A reordered webhook is sent after it. */
  readonly #latestDeliveryByPhone = new Map<string, Promise<unknown>>();

  constructor(
    private readonly options: WebhookClientOptions,
    private readonly faults: FaultInjector,
  ) {}

  /** Allows only loopback hosts and the host of `publicUrl`. */
  isAllowedUrl(url: string): boolean {
    if (!URL.canParse(url)) return false;
    const { hostname, host } = new URL(url);
    const { publicUrl } = this.options;
    if (/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) return true;
    return !!publicUrl && host === new URL(publicUrl).host;
  }

  computeSignature(url: string, params: Record<string, string> = {}): string {
    const fields = Object.keys(params)
      .sort()
      .map((name) => name + params[name]);
    return createHmac('sha1', this.options.authToken)
      .update(url + fields.join(''))
      .digest('base64');
  }

  /** Returns the response body, or null if delivery failed. Never rejects. */
  async sendWebhook(webhook: CarrierWebhook): Promise<string | null> {
    const fault = this.faults.consumeFault(
      ['lose_webhook', 'repeat_webhook', 'reorder_webhook'],
      webhook.phone,
      ({ webhooks }) => webhooks.includes(webhook.kind),
    );
    const idempotencyToken = randomUUID();
    switch (fault?.type) {
      case 'lose_webhook':
        return null;
      case 'repeat_webhook':
        await this.#deliverWithRetries(webhook, idempotencyToken);
        break;
      case 'reorder_webhook': {
        const delayedDelivery = sleep(REORDER_DELAY_MS)
          .then(() => this.#latestDeliveryByPhone.get(webhook.phone))
          .then(() => this.#deliverWithRetries(webhook, idempotencyToken));
        // `answer` and `action` return TwiML that the call needs. Other kinds return immediately,
        // so that later webhooks arrive first.
        return webhook.kind === 'answer' || webhook.kind === 'action' ? delayedDelivery : '';
      }
      case undefined:
    }
    const delivery = this.#deliverWithRetries(webhook, idempotencyToken).finally(() => {
      if (this.#latestDeliveryByPhone.get(webhook.phone) === delivery)
        this.#latestDeliveryByPhone.delete(webhook.phone);
    });
    this.#latestDeliveryByPhone.set(webhook.phone, delivery);
    return delivery;
  }

  close(): void {
    this.#closeController.abort();
    for (const controller of this.#inFlightRequests) controller.abort();
  }

  async #deliverWithRetries(
    webhook: CarrierWebhook,
    idempotencyToken: string,
  ): Promise<string | null> {
    if (!this.isAllowedUrl(webhook.url)) return null;
    const overrides = new URLSearchParams(new URL(webhook.url).hash.slice(1));
    const getNumericOverride = (name: string, defaultValue: number, maxValue: number): number =>
      Math.min(
        /^\d+$/.test(overrides.get(name) ?? '') ? Number(overrides.get(name)) : defaultValue,
        maxValue,
      );
    const retryOn = (overrides.get('rp') ?? 'ct').split(',');
    const deadline = Date.now() + getNumericOverride('tt', TOTAL_TIMEOUT_MS, TOTAL_TIMEOUT_MS);

    for (
      let retryCount = 0;
      !this.#closeController.signal.aborted && Date.now() < deadline;
      retryCount++
    ) {
      const timeoutMs = getNumericOverride('rt', TOTAL_TIMEOUT_MS, deadline - Date.now());
      const attempt = await this.#attemptDelivery(webhook, idempotencyToken, timeoutMs);
      if ('body' in attempt) return attempt.body;
      const isRetryable = retryOn.includes(attempt.failure) || retryOn.includes('all');
      if (!isRetryable || retryCount >= getNumericOverride('rc', 1, 5)) break;
      await sleep(RETRY_BASE_DELAY_MS * 2 ** retryCount);
    }
    return null;
  }

  async #attemptDelivery(
    webhook: CarrierWebhook,
    idempotencyToken: string,
    timeoutMs: number,
  ): Promise<DeliveryResult> {
    const params = {
      AccountSid: this.options.accountSid,
      ApiVersion: '2010-04-01',
      ...webhook.params,
    };
    const form = new URLSearchParams(params);
    const isGet = webhook.method === 'GET';
    // The fragment is neither sent nor signed.
    const urlWithoutFragment = webhook.url.replace(/#.*/, '');
    const url = isGet
      ? `${urlWithoutFragment}${urlWithoutFragment.includes('?') ? '&' : '?'}${form.toString()}`
      : urlWithoutFragment;
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), timeoutMs);
    this.#inFlightRequests.add(controller);
    try {
      const response = await fetch(url, {
        method: isGet ? 'GET' : 'POST',
        body: isGet ? undefined : form,
        headers: {
          'x-twilio-signature': this.computeSignature(url, isGet ? {} : params),
          'i-twilio-idempotency-token': idempotencyToken,
          'x-stand-in': 'carrier',
        },
        // Following a redirect would bypass `isAllowedUrl`.
        redirect: 'manual',
        signal: controller.signal,
      });
      const body = await response.text();
      if (response.ok) return { body };
      return { failure: response.status >= 500 ? '5xx' : response.status >= 400 ? '4xx' : 'other' };
    } catch (error) {
      const { cause } = error as { cause?: { code?: string } };
      return { failure: /REFUSED|NOTFOUND|CONNECT_TIMEOUT/.test(cause?.code ?? '') ? 'ct' : 'rt' };
    } finally {
      clearTimeout(timer);
      this.#inFlightRequests.delete(controller);
    }
  }
}
