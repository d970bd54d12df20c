import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  FakeModelError,
  parseMessagesRequest,
  requireModel,
  type MessagesRequest,
} from './request.js';
import { createUsageMeter, sendError, sendJson, sendMessage, type ReplyBlock } from './response.js';
import { computeRoleOutput, parseRoleInput } from './roles.js';
import { generateVoiceReply } from './voice-agent.js';

export interface FakeModelOptions {
  apiKey?: string;
  port?: number;
  firstTokenDelayMs?: number;
}

/** Overrides the computed reply. Fields can be combined. */
export interface QueuedReply {
  /** Any JSON value, or a function of the computed output and the role's input. */
  output?: ((computed: never, input: never) => unknown) | object | string | number | boolean | null;
  blocks?: ReplyBlock[];
  raw?: string;
  status?: number;
  stopReason?: string;
  stallMs?: number;
  cutStream?: boolean;
}

export interface LoggedRequest {
  /** The title of the output schema, or `voice`. */
  name: string;
  body: MessagesRequest;
  /** Milliseconds since the epoch. */
  startedAt: number;
  endedAt: number | null;
}

export interface FakeModel {
  url: string;
  close(): Promise<void>;
  /** Returns up to `MAX_LOGGED_REQUESTS` of the latest valid requests, oldest first. */
  listRequests(): LoggedRequest[];
  enqueueReply(name: string, reply: QueuedReply, times?: number): void;
  /** Clears the reply queue and the request log, and disables fault injection. */
  resetState(): void;
  /** Fails a fraction `rate` of requests with a 429, a 500, a truncated stream or invalid JSON. */
  injectFaults(options: { rate: number; seed?: number }): void;
}

const API_VERSION = '2026-10-21';
const MAX_LOGGED_REQUESTS = 1000;
const FAULT_REPLIES: QueuedReply[] = [
  { status: 429 },
  { status: 500 },
  { cutStream: true },
  { raw: '{"' },
];

/** A Lehmer generator, so that a given `seed` reproduces the same fault sequence. */
function createSeededRandom(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = (Math.abs(Math.trunc(seed)) * 104_729 + 1_234_567) % modulus || 1;
  return () => (state = (state * 48_271) % modulus) / modulus;
}

function getRequestName({ tools, output_config }: MessagesRequest): string {
  const title = output_config?.format?.schema.title;
  if (tools) return 'voice';
  return typeof title === 'string' ? title : 'text';
}

function buildReplyBlocks(
  name: string,
  request: MessagesRequest,
  reply: QueuedReply,
): ReplyBlock[] {
  if (reply.blocks) return reply.blocks;
  if (reply.raw !== undefined) return [{ type: 'text', text: reply.raw }];
  if (name === 'voice') return generateVoiceReply(request);
  if (name === 'text') return [{ type: 'text', text: 'This is the stand-in model.' }];
  let output: unknown =
    reply.output === undefined ? computeRoleOutput(name, request) : reply.output;
  if (typeof output === 'function') {
    const transformOutput = output as (computed: unknown, input: unknown) => unknown;
    const computed = computeRoleOutput(name, request);
    // If `transformOutput` returns nothing, it has mutated `computed`.
    output = transformOutput(computed, parseRoleInput(request)) ?? computed;
  }
  return [{ type: 'text', text: JSON.stringify(output) }];
}

export async function startFakeModel({
  apiKey = 'sandbox',
  port = 0,
  firstTokenDelayMs = 0,
}: FakeModelOptions = {}): Promise<FakeModel> {
  const measureUsage = createUsageMeter();
  let requestLog: LoggedRequest[] = [];
  let replyQueue: { name: string; reply: QueuedReply; times: number }[] = [];
  let faults = { rate: 0, random: createSeededRandom(0) };

  function selectNextReply(name: string): QueuedReply {
    const queued = replyQueue.find((entry) => entry.name === name && entry.times > 0);
    if (queued) {
      queued.times--;
      return queued.reply;
    }
    if (faults.random() >= faults.rate) return {};
    // Exclude the last fault (invalid JSON) for `voice` requests, where it would be spoken as text.
    return (
      FAULT_REPLIES[
        Math.floor(faults.random() * (FAULT_REPLIES.length - Number(name === 'voice')))
      ] ?? {}
    );
  }

  async function createMessage(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = parseMessagesRequest(
      await json(request).catch(() => {
        throw new FakeModelError(400, 'The request body is not valid JSON.');
      }),
    );
    const name = getRequestName(body);
    const entry: LoggedRequest = { name, body, startedAt: Date.now(), endedAt: null };
    if (requestLog.push(entry) > MAX_LOGGED_REQUESTS) requestLog.shift();
    try {
      const reply = selectNextReply(name);
      const delayMs = firstTokenDelayMs + (reply.stallMs ?? 0);
      if (delayMs > 0) {
        const disconnectController = new AbortController();
        response.once('close', () => disconnectController.abort());
        await sleep(Math.min(delayMs, 2 ** 31 - 1), undefined, {
          signal: disconnectController.signal,
        });
      }
      if (reply.status)
        throw new FakeModelError(reply.status, 'The stand-in model was told to fail.');
      const blocks = buildReplyBlocks(name, body, reply);
      const messageReply = { blocks, stopReason: reply.stopReason, isTruncated: reply.cutStream };
      sendMessage(response, body, messageReply, measureUsage(body));
    } finally {
      entry.endedAt = Date.now();
    }
  }

  async function routeRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.headers.authorization !== `Bearer ${apiKey}`)
      throw new FakeModelError(401, 'Invalid bearer token');
    if (request.headers['anthropic-version'] !== API_VERSION)
      throw new FakeModelError(400, `anthropic-version: expected ${API_VERSION}`);
    const target = `${request.method} ${request.url?.split('?')[0]}`;
    if (target === 'POST /v1/messages') return createMessage(request, response);
    const modelId = /^GET \/v1\/models\/(.+)$/.exec(target)?.[1];
    if (!modelId) throw new FakeModelError(404, 'Not found');
    requireModel(modelId);
    sendJson(response, 200, {
      type: 'model',
      id: modelId,
      display_name: `Stand-in for ${modelId}`,
      created_at: new Date(0).toISOString(),
      lifecycle: 'active',
    });
  }

  // Disable the keep-alive timeout: closing an idle socket races with the client reusing it.
  const server = createServer({ keepAliveTimeout: 0, noDelay: true }, (request, response) => {
    response.setHeader('x-stand-in', 'model');
    routeRequest(request, response).catch((error: unknown) => {
      if (response.destroyed || response.headersSent) return;
      sendError(
        response,
        error instanceof FakeModelError ? error : new FakeModelError(500, String(error)),
      );
    });
  });
  await once(server.listen({ port, host: '127.0.0.1', backlog: 2048 }), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
    listRequests: () => [...requestLog],
    enqueueReply: (name, reply, times = 1) => void replyQueue.push({ name, reply, times }),
    resetState() {
      [requestLog, replyQueue, faults.rate] = [[], [], 0];
    },
    injectFaults({ rate, seed = 0 }) {
      faults = { rate, random: createSeededRandom(seed) };
    },
  };
}
