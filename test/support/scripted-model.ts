import * as z from 'zod';
import type { Usage } from '../../domain/accounts/model-usage.js';
import {
  ModelError,
  type AssistantPart,
  type LanguageModel,
  type StructuredRequest,
  type TurnListener,
  type TurnRequest,
  type TurnStream,
} from '../../ports/language-model.js';

/** The usage that each scripted response reports. */
export const SCRIPTED_USAGE: Usage = {
  requests: 1,
  input_tokens: 100,
  output_tokens: 10,
  cost_usd: 0.001,
};

export interface ScriptedTurn {
  /** Streamed one word at a time. */
  text?: string;
  /** The delay before each word. */
  wordDelayMs?: number;
  toolCalls?: { name: string; input?: unknown }[];
  /** Fails the stream after `text`. */
  error?: ModelError;
  /** Sends nothing after `text`, until the stream is aborted. */
  stall?: boolean;
}

/** A `LanguageModel` that returns queued responses in order, and records its requests. */
export class ScriptedModel implements LanguageModel {
  readonly structuredRequests: StructuredRequest<unknown>[] = [];
  readonly turnRequests: TurnRequest[] = [];
  abortedTurnCount = 0;

  private readonly outputs: unknown[] = [];
  private readonly turns: ScriptedTurn[] = [];
  private toolCallCount = 0;

  /** Queues responses for `generateStructured`. An `Error` is thrown instead of returned. */
  enqueueOutputs(...outputs: unknown[]): this {
    this.outputs.push(...outputs);
    return this;
  }

  enqueueTurns(...turns: ScriptedTurn[]): this {
    this.turns.push(...turns);
    return this;
  }

  async generateStructured<Output>(request: StructuredRequest<Output>): Promise<Output> {
    request.signal?.throwIfAborted();
    this.structuredRequests.push(request);
    if (this.outputs.length === 0) throw new Error(`No output is queued for role ${request.role}.`);
    const output = this.outputs.shift();
    if (output instanceof Error) throw output;
    request.onUsage?.(SCRIPTED_USAGE);
    const result = request.schema.safeParse(JSON.parse(JSON.stringify(output)));
    if (!result.success)
      throw new ModelError('model_output_invalid', z.prettifyError(result.error));
    return result.data;
  }

  streamTurn(request: TurnRequest, listener: TurnListener): TurnStream {
    this.turnRequests.push(request);
    const turn = this.turns.shift();
    const controller = new AbortController();
    const response = new Promise<AssistantPart[]>((resolve, reject) => {
      if (!turn) throw new Error(`No turn is queued for request ${this.turnRequests.length}.`);
      controller.signal.addEventListener('abort', () => reject(controller.signal.reason));
      this.emitTurn(turn, listener, controller.signal).then(resolve, reject);
    });
    return {
      response,
      getUsage: () => SCRIPTED_USAGE,
      abort: () => {
        this.abortedTurnCount += 1;
        controller.abort();
      },
    };
  }

  warmUp(): void {}

  private async emitTurn(turn: ScriptedTurn, listener: TurnListener, signal: AbortSignal) {
    const { text, wordDelayMs, toolCalls = [] } = turn;
    for (const word of text?.split(/(?= )/) ?? []) {
      await (wordDelayMs && new Promise((resolve) => setTimeout(resolve, wordDelayMs)));
      signal.throwIfAborted();
      listener.onProgress();
      listener.onText(word);
    }
    if (turn.stall) await new Promise(() => undefined);
    if (turn.error) throw turn.error;
    const parts: AssistantPart[] = text ? [{ type: 'text', text }] : [];
    for (const { name, input = {} } of toolCalls)
      parts.push({ type: 'tool_call', id: `call_${++this.toolCallCount}`, name, input });
    return parts;
  }
}
