import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import type { FetchFunction } from '../api/contract/client.js';

/**
 * Uses `node:http`: loading `fetch` and compiling its parser would take 25% of a command's run
 * time.
 */
export const sendHttpRequest: FetchFunction = async (url, { body, ...options }) => {
  const { request } = await (url.protocol === 'https:'
    ? import('node:https')
    : import('node:http'));
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    request(url, options, resolve).on('error', reject).end(body),
  );
  return { status: response.statusCode ?? 0, text: () => text(response) };
};
