import { createHash, randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { toContentBlocks, type FakeModelError, type MessagesRequest } from './request.js';

export type ReplyBlock =
  { type: 'text'; text: string } | { type: 'tool_use'; name: string; input: unknown };

export interface MessageReply {
  blocks: ReplyBlock[];
  stopReason?: string;
  /** Ends the response before it is complete. */
  isTruncated?: boolean;
}

interface InputUsage {
  input_tokens: number;
  cache_creation_input_tokens: number;
  cache_read_input_tokens: number;
}

const generateId = (prefix: string): string => `${prefix}_${randomUUID().replaceAll('-', '')}`;
const estimateTokenCount = (json: string): number => Math.ceil(json.length / 4);

const MAX_CACHED_PREFIXES = 1000;

/**
 * Estimates input token usage. The prefix (tools, output format, system prompt) is cached if
 * `cache_control` is set and it has at least `minCacheableTokens`.
 */
export function createUsageMeter(): (request: MessagesRequest) => InputUsage {
  const cachedPrefixHashes = new Set<string>();
  return ({ model, tools, system, messages, output_config, cache_control }) => {
    const prefix = JSON.stringify([model, tools, output_config?.format, system]);
    const hasCacheControl =
      cache_control ?? toContentBlocks(system).find((block) => block.cache_control);
    const minCacheableTokens = model.includes('-4-') ? 4096 : 512;
    const cacheableTokens =
      hasCacheControl && estimateTokenCount(prefix) >= minCacheableTokens
        ? estimateTokenCount(prefix)
        : 0;
    const key = createHash('sha1').update(prefix).digest('base64');
    const isCacheHit = cachedPrefixHashes.has(key);
    if (cachedPrefixHashes.size >= MAX_CACHED_PREFIXES) cachedPrefixHashes.clear();
    if (cacheableTokens) cachedPrefixHashes.add(key);
    return {
      input_tokens:
        estimateTokenCount(JSON.stringify(messages)) + estimateTokenCount(prefix) - cacheableTokens,
      cache_creation_input_tokens: isCacheHit ? 0 : cacheableTokens,
      cache_read_input_tokens: isCacheHit ? cacheableTokens : 0,
    };
  };
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export function sendError(
  response: ServerResponse,
  { status, type, message }: FakeModelError,
): void {
  if (status === 429) response.setHeader('retry-after', '1');
  sendJson(response, status, {
    type: 'error',
    error: { type, message },
    request_id: generateId('req'),
  });
}

type StreamEvent = { type: string } & Record<string, unknown>;

function toBlockEvents(block: ReplyBlock, index: number): StreamEvent[] {
  const deltas =
    block.type === 'text'
      ? block.text.split(/(?= )/).map((text) => ({ type: 'text_delta', text }))
      : [{ type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
  const emptyContent = block.type === 'text' ? { text: '' } : { input: {} };
  return [
    { type: 'content_block_start', index, content_block: { ...block, ...emptyContent } },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ];
}

export function sendMessage(
  response: ServerResponse,
  { model, stream }: MessagesRequest,
  { blocks, stopReason, isTruncated }: MessageReply,
  inputUsage: InputUsage,
): void {
  const content = blocks.map((block) =>
    block.type === 'text' ? block : { ...block, id: generateId('toolu') },
  );
  const hasToolUse = blocks.some(({ type }) => type === 'tool_use');
  const stopFields = {
    stop_reason: stopReason ?? (hasToolUse ? 'tool_use' : 'end_turn'),
    stop_sequence: null,
  };
  const usage = { ...inputUsage, output_tokens: estimateTokenCount(JSON.stringify(blocks)) };
  const message = {
    id: generateId('msg'),
    type: 'message',
    role: 'assistant',
    model,
    content,
    ...stopFields,
    usage,
  };
  if (!stream) {
    if (isTruncated) response.destroy();
    else sendJson(response, 200, message);
    return;
  }

  const initialMessage = {
    ...message,
    content: [],
    stop_reason: null,
    usage: { ...usage, output_tokens: 1 },
  };
  const events: StreamEvent[] = [
    { type: 'message_start', message: initialMessage },
    ...content.flatMap(toBlockEvents),
    { type: 'message_delta', delta: stopFields, usage },
    { type: 'message_stop' },
  ];
  const eventsToSend = isTruncated ? events.slice(0, Math.ceil(events.length / 2)) : events;
  // Send the whole stream in one write, to limit CPU use with hundreds of concurrent calls.
  response
    .writeHead(200, { 'content-type': 'text/event-stream' })
    .end(
      eventsToSend
        .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
        .join(''),
    );
}
