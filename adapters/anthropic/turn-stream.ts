import type Anthropic from '@anthropic-ai/sdk';
import { ZERO_USAGE } from '../../domain/accounts/model-usage.js';
import {
  ModelError,
  type AssistantPart,
  type TurnListener,
  type TurnRequest,
  type TurnStream,
  type UserPart,
} from '../../ports/language-model.js';
import { rethrowAsModelError } from './client.js';
import { getLowLatencySettings, toUsage } from './models.js';

const CACHE_BREAKPOINT = { cache_control: { type: 'ephemeral' } } as const;

function toContentBlock(part: UserPart | AssistantPart): Anthropic.ContentBlockParam {
  switch (part.type) {
    case 'text':
      return { type: 'text', text: part.text, ...(part.cacheBreakpoint && CACHE_BREAKPOINT) };
    case 'tool_call':
      return { type: 'tool_use', id: part.id, name: part.name, input: part.input };
    case 'tool_result': {
      const { toolCallId, content, isError } = part;
      return { type: 'tool_result', tool_use_id: toolCallId, content, is_error: isError };
    }
    case 'reasoning':
      return part.providerData as Anthropic.ContentBlockParam;
  }
}

export function toStreamParams(
  modelId: string,
  request: TurnRequest,
): Anthropic.MessageCreateParamsStreaming {
  return {
    ...getLowLatencySettings(modelId),
    model: modelId,
    max_tokens: request.maxOutputTokens,
    stream: true,
    tools: request.tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      input_schema: inputSchema,
    })),
    tool_choice: { type: 'auto', disable_parallel_tool_use: true },
    // All conversations share the system prompt's breakpoint. The top-level one follows the last message.
    system: [{ type: 'text', text: request.system, ...CACHE_BREAKPOINT }],
    ...CACHE_BREAKPOINT,
    messages: request.messages.map(({ role, content }) => ({
      role,
      content: content.map(toContentBlock),
    })),
  };
}

function toAssistantParts({ stop_reason, content }: Anthropic.Message): AssistantPart[] {
  if (stop_reason !== 'end_turn' && stop_reason !== 'tool_use') {
    throw new ModelError(
      stop_reason === 'refusal' ? 'model_refused' : 'model_output_invalid',
      `Expected stop_reason end_turn or tool_use, got ${stop_reason}.`,
    );
  }
  return content.flatMap((block): AssistantPart[] => {
    switch (block.type) {
      case 'text':
        // The API rejects a blank text block in a later request.
        return block.text.trim() ? [{ type: 'text', text: block.text }] : [];
      case 'tool_use':
        return [{ type: 'tool_call', id: block.id, name: block.name, input: block.input }];
      case 'thinking':
      case 'redacted_thinking':
        return [{ type: 'reasoning', providerData: block }];
      default:
        return [];
    }
  });
}

export function startTurnStream(
  client: Anthropic,
  modelId: string,
  request: TurnRequest,
  listener: TurnListener,
): TurnStream {
  let usage: Anthropic.Usage | undefined;
  let hasText = false;
  let toolInputJson = '';
  const stream = client.messages
    .stream(toStreamParams(modelId, request))
    .on('streamEvent', (_event, snapshot) => {
      usage = snapshot.usage;
      listener.onProgress();
    })
    .on('text', (delta, blockText) => {
      const startsLaterBlock = hasText && delta === blockText;
      hasText ||= delta !== '';
      listener.onText(startsLaterBlock ? ` ${delta}` : delta);
    })
    .on('inputJson', (delta) => (toolInputJson += delta))
    .on('contentBlock', () => {
      // The SDK accepts incomplete JSON as tool input. A throw here fails the stream, so no tool runs on it.
      if (toolInputJson) JSON.parse(toolInputJson);
      toolInputJson = '';
    });
  return {
    // `finalMessage` reads the body to its end, which lets the connection be reused.
    response: stream.finalMessage().then(toAssistantParts, rethrowAsModelError),
    getUsage: () => (usage ? toUsage(modelId, usage) : { ...ZERO_USAGE, requests: 1 }),
    abort: () => stream.abort(),
  };
}
