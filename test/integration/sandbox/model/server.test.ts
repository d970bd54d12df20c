import Anthropic from '@anthropic-ai/sdk';
import { beforeEach, describe, expect, it } from 'vitest';
import { createAnthropicClient } from '../../../../adapters/anthropic/client.js';
import { deliveryWriter } from '../../../../agents/roles/main-agent.js';
import type { QueuedReply } from '../../../../sandbox/model/index.js';
import { invokeRole, model } from './harness.js';

beforeEach(() => {
  model.resetState();
  return () => model.resetState();
});

const sdk = createAnthropicClient({ apiKey: 'sandbox', baseUrl: model.url });
const requestWording = (text = 'Hello') => invokeRole(deliveryWriter, { language: 'en', text });
const userMessage = { role: 'user', content: 'Hi' } as const;
const baseRequest = { model: 'claude-haiku-5-5', max_tokens: 100, messages: [userMessage] };
const tools = [{ name: 'wait', input_schema: { type: 'object' as const } }];
const toolUse = {
  role: 'assistant',
  content: [{ type: 'tool_use', id: 't1', name: 'wait', input: {} }],
};
const toolResult = {
  role: 'user',
  content: [{ type: 'tool_result', tool_use_id: 't1', content: '{}' }],
};
const createMessage = (overrides: object) => sdk.messages.create({ ...baseRequest, ...overrides });
const buildOutputConfig = (schema: object) => ({
  output_config: { format: { type: 'json_schema', schema } },
});

describe('rejects requests that the Anthropic API rejects', () => {
  it.each<[string, object, number, RegExp]>([
    ['an unknown model', { model: 'claude-none' }, 404, /claude-none/],
    ['a sampling parameter', { temperature: 0 }, 400, /temperature/],
    ['prefill', { messages: [userMessage, { role: 'assistant', content: '{' }] }, 400, /prefill/],
    [
      'disabled thinking',
      { model: 'claude-opus-5-6', thinking: { type: 'disabled' } },
      400,
      /thinking/,
    ],
    ['a thinking budget', { thinking: { type: 'enabled', budget_tokens: 1024 } }, 400, /thinking/],
    [
      'a forced tool',
      { model: 'claude-sonnet-5-5', tools, tool_choice: { type: 'any' } },
      400,
      /forced/,
    ],
    [
      'a numeric bound in the schema',
      buildOutputConfig({ type: 'array', items: { type: 'number', minimum: 1 } }),
      400,
      /minimum/,
    ],
    [
      'an object schema that allows additional properties',
      buildOutputConfig({ type: 'object' }),
      400,
      /additionalProperties/,
    ],
    [
      'a recursive schema',
      buildOutputConfig({ type: 'array', items: { $ref: '#' } }),
      400,
      /recursive/,
    ],
    [
      'an unanswered tool_use',
      { messages: [userMessage, toolUse, userMessage] },
      400,
      /without tool_result/,
    ],
    ['a tool_result without a tool_use', { messages: [toolResult] }, 400, /without a tool_use/],
    ['empty text', { messages: [{ role: 'user', content: ' ' }] }, 400, /non-empty/],
  ])('%s', async (_, overrides, status, message) => {
    await expect(createMessage(overrides)).rejects.toMatchObject({
      status,
      message: expect.stringMatching(message),
    });
  });

  it('an invalid API key or version', async () => {
    const unauthorizedClient = new Anthropic({
      apiKey: 'other',
      authToken: null,
      baseURL: model.url,
    });
    await expect(unauthorizedClient.messages.create(baseRequest)).rejects.toMatchObject({
      status: 401,
    });
    const headers = { 'anthropic-version': '2020-01-01' };
    await expect(sdk.messages.create(baseRequest, { headers })).rejects.toMatchObject({
      status: 400,
    });
  });
});

it('accepts a tool_use with its tool_result, and sets the x-stand-in header', async () => {
  const { response } = await createMessage({
    messages: [userMessage, toolUse, toolResult],
  }).withResponse();
  expect(response.headers.get('x-stand-in')).toBe('model');
});

it('describes known models only', async () => {
  await expect(sdk.models.retrieve(baseRequest.model)).resolves.toMatchObject({
    id: baseRequest.model,
  });
  await expect(sdk.models.retrieve('claude-none')).rejects.toMatchObject({ status: 404 });
});

it('writes a long prefix to the cache once, and then reads it', async () => {
  const system = [
    { type: 'text', text: 'word '.repeat(600), cache_control: { type: 'ephemeral' } },
  ];
  const [first, second] = [await createMessage({ system }), await createMessage({ system })];
  expect(first.usage.cache_creation_input_tokens).toBeGreaterThan(512);
  expect(second.usage).toMatchObject({
    cache_creation_input_tokens: 0,
    cache_read_input_tokens: first.usage.cache_creation_input_tokens,
  });
});

it('streams text and tool calls to 200 clients at once', async () => {
  const blocks = [
    { type: 'text', text: 'One moment, please.' },
    { type: 'tool_use', name: 'wait', input: { reason: 'hold' } },
  ] as const;
  model.enqueueReply('voice', { blocks: [...blocks] }, 200);
  const streams = Array.from({ length: 200 }, () =>
    sdk.messages.stream({ ...baseRequest, tools }).finalMessage(),
  );
  for (const message of await Promise.all(streams)) {
    expect(message).toMatchObject({ content: blocks, stop_reason: 'tool_use' });
  }
});

it('truncates the stream when cutStream is set', async () => {
  model.enqueueReply('voice', {
    blocks: [{ type: 'text', text: 'One two three four' }],
    cutStream: true,
  });
  const types: string[] = [];
  for await (const event of await sdk.messages.create({ ...baseRequest, tools, stream: true }))
    types.push(event.type);
  expect(types).toContain('content_block_delta');
  expect(types).not.toContain('message_stop');
});

it.each<[QueuedReply, string]>([
  [{ status: 529 }, 'model_unavailable'],
  [{ cutStream: true }, 'model_unavailable'],
  [{ status: 401 }, 'model_rejected'],
  [{ stopReason: 'refusal' }, 'model_refused'],
  [{ raw: 'not JSON' }, 'model_output_invalid'],
  [{ output: { text: 7 } }, 'model_output_invalid'],
])('fails one request with queued reply %j', async (reply, code) => {
  model.enqueueReply('Wording', reply);
  await expect(requestWording()).rejects.toMatchObject({ code });
  await expect(requestWording()).resolves.toEqual({ text: 'Hello' });
  expect(model.listRequests().map(({ name }) => name)).toEqual(['Wording', 'Wording']);
});

it('transforms the computed output with a queued function', async () => {
  model.enqueueReply('Wording', {
    output: (computed: { text: string }, input: { language: string }) => ({
      text: `${computed.text} in ${input.language}`,
    }),
  });
  await expect(requestWording()).resolves.toEqual({ text: 'Hello in en' });
});

it('stalls until the client aborts the request', async () => {
  model.enqueueReply('text', { stallMs: 3_600_000 });
  const abortController = new AbortController();
  const pendingRequest = sdk.messages.create(baseRequest, { signal: abortController.signal });
  await expect.poll(() => model.listRequests()).toMatchObject([{ endedAt: null }]);
  abortController.abort();
  await expect(pendingRequest).rejects.toBeInstanceOf(Anthropic.APIUserAbortError);
  await expect.poll(() => model.listRequests()[0]?.endedAt).not.toBeNull();
});

it('injects the same fault sequence for the same seed', async () => {
  async function collectOutcomes(): Promise<string[]> {
    model.injectFaults({ rate: 0.5, seed: 7 });
    const outcomes: string[] = [];
    while (outcomes.length < 40)
      outcomes.push(
        await requestWording().then(
          () => 'ok',
          (error) => error.code,
        ),
      );
    return outcomes;
  }
  const first = await collectOutcomes();
  expect(new Set(first)).toEqual(new Set(['ok', 'model_unavailable', 'model_output_invalid']));
  expect(await collectOutcomes()).toEqual(first);
});
