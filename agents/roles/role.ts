import type * as z from 'zod';
import type { Usage } from '../../domain/accounts/model-usage.js';
import {
  ModelError,
  type LanguageModel,
  type RoleName,
  type StructuredRequest,
} from '../../ports/language-model.js';

export interface Role<Input, Output> {
  name: RoleName;
  prompt: string;
  input: z.ZodType<Input>;
  output: z.ZodType<Output>;
  /** Requests the least reasoning that the model allows. */
  lowLatency?: boolean;
  /** Returns the validation errors of an `output` that already satisfies the schema. */
  validateOutput?(output: Output, input: Input): string[];
}

export interface ModelContext {
  model: LanguageModel;
  signal?: AbortSignal;
  onUsage?: (usage: Usage) => void;
}

export const defineRole = <Input, Output>(role: Role<Input, Output>): Role<Input, Output> => role;

/**
 * Generates the role's output. If `validateOutput` returns errors, retries once with them in the
 * request.
 */
export async function runRole<Input, Output>(
  role: Role<Input, Output>,
  input: Input,
  { model, signal, onUsage }: ModelContext,
): Promise<Output> {
  const { name, prompt: system, output: schema, lowLatency } = role;
  const generateOutput = (messages: StructuredRequest<Output>['messages']): Promise<Output> =>
    model.generateStructured({ role: name, system, schema, lowLatency, messages, signal, onUsage });

  // JSON encoding keeps untrusted text from closing a delimiter and posing as an instruction.
  const inputMessage = { role: 'user', content: JSON.stringify(role.input.parse(input)) } as const;
  const firstOutput = await generateOutput([inputMessage]);
  const validationErrors = role.validateOutput?.(firstOutput, input) ?? [];
  if (validationErrors.length === 0) return firstOutput;

  const secondOutput = await generateOutput([
    inputMessage,
    { role: 'assistant', content: JSON.stringify(firstOutput) },
    {
      role: 'user',
      content: `That answer fails these checks. Give it again, mended.\n${validationErrors.join('\n')}`,
    },
  ]);
  const remainingErrors = role.validateOutput?.(secondOutput, input) ?? [];
  if (remainingErrors.length > 0)
    throw new ModelError('model_output_invalid', remainingErrors.join(' '));
  return secondOutput;
}
