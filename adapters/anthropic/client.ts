import Anthropic from '@anthropic-ai/sdk';
import { Agent, fetch } from 'undici';
import { ModelError } from '../../ports/language-model.js';

export interface AnthropicConnectionOptions {
  apiKey: string;
  baseUrl?: string;
}

const REQUEST_TIMEOUT_MS = 180_000;
/** With Node's default of 4 s, most turns of a call would need a new TLS handshake. */
export const KEEP_ALIVE_MS = 60_000;
const NON_RETRYABLE_STATUSES = [400, 401, 402, 403, 404, 413];

export function createAnthropicClient({ apiKey, baseUrl }: AnthropicConnectionOptions): Anthropic {
  return new Anthropic({
    apiKey,
    authToken: null,
    baseURL: baseUrl,
    maxRetries: 0,
    timeout: REQUEST_TIMEOUT_MS,
    fetch,
    fetchOptions: { dispatcher: new Agent({ keepAliveTimeout: KEEP_ALIVE_MS }) } as object,
  });
}

/** Throws an API error as a `ModelError`. An abort or any other error is rethrown unchanged. */
export function rethrowAsModelError(error: unknown): never {
  if (!(error instanceof Anthropic.APIError) || error instanceof Anthropic.APIUserAbortError)
    throw error;
  const isRejected = NON_RETRYABLE_STATUSES.includes(Number(error.status));
  throw new ModelError(isRejected ? 'model_rejected' : 'model_unavailable', error.message);
}

/** Rejects unless the API key can access `modelId`. The request is not billed. */
export async function checkModelAccess(
  options: AnthropicConnectionOptions,
  modelId: string,
  timeoutMs: number,
): Promise<void> {
  await createAnthropicClient(options)
    .models.retrieve(modelId, {}, { timeout: timeoutMs })
    .catch(rethrowAsModelError);
}
