import type { Turn } from '../../domain/common/transcript.js';
import type { KnowledgeBase } from '../../domain/hotlines/knowledge-base.js';
import type {
  AssistantPart,
  ConversationMessage,
  TextPart,
  ToolDefinition,
  TurnRequest,
  UserPart,
} from '../../ports/language-model.js';
import { toPassages } from '../roles/inputs.js';
import { HOTLINE_PROMPT } from './hotline-prompt.js';
import { VOICE_PROMPT } from './prompt.js';
import type { FeedItem, ModelBrief, ToolResult } from './schemas.js';

/**
 * A spoken turn needs under 100 tokens. The rest is for models whose reasoning cannot be disabled.
 */
const MAX_REPLY_TOKENS = 2048;

/**
 * A request that is ready to send. The history is unchanged until `commitTurn` is called with it.
 */
export interface DraftTurn {
  request: TurnRequest;
  /** Within one conversation, equal keys mean equal requests. */
  key: string;
  pendingParts: UserPart[];
}

const toTextPart = (item: FeedItem): TextPart => ({
  type: 'text',
  text: JSON.stringify(item),
});

function toFeedItem({ speaker, text, interrupted }: Turn): FeedItem {
  if (speaker !== 'bot') return { heard: text };
  return interrupted ? { cut_off_after: text } : { said: text };
}

/**
 * The model's message history. It is append-only, because an edit would invalidate the prompt cache
 * and any reasoning parts. A change to the brief or the tools needs a new instance.
 */
export class Conversation {
  private readonly systemPrompt: string;
  private readonly messages: ConversationMessage[] = [];
  /** The content of the next user message. */
  private readonly pendingParts: UserPart[];

  constructor(
    private readonly tools: ToolDefinition[],
    brief: ModelBrief,
    turns: readonly Turn[],
    knowledge?: KnowledgeBase,
  ) {
    this.systemPrompt = knowledge ? HOTLINE_PROMPT : VOICE_PROMPT;
    this.pendingParts = [{ brief }, ...turns.map(toFeedItem)].map(toTextPart);
    // The brief contains the current time, so the knowledge precedes it to be cached across a
    // version's calls.
    if (knowledge && !knowledge.requiresSearch) {
      const part = toTextPart({ knowledge: toPassages(knowledge.entries) });
      this.pendingParts.unshift({ ...part, cacheBreakpoint: true });
    }
  }

  addItem(item: FeedItem): void {
    this.pendingParts.push(toTextPart(item));
  }

  /**
   * Tool results must come first in the next message, before any speech received while the tool
   * ran.
   */
  addToolResult(toolCallId: string, result: ToolResult): void {
    this.pendingParts.splice(
      this.pendingParts.filter((part) => part.type === 'tool_result').length,
      0,
      {
        type: 'tool_result',
        toolCallId,
        content: JSON.stringify(result),
        isError: result.error !== undefined,
      },
    );
  }

  draftTurn(...predictedItems: FeedItem[]): DraftTurn {
    const pendingParts = [...this.pendingParts, ...predictedItems.map(toTextPart)];
    const request: TurnRequest = {
      role: 'voice',
      system: this.systemPrompt,
      tools: this.tools,
      maxOutputTokens: MAX_REPLY_TOKENS,
      messages: [...this.messages, { role: 'user', content: pendingParts }],
    };
    return { request, pendingParts, key: `${this.messages.length}${JSON.stringify(pendingParts)}` };
  }

  commitTurn({ pendingParts }: DraftTurn, reply: AssistantPart[]): void {
    this.messages.push(
      { role: 'user', content: pendingParts },
      { role: 'assistant', content: reply },
    );
    this.pendingParts.splice(0, pendingParts.length);
  }
}
