import type * as z from 'zod';
import type { Usage } from '../domain/accounts/model-usage.js';

/** Each role name is configured with its own model. */
export type RoleName =
  'main' | 'planner' | 'goal' | 'judge' | 'materializer' | 'annotator' | 'persona' | 'voice';

export type ModelErrorCode =
  'model_unavailable' | 'model_rejected' | 'model_refused' | 'model_output_invalid';

/** `message` may quote the provider, so only `code` belongs in a workflow history. */
export class ModelError extends Error {
  constructor(
    readonly code: ModelErrorCode,
    message: string,
  ) {
    super(message);
  }

  get isRetryable(): boolean {
    return this.code !== 'model_rejected' && this.code !== 'model_refused';
  }
}

export interface StructuredRequest<Output> {
  role: RoleName;
  system: string;
  messages: { role: 'user' | 'assistant'; content: string }[];
  schema: z.ZodType<Output>;
  /** Requests the least reasoning that the model allows. */
  lowLatency?: boolean;
  signal?: AbortSignal;
  /** Called for every response, including one that fails validation. */
  onUsage?: (usage: Usage) => void;
}

export interface TextPart {
  type: 'text';
  text: string;
  /** Ends a prefix that other conversations share, so the provider should cache up to here. */
  cacheBreakpoint?: boolean;
}

export interface ToolCallPart {
  type: 'tool_call';
  id: string;
  name: string;
  input: unknown;
}

export interface ToolResultPart {
  type: 'tool_result';
  toolCallId: string;
  content: string;
  isError: boolean;
}

/** Opaque model reasoning. Later requests must include it unchanged. */
export interface ReasoningPart {
  type: 'reasoning';
  providerData: unknown;
}

export type UserPart = TextPart | ToolResultPart;
export type AssistantPart = TextPart | ToolCallPart | ReasoningPart;

export type ConversationMessage =
  { role: 'user'; content: UserPart[] } | { role: 'assistant'; content: AssistantPart[] };

export interface ToolDefinition {
  name: string;
  description: string;
  /** A JSON Schema. */
  inputSchema: { type: 'object'; [keyword: string]: unknown };
}

export interface TurnRequest {
  role: RoleName;
  system: string;
  tools: ToolDefinition[];
  messages: ConversationMessage[];
  maxOutputTokens: number;
}

export interface TurnListener {
  /** Receives the response text as it is generated. A space separates two text parts. */
  onText(token: string): void;
  /** Called for each chunk of the response, text or not, so that the caller can detect a stall. */
  onProgress(): void;
}

export interface TurnStream {
  /** Rejects if the stream fails or is aborted, or the response is refused, truncated or malformed. */
  readonly response: Promise<AssistantPart[]>;
  /** The usage so far. A failed or aborted stream is billed too. */
  getUsage(): Usage;
  abort(): void;
}

/** Implementations never retry: Temporal retries activities, and a voice session retries its turn. */
export interface LanguageModel {
  /** Resolves to output that satisfies `request.schema`, or rejects with a `ModelError`. */
  generateStructured<Output>(request: StructuredRequest<Output>): Promise<Output>;
  /** Streams one assistant turn, with minimal reasoning and at most one tool call requested. */
  streamTurn(request: TurnRequest, listener: TurnListener): TurnStream;
  /** Opens a connection before a call's first turn. It is not billed and never throws. */
  warmUp(): void;
}
