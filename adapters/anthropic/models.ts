import type Anthropic from '@anthropic-ai/sdk';
import type { Usage } from '../../domain/accounts/model-usage.js';
import type { RoleName } from '../../ports/language-model.js';

export type ModelIdsByRole = Record<RoleName, string>;

export const DEFAULT_MODELS: ModelIdsByRole = {
  main: 'claude-sonnet-5-5',
  planner: 'claude-sonnet-5-5',
  goal: 'claude-sonnet-5-5',
  judge: 'claude-sonnet-5-5',
  materializer: 'claude-sonnet-5-5',
  annotator: 'claude-sonnet-5-5',
  persona: 'claude-haiku-5-5',
  voice: 'claude-haiku-5-5',
};

/** List prices in USD per million input tokens. Output tokens cost five times as much. */
const INPUT_PRICES: [family: RegExp, price: number][] = [
  [/haiku-5/, 0.1],
  [/haiku/, 1],
  [/sonnet-5/, 2],
  [/sonnet/, 3],
  [/opus/, 5],
];
/** The price of an unknown model. It is high so that spend caps overestimate the cost. */
const FALLBACK_INPUT_PRICE = 10;

export function toUsage(modelId: string, usage: Anthropic.Usage): Usage {
  const price = INPUT_PRICES.find(([family]) => family.test(modelId))?.[1] ?? FALLBACK_INPUT_PRICE;
  const cacheWriteTokens = usage.cache_creation_input_tokens ?? 0;
  const cacheReadTokens = usage.cache_read_input_tokens ?? 0;
  const weightedTokens =
    usage.input_tokens + cacheWriteTokens * 1.25 + cacheReadTokens * 0.1 + usage.output_tokens * 5;
  return {
    requests: 1,
    input_tokens: usage.input_tokens + cacheWriteTokens + cacheReadTokens,
    output_tokens: usage.output_tokens,
    cost_usd: (weightedTokens * price) / 1e6,
  };
}

/** Returns the request settings for the least thinking that `modelId` allows. */
export function getLowLatencySettings(
  modelId: string,
): Pick<Anthropic.MessageCreateParams, 'thinking' | 'output_config'> {
  if (/haiku-5/.test(modelId)) return { thinking: { type: 'disabled' } };
  if (/sonnet-5-5/.test(modelId)) return { thinking: { type: 'between_tools' } };
  if (/-4-/.test(modelId)) return {};
  return { output_config: { effort: 'low' } };
}
