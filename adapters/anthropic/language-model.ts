import type { LanguageModel } from '../../ports/language-model.js';
import { createAnthropicClient, KEEP_ALIVE_MS, type AnthropicConnectionOptions } from './client.js';
import type { ModelIdsByRole } from './models.js';
import { generateStructuredOutput } from './structured-output.js';
import { startTurnStream } from './turn-stream.js';

export interface AnthropicModelOptions extends AnthropicConnectionOptions {
  models: ModelIdsByRole;
}

export function createAnthropicModel({ models, ...options }: AnthropicModelOptions): LanguageModel {
  const client = createAnthropicClient(options);
  let lastWarmUpAt = 0;
  return {
    generateStructured: (request) =>
      generateStructuredOutput(client, models[request.role], request),
    streamTurn: (request, listener) =>
      startTurnStream(client, models[request.role], request, listener),
    warmUp() {
      if (Date.now() - lastWarmUpAt < KEEP_ALIVE_MS / 2) return;
      lastWarmUpAt = Date.now();
      client.models.retrieve(models.voice).catch(() => undefined);
    },
  };
}
