import * as z from 'zod';
import type { ToolDefinition } from '../../ports/language-model.js';
import type { CallState } from './call-state.js';
import type { ToolResult } from './schemas.js';

export interface ToolOutcome {
  result: ToolResult;
  /** Who takes the next turn. */
  next: 'model' | 'callee';
}

export interface VoiceTool {
  definition: ToolDefinition;
  run(call: CallState, input: unknown): ToolOutcome | Promise<ToolOutcome>;
}

export const YIELD_TO_CALLEE: ToolOutcome = { result: {}, next: 'callee' };

export const rejectToolCall = (error: string): ToolOutcome => ({
  result: { error },
  next: 'model',
});

export function defineTool<Input>(
  name: string,
  description: string,
  schema: z.ZodType<Input>,
  run: (call: CallState, input: Input) => ToolOutcome | Promise<ToolOutcome>,
): VoiceTool {
  const inputSchema = z.toJSONSchema(schema);
  delete inputSchema.$schema;
  return {
    definition: { name, description, inputSchema: { ...inputSchema, type: 'object' } },
    run(call, input) {
      const parsed = schema.safeParse(input);
      return parsed.success
        ? run(call, parsed.data)
        : rejectToolCall(z.prettifyError(parsed.error));
    },
  };
}
