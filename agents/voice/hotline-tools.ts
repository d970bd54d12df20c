import * as z from 'zod';
import { truncateText } from '../../domain/common/truncate.js';
import { CallerMessage } from '../../domain/runs/call-notes.js';
import { toPassages } from '../roles/inputs.js';
import type { CallState } from './call-state.js';
import { defineTool, rejectToolCall } from './define-tool.js';

const MAX_MESSAGES = 3;
const MAX_UNANSWERED_QUESTIONS = 50;
const MAX_QUESTION_LENGTH = 200;

export const takeMessageTool = defineTool(
  'take_message',
  'Stores a message and tells the owner of it. Nothing is passed on unless you call this.',
  CallerMessage,
  (call, message) => {
    const { messages } = call.notes;
    if (messages.length >= MAX_MESSAGES)
      return rejectToolCall('No more messages can be taken on this call.');
    if (!message.callback && !call.config.caller_number_known)
      return rejectToolCall(
        'Their number is withheld. Ask for one; if they give none, put "none".',
      );
    call.updateNotes({ messages: [...messages, message] });
    return { result: { answer: 'The message is stored.' }, next: 'model' };
  },
);

export const searchKnowledgeTool = defineTool(
  'search_knowledge',
  "Searches the business's files by their words. It is instant, so say nothing before it.",
  z.object({ query: z.string().max(300).describe('A few words that the answer would contain.') }),
  (call, { query }) => ({
    result: { found: toPassages(call.config.knowledge?.searchEntries(query) ?? []) },
    next: 'model',
  }),
);

function recordAnnotation(call: CallState, annotation: string): void {
  const { sources, unanswered } = call.notes;
  if (annotation.startsWith('?')) {
    const lastUtterance =
      call.speech.turns.findLast(({ speaker }) => speaker === 'user')?.text ?? '';
    const question = truncateText(annotation.slice(1).trim() || lastUtterance, MAX_QUESTION_LENGTH);
    if (question)
      call.updateNotes({
        unanswered: [...new Set([...unanswered, question])].slice(0, MAX_UNANSWERED_QUESTIONS),
      });
    return;
  }
  // Ids that match no entry are ignored.
  const citedEntries =
    call.config.knowledge?.getEntriesById([...sources, ...annotation.split(/[\s,;]+/)]) ?? [];
  if (citedEntries.length > sources.length)
    call.updateNotes({ sources: citedEntries.map(({ id }) => id) });
}

/**
 * Returns a filter that removes annotations from streamed text and records them: `[2.14]` cites an
 * entry, and `[? …]` is an unanswered question. A tool call would add the latency of a second
 * request.
 */
export function createAnnotationFilter(call: CallState): (token: string) => string {
  if (!call.config.knowledge) return (token) => token;
  let annotation: string | null = null;
  let previousCharacter = '';
  return (token) => {
    let spokenText = '';
    for (const character of token) {
      if (annotation === null && character === '[') annotation = '';
      else if (annotation === null) {
        if (character !== ' ' || previousCharacter !== ' ') spokenText += character;
        previousCharacter = character;
      } else if (character !== ']') annotation += character;
      else {
        recordAnnotation(call, annotation.trim());
        annotation = null;
      }
    }
    return spokenText;
  };
}
