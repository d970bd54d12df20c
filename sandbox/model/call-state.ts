import type { Passages } from '../../agents/roles/inputs.js';
import { FeedItem, ToolResult, type ModelBrief } from '../../agents/voice/schemas.js';
import type { TranscriptExchange } from './dialogue.js';
import { FakeModelError, toContentBlocks, type MessagesRequest } from './request.js';
import type { ReplyBlock } from './response.js';

/** The state of a voice call, reconstructed from the request's messages. */
export interface VoiceCallState {
  brief: ModelBrief;
  tools: string[];
  /** Oldest first. */
  agentUtterances: string[];
  /** Each utterance of the other party, with the agent's utterance before it. */
  exchanges: TranscriptExchange[];
  /** The other party's speech since the agent's last utterance. */
  otherPartyText: string;
  soundsLike?: string;
  /** True if the agent's last utterance was interrupted, or the connection dropped. */
  mustRepeat: boolean;
  /** A tool result received since the agent's last utterance. */
  toolResult?: ToolResult;
  /** The hotline's entire knowledge, or the passages retrieved for the last utterance. */
  entries: Passages;
  transferFailed?: boolean;
}

export const createTextReply = (text: string): ReplyBlock[] => [{ type: 'text', text }];
export const createToolUseReply = (name: string, input: object = {}): ReplyBlock[] => [
  { type: 'tool_use', name, input },
];

export const createEndCallReply = (outcome: string, goodbye: string): ReplyBlock[] =>
  createToolUseReply('end_call', { outcome, goodbye });

export function buildCallState({ messages, tools = [] }: MessagesRequest): VoiceCallState {
  const callState: Partial<VoiceCallState> &
    Pick<VoiceCallState, 'agentUtterances' | 'exchanges' | 'otherPartyText' | 'entries'> = {
    agentUtterances: [],
    exchanges: [],
    otherPartyText: '',
    entries: [],
  };
  const recordAgentUtterance = (text: string): void => {
    callState.agentUtterances.push(text);
    Object.assign(callState, {
      otherPartyText: '',
      mustRepeat: false,
      toolResult: undefined,
      transferFailed: false,
    });
  };
  for (const { role, content } of messages) {
    for (const block of toContentBlocks(content)) {
      if (block.type === 'tool_result') {
        const toolResult = ToolResult.parse(JSON.parse(String(block.content)));
        if (toolResult.said) recordAgentUtterance(toolResult.said);
        else callState.toolResult = toolResult;
      }
      if (block.type !== 'text' || !block.text) continue;
      const item =
        role === 'assistant' ? { said: block.text } : FeedItem.parse(JSON.parse(block.text));
      if ('brief' in item) callState.brief = item.brief;
      else if ('knowledge' in item) callState.entries = item.knowledge;
      else if ('said' in item) recordAgentUtterance(item.said);
      else if ('heard' in item) {
        const prompt = callState.agentUtterances.at(-1) ?? '';
        callState.exchanges.push({ turn: 0, speaker: 'other_party', text: item.heard, prompt });
        // The previous speaker was a machine, so the new one has heard none of the agent's speech.
        if (callState.soundsLike)
          Object.assign(callState, { otherPartyText: '', agentUtterances: [] });
        Object.assign(callState, {
          otherPartyText: `${callState.otherPartyText} ${item.heard}`.trim(),
          soundsLike: item.sounds_like,
          entries: item.found ?? callState.entries,
        });
      } else if ('cut_off_after' in item || item.event === 'line_dropped')
        callState.mustRepeat = true;
      else if (item.event === 'transfer_failed') callState.transferFailed = true;
    }
  }
  if (!callState.brief)
    throw new FakeModelError(
      400,
      `messages (length ${messages.length}) contains no feed item with a brief key.`,
    );
  return {
    mustRepeat: false,
    ...callState,
    brief: callState.brief,
    tools: tools.map(({ name }) => name),
  };
}
