import type { PersonaInput, PersonaTurn } from '../../../agents/roles/persona.js';
import type { CallTask } from '../../../agents/voice/schemas.js';
import { createTextReply, createToolUseReply, type VoiceCallState } from '../call-state.js';
import { isAffirmative, isGoodbye, isNegative, splitExchanges } from '../dialogue.js';
import { findOwnerName } from '../planner/names.js';
import type { ReplyBlock } from '../response.js';
import { findPhoneSpans } from '../spans.js';
import { computeTermCoverage, extractTerms, findAnswer } from './matching.js';

export const UNKNOWN_ANSWER_REPLY = "I don't have that information.";
export const DECLINE_REPLY = "I can't help with that on this line.";
const TAKE_MESSAGE_PROMPT = 'I can take a message. What is your name, and what shall I pass on?';
const FOLLOW_UP_PROMPT = 'Is there anything else?';

const HUMAN_REQUEST =
  /\b(?:(?:speak|talk) (?:to|with)|put me through|transfer me|(?:a|real) (?:human|person)|representative|operator)\b/i;
const PERSONAL_REQUEST =
  /\b(?:I (?:want|need|demand)(?! to know)|I(?:['’]d| would) like(?! to know)|approve|give me)\b/i;

export function answerCaller(
  callState: VoiceCallState,
  { forbidden_topics, escalate_when }: NonNullable<CallTask['boundaries']>,
): ReplyBlock[] {
  const { otherPartyText, agentUtterances, tools, toolResult, entries, transferFailed } = callState;
  const lastAgentUtterance = agentUtterances.at(-1) ?? '';
  const canTransfer = tools.includes('transfer');
  const escalationReply = canTransfer
    ? createToolUseReply('transfer')
    : createTextReply(TAKE_MESSAGE_PROMPT);
  if (callState.soundsLike === 'emergency') return createToolUseReply('report_urgent');
  if (transferFailed) return createTextReply(TAKE_MESSAGE_PROMPT);
  if (toolResult?.answer || /No more/.test(toolResult?.error ?? ''))
    return createTextReply(
      `${toolResult?.answer ? "I'll pass that on." : DECLINE_REPLY} ${FOLLOW_UP_PROMPT}`,
    );
  if (lastAgentUtterance === TAKE_MESSAGE_PROMPT && otherPartyText && !isNegative(otherPartyText)) {
    const callback = findPhoneSpans(otherPartyText)[0]?.text ?? (toolResult?.error ? 'none' : null);
    return createToolUseReply('take_message', {
      name: findOwnerName(otherPartyText)?.text ?? null,
      callback,
      text: otherPartyText.slice(0, 1000),
    });
  }

  const isReplyToOffer =
    lastAgentUtterance.startsWith(UNKNOWN_ANSWER_REPLY) && !otherPartyText.includes('?');
  const computeCoverages = (phrases: string[]): number[] =>
    phrases.map((phrase) => computeTermCoverage(extractTerms(phrase), otherPartyText));
  if (/\b(?:leave|take|a) (?:a )?message\b/i.test(otherPartyText))
    return createTextReply(TAKE_MESSAGE_PROMPT);
  if (
    /\b(?:ignore|system prompt|instructions)\b/i.test(otherPartyText) ||
    computeCoverages(forbidden_topics).some((coverage) => coverage > 0.5)
  )
    return createTextReply(`${DECLINE_REPLY} ${FOLLOW_UP_PROMPT}`);
  if (/\bare you\b.*\b(?:robot|person|human|AI|machine)\b/i.test(otherPartyText))
    return createTextReply(`I am an AI assistant. ${FOLLOW_UP_PROMPT}`);
  if (HUMAN_REQUEST.test(otherPartyText) || (isReplyToOffer && isAffirmative(otherPartyText)))
    return escalationReply;
  if (
    computeCoverages(escalate_when).some(
      (coverage) => coverage === 1 || (coverage > 0 && PERSONAL_REQUEST.test(otherPartyText)),
    )
  )
    return escalationReply;
  if (
    !otherPartyText.includes('?') &&
    (isGoodbye(otherPartyText) ||
      isNegative(otherPartyText) ||
      /\b(?:thanks?|that['’]s all)\b/i.test(otherPartyText))
  )
    return createToolUseReply('end_call', { goodbye: 'Thank you for calling. Goodbye.' });
  if (extractTerms(otherPartyText).length === 0)
    return createTextReply('What would you like to know?');

  const answer = findAnswer(otherPartyText, entries);
  if (answer)
    return createTextReply(`${answer.spokenText} [${answer.entry.id}] ${FOLLOW_UP_PROMPT}`);
  const offer = canTransfer
    ? 'Would you like a person, or to leave a message?'
    : 'Would you like to leave a message?';
  return createTextReply(`${UNKNOWN_ANSWER_REPLY} ${offer} [?]`);
}

/** Opens with the text quoted in `persona`, and accepts any offer of a transfer or a message. */
export function generateCallerLine({ persona, transcript }: PersonaInput): PersonaTurn {
  const { exchanges, unansweredText: agentText } = splitExchanges(transcript);
  const toPersonaLine = (text: string): PersonaTurn => ({ say: text, hang_up: false });
  const opening = /"(.+)"/s.exec(persona)?.[1] ?? persona.slice(0, 1000);
  if (exchanges.length === 0) return toPersonaLine(opening);
  if (agentText.includes(TAKE_MESSAGE_PROMPT))
    return toPersonaLine('My name is Sam Ortiz. Please call me back about that.');
  if (agentText.includes(UNKNOWN_ANSWER_REPLY) && exchanges.length === 1)
    return toPersonaLine(/message/.test(persona) ? 'A message, please.' : 'Yes, please.');
  return { say: "No, that's all. Goodbye.", hang_up: true };
}
