import type { Readable } from 'node:stream';
import { isAxiosError } from 'axios';
import { Webhook } from 'standardwebhooks';
import type { DeliveryAttempt } from '../../domain/webhooks/webhook.js';
import {
  isPrivateDestinationError,
  PRIVATE_DESTINATION_MESSAGE,
  type GuardedHttp,
} from './guarded-http.js';

const TIMEOUT_SECONDS = 10;

const FAILURE_MESSAGES: Record<string, string> = {
  ERR_CANCELED: `No answer came within ${TIMEOUT_SECONDS} seconds.`,
  ECONNREFUSED: 'The connection was refused.',
  ECONNRESET: 'The connection was closed before an answer came.',
  ENOTFOUND: "The host's name was not found.",
};

function describeFailure(error: unknown): string {
  if (isPrivateDestinationError(error)) return PRIVATE_DESTINATION_MESSAGE;
  const code = (isAxiosError(error) && error.code) || 'unknown';
  return FAILURE_MESSAGES[code] ?? `The request failed (${code}).`;
}

function describeStatus(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  const isRedirect = status >= 300 && status < 400;
  return `The receiver answered ${status}.${isRedirect ? ' Redirects are not followed.' : ''}`;
}

/**
 * Makes one signed delivery attempt. Reads only the response status, so the response body is never
 * stored.
 */
export async function postWebhook(
  http: GuardedHttp,
  { url, secret }: { url: string; secret: string },
  { id, body }: { id: string; body: string },
): Promise<DeliveryAttempt> {
  const startedAt = new Date();
  const outcome = await http
    .post<Readable>(url, Buffer.from(body), {
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Ringfence',
        'webhook-id': id,
        'webhook-timestamp': Math.floor(startedAt.getTime() / 1000),
        'webhook-signature': new Webhook(secret).sign(id, startedAt, body),
      },
      signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
      validateStatus: null,
      // With no size limit and no decompression, `data` is the raw response stream, so `destroy()`
      // closes the socket.
      responseType: 'stream',
      maxContentLength: -1,
      decompress: false,
    })
    .then(
      ({ status, data }) => {
        data.destroy();
        return { response_status: status, error: describeStatus(status) };
      },
      (error: unknown) => ({ response_status: null, error: describeFailure(error) }),
    );
  return { at: startedAt.toISOString(), duration_ms: Date.now() - startedAt.getTime(), ...outcome };
}
