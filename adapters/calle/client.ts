import { AppError } from '../../domain/common/errors.js';

export interface CalleClient {
  /** Resolves to null if CALL-E returns 404 for `id`. */
  fetchCall(id: string): Promise<unknown>;
}

const TIMEOUT_MS = 10_000;

export function createCalleClient({
  apiKey,
  baseUrl,
}: {
  apiKey: string;
  baseUrl: string;
}): CalleClient {
  return {
    async fetchCall(id) {
      const response = await fetch(new URL(`/v1/calls/${encodeURIComponent(id)}`, baseUrl), {
        headers: { authorization: `Bearer ${apiKey}` },
        signal: AbortSignal.timeout(TIMEOUT_MS),
      }).catch(() => null);
      if (response?.status === 404) return null;
      if (!response?.ok) throw new AppError('provider_failed', 'CALL-E did not return the call.');
      return response.json();
    },
  };
}
