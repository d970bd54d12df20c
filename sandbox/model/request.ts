import * as z from 'zod';

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

export class FakeModelError extends Error {
  readonly type: string;

  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
    this.type = ERROR_TYPES[status] ?? 'api_error';
  }
}

const MODELS = (
  'opus-5-6 sonnet-5-6 haiku-5-5 fable-5-2 mythos-5-2 opus-5-5 sonnet-5-5 fable-5-1 mythos-5-1 ' +
  'opus-5 sonnet-5 fable-5 mythos-5 opus-4-8 opus-4-7 opus-4-6 sonnet-4-6 haiku-4-5 ' +
  'haiku-4-5-20251001 opus-4-5 opus-4-5-20251101'
)
  .split(' ')
  .map((name) => `claude-${name}`);

export function requireModel(id: string): void {
  if (!MODELS.includes(id)) throw new FakeModelError(404, `model: ${id}`);
}

const JsonSchema = z.record(z.string(), z.unknown());
const Block = z.looseObject({
  type: z.string(),
  text: z.string().optional(),
  id: z.string().optional(),
  tool_use_id: z.string().optional(),
});
type Block = z.infer<typeof Block>;
const Content = z.union([z.string(), z.array(Block)]);

/** Strict, so that `temperature`, `top_p` and `top_k` are rejected like any unknown field. */
const MessagesRequest = z.strictObject({
  model: z.string(),
  max_tokens: z.int().min(1),
  messages: z.array(z.object({ role: z.enum(['user', 'assistant']), content: Content })).min(1),
  system: Content.optional(),
  stream: z.boolean().optional(),
  thinking: z
    .looseObject({ type: z.enum(['adaptive', 'disabled', 'enabled', 'between_tools']) })
    .optional(),
  output_config: z
    .strictObject({
      effort: z.enum(['low', 'medium', 'high', 'xhigh', 'max']).optional(),
      format: z.object({ type: z.literal('json_schema'), schema: JsonSchema }).optional(),
    })
    .optional(),
  tools: z
    .array(
      z.looseObject({
        name: z.string().regex(/^[\w-]{1,128}$/),
        input_schema: JsonSchema,
        strict: z.boolean().optional(),
      }),
    )
    .optional(),
  tool_choice: z.looseObject({ type: z.enum(['auto', 'none', 'any', 'tool']) }).optional(),
  cache_control: z.unknown().optional(),
  metadata: z.unknown().optional(),
  service_tier: z.string().optional(),
  stop_sequences: z.array(z.string()).optional(),
});
export type MessagesRequest = z.infer<typeof MessagesRequest>;

export const toContentBlocks = (content: z.infer<typeof Content> = []): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

function validateSettings({
  model,
  thinking,
  output_config,
  tool_choice,
}: MessagesRequest): string | undefined {
  const requiresThinking = /(sonnet|opus)-5-[56]|fable|mythos/.test(model);
  const unsupportedThinkingTypes = {
    adaptive: /-4-5/.test(model),
    enabled: !/-4-[56]/.test(model),
    between_tools: !model.includes('sonnet-5-5'),
    disabled: requiresThinking || ['xhigh', 'max'].includes(output_config?.effort ?? ''),
  };
  if (thinking && unsupportedThinkingTypes[thinking.type])
    return `thinking.type: ${model} does not support "${thinking.type}"`;
  if (requiresThinking && ['any', 'tool'].includes(tool_choice?.type ?? ''))
    return `tool_choice: ${model} does not support forced tool use`;
  return undefined;
}

function validateConversation({ model, messages }: MessagesRequest): string | undefined {
  if (messages.at(-1)?.role === 'assistant' && !/-4-5/.test(model))
    return 'This model does not support assistant prefill: end with a user message.';
  let pendingToolUseIds: (string | undefined)[] = [];
  for (const [index, { role, content }] of messages.entries()) {
    const blocks = toContentBlocks(content);
    if (blocks.length === 0 || blocks.some(({ type, text }) => type === 'text' && !text?.trim()))
      return `messages.${index}: content must be non-empty`;
    for (const block of blocks) {
      if (block.type === 'tool_result') {
        if (!pendingToolUseIds.includes(block.tool_use_id))
          return `messages.${index}: tool_result without a tool_use in the previous message`;
        pendingToolUseIds = pendingToolUseIds.filter((id) => id !== block.tool_use_id);
      } else if (
        pendingToolUseIds.length > 0 &&
        (role === 'user' || messages[index - 1]?.role === 'user') &&
        !blocks.some(({ id }) => id && pendingToolUseIds.includes(id))
      ) {
        return `messages.${index}: tool_use ids were found without tool_result blocks immediately after`;
      } else if (block.type === 'tool_use') pendingToolUseIds.push(block.id);
    }
  }
  return pendingToolUseIds.length > 0
    ? 'tool_use ids were found without tool_result blocks immediately after'
    : undefined;
}

const UNSUPPORTED_KEYWORDS =
  'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength maxItems oneOf'.split(
    ' ',
  );

function validateSchema(root: Record<string, unknown>): string | undefined {
  const isObject = (value: unknown): value is Record<string, unknown> =>
    typeof value === 'object' && value !== null;
  const getObjectValues = (value: unknown): unknown[] =>
    isObject(value) ? Object.values(value) : [];
  const validateNode = (node: unknown, path: unknown[]): string | undefined => {
    if (!isObject(node)) return undefined;
    if (path.includes(node)) return 'recursive schemas are not supported';
    const keyword = UNSUPPORTED_KEYWORDS.find((name) => name in node);
    if (keyword) return `'${keyword}' is not supported`;
    if (Number(node.minItems) > 1) return "'minItems' above 1 is not supported";
    if (node.type === 'object' && node.additionalProperties !== false)
      return "'additionalProperties' must be false";
    const name = typeof node.$ref === 'string' ? node.$ref.replace('#/$defs/', '') : undefined;
    const target = name === '#' ? root : name && isObject(root.$defs) && root.$defs[name];
    return [
      target,
      node.items,
      ...[node.properties, node.anyOf, node.allOf].flatMap(getObjectValues),
    ]
      .map((child) => validateNode(child, [...path, node]))
      .find(Boolean);
  };
  const validationError = validateNode(root, []);
  return validationError && `Invalid schema: ${validationError}`;
}

/** Applies the Anthropic API's validation rules, so that a request accepted here is valid there. */
export function parseMessagesRequest(body: unknown): MessagesRequest {
  const parsed = MessagesRequest.safeParse(body);
  if (!parsed.success) throw new FakeModelError(400, z.prettifyError(parsed.error));
  const request = parsed.data;
  requireModel(request.model);
  const schemas = [
    request.output_config?.format?.schema,
    ...(request.tools ?? []).map((tool) => (tool.strict ? tool.input_schema : undefined)),
  ];
  const validationError =
    validateSettings(request) ??
    validateConversation(request) ??
    schemas.map((schema) => schema && validateSchema(schema)).find(Boolean);
  if (validationError) throw new FakeModelError(400, validationError);
  return request;
}
