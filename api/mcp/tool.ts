import { setTimeout as sleep } from 'node:timers/promises';
import type { ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import type { ApiClient } from '../contract/client.js';

export interface ToolContext {
  api: ApiClient;
  /**
   * Returns the URL of the Goal's console page, where its owner approves, publishes and settles.
   */
  buildGoalUrl(this: void, goalId: string): string;
  /** Aborted when the MCP client cancels the request. */
  signal: AbortSignal;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  title: string;
  description: string;
  input: Input;
  annotations: ToolAnnotations;
  run(input: z.output<Input>, context: ToolContext): Promise<object>;
}

export const defineTool = <Input extends z.ZodObject>(declaration: Tool<Input>): Tool =>
  declaration;

export const READ_ANNOTATIONS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
export const WRITE_ANNOTATIONS: ToolAnnotations = { destructiveHint: false, openWorldHint: false };

export const ResourceId = z.string().regex(/^\w{1,100}$/, 'Expected an id that another tool gave');
export const Cursor = ResourceId.optional().describe('The next_cursor of the page before.');
export const PAGE_SIZE = 20;

/** Capped at 50 because MCP clients time out after 60 seconds. */
export const WaitSeconds = z
  .int()
  .min(0)
  .max(50)
  .default(25)
  .describe('The longest to wait, in seconds. The tool returns as soon as there is news.');

const INITIAL_POLL_INTERVAL_MS = 100;
const MAX_POLL_INTERVAL_MS = 1000;

/**
 * Polls `fetchValue` with backoff until `isReady` or `timeoutSeconds`, and returns the last value
 * in either case.
 */
export async function pollUntil<Value>(
  fetchValue: () => Promise<Value>,
  isReady: (value: Value) => boolean,
  timeoutSeconds: number,
  signal: AbortSignal,
): Promise<Value> {
  const deadline = Date.now() + timeoutSeconds * 1000;
  for (
    let intervalMs = INITIAL_POLL_INTERVAL_MS;
    ;
    intervalMs = Math.min(intervalMs * 1.5, MAX_POLL_INTERVAL_MS)
  ) {
    const value = await fetchValue();
    if (isReady(value) || Date.now() >= deadline) return value;
    await sleep(Math.min(intervalMs, deadline - Date.now()), undefined, { signal });
  }
}
