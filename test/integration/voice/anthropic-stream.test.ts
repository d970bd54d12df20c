import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createAnthropicModel } from '../../../adapters/anthropic/language-model.js';
import { DEFAULT_MODELS } from '../../../adapters/anthropic/models.js';
import type { ConversationMessage } from '../../../ports/language-model.js';

const MESSAGE_START = {
  type: 'message_start',
  message: { role: 'assistant', content: [], usage: { input_tokens: 50, output_tokens: 1 } },
};
const MESSAGE_END = [
  { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: { output_tokens: 9 } },
  { type: 'message_stop' },
];

const buildBlockEvents = (index: number, block: object, ...deltas: object[]) => [
  { type: 'content_block_start', index, content_block: block },
  ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
  { type: 'content_block_stop', index },
];
const buildTextEvents = (index: number, text: string) =>
  buildBlockEvents(index, { type: 'text', text: '' }, { type: 'text_delta', text });
const buildToolEvents = (index: number, inputJson: string) =>
  buildBlockEvents(
    index,
    { type: 'tool_use', id: 'call_1', name: 'wait', input: {} },
    { type: 'input_json_delta', partial_json: inputJson },
  );

/** Starts a server that answers every request with `events`. */
async function startEventServer(events: { type: string }[], { keepsOpen = false } = {}) {
  const requests: { body: unknown; clientPort?: number }[] = [];
  const server = createServer(async (request, response) => {
    requests.push({ body: await json(request), clientPort: request.socket.remotePort });
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of events)
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    if (!keepsOpen) response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const model = createAnthropicModel({ apiKey: 'test', baseUrl, models: DEFAULT_MODELS });
  const tokens: string[] = [];
  const streamTurn = (messages: ConversationMessage[] = []) =>
    model.streamTurn(
      { role: 'voice', system: 'Test.', tools: [], messages, maxOutputTokens: 100 },
      { onText: (token) => tokens.push(token), onProgress: () => undefined },
    );
  return { streamTurn, requests, tokens };
}

describe('streamTurn of the Anthropic adapter', () => {
  it('separates text blocks with a space, and sends thinking blocks back unchanged', async () => {
    const { streamTurn, requests, tokens } = await startEventServer([
      MESSAGE_START,
      ...buildBlockEvents(
        0,
        { type: 'thinking', thinking: '', signature: '' },
        { type: 'thinking_delta', thinking: 'They are busy.' },
        { type: 'signature_delta', signature: 'signature_1' },
      ),
      ...buildTextEvents(1, 'Of course.'),
      ...buildTextEvents(2, 'I can wait.'),
      ...buildToolEvents(3, '{"reason":"hold"}'),
      ...MESSAGE_END,
    ]);
    const content = await streamTurn().response;
    expect(tokens.join('')).toBe('Of course. I can wait.');
    await streamTurn([{ role: 'assistant', content }]).response;
    expect(requests[1]!.body).toHaveProperty('messages.0.content', [
      { type: 'thinking', thinking: 'They are busy.', signature: 'signature_1' },
      { type: 'text', text: 'Of course.' },
      { type: 'text', text: 'I can wait.' },
      { type: 'tool_use', id: 'call_1', name: 'wait', input: { reason: 'hold' } },
    ]);
  });

  it('reuses connections across turns', async () => {
    const { streamTurn, requests } = await startEventServer([MESSAGE_START, ...MESSAGE_END]);
    for (let turn = 0; turn < 3; turn++) {
      await streamTurn().response;
      // undici returns a connection to its pool asynchronously.
      await sleep(20);
    }
    expect(new Set(requests.map(({ clientPort }) => clientPort)).size).toBe(1);
  });

  it.each([
    ['incomplete tool input', [...buildToolEvents(0, '{"reason":"hold"'), ...MESSAGE_END]],
    ['no message_stop event', [...buildTextEvents(0, 'Hello.'), MESSAGE_END[0]!]],
  ])('rejects a response with %s', async (_case, events) => {
    const { streamTurn } = await startEventServer([MESSAGE_START, ...events]);
    await expect(streamTurn().response).rejects.toThrow();
  });

  it('reports the usage of an aborted stream', async () => {
    const { streamTurn, tokens } = await startEventServer(
      [MESSAGE_START, ...buildTextEvents(0, 'Hello')],
      { keepsOpen: true },
    );
    const stream = streamTurn();
    await expect.poll(() => tokens).toEqual(['Hello']);
    stream.abort();
    await expect(stream.response).rejects.toThrow();
    expect(stream.getUsage()).toMatchObject({ requests: 1, input_tokens: 50, output_tokens: 1 });
  });
});
