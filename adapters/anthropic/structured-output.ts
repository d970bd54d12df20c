import type Anthropic from '@anthropic-ai/sdk';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import * as z from 'zod';
import { ModelError, type StructuredRequest } from '../../ports/language-model.js';
import { rethrowAsModelError } from './client.js';
import { getLowLatencySettings, toUsage } from './models.js';

const MAX_OUTPUT_TOKENS = 16_000;

function parseOutput<Output>(message: Anthropic.Message, schema: z.ZodType<Output>): Output {
  if (message.stop_reason === 'refusal')
    throw new ModelError('model_refused', 'The model refused.');
  if (message.stop_reason !== 'end_turn') {
    throw new ModelError(
      'model_output_invalid',
      `The answer stopped early: ${message.stop_reason}.`,
    );
  }
  const text = message.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : 'It is not JSON.';
    throw new ModelError('model_output_invalid', reason);
  }
}

export async function generateStructuredOutput<Output>(
  client: Anthropic,
  modelId: string,
  request: StructuredRequest<Output>,
): Promise<Output> {
  const settings = request.lowLatency ? getLowLatencySettings(modelId) : {};
  // `messages.parse` would hide the `stop_reason` of a refused or truncated response.
  const message = await client.messages
    .create(
      {
        ...settings,
        model: modelId,
        max_tokens: MAX_OUTPUT_TOKENS,
        system: [{ type: 'text', text: request.system, cache_control: { type: 'ephemeral' } }],
        messages: request.messages,
        output_config: { ...settings.output_config, format: zodOutputFormat(request.schema) },
      },
      { signal: request.signal },
    )
    .catch(rethrowAsModelError);
  request.onUsage?.(toUsage(modelId, message.usage));
  return parseOutput(message, request.schema);
}
