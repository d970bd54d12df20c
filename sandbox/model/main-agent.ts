import type { MainAgentAction, MainAgentInput } from '../../agents/roles/main-agent.js';
import { isInboundRequest, removeForbiddenTopics } from './hotline/intent.js';
import { findRefusalReason } from './planner/refusals.js';
import { parseSubject } from './planner/subject.js';

const INTRODUCTION =
  'I get things done by phone: bookings, confirmations, questions and quotes. Try: "Book a table for four at Luigi\'s on Friday at 7 pm, under Dana Reyes".';
const SMALL_TALK =
  /^(?:hi|hello|hey|good (?:morning|afternoon|evening)|help|what can you do|who are you|how does (?:this|it) work)(?: there)?\W*$/i;
const STATUS_REQUEST =
  /\b(?:status|progress|any news|how(?:['’]s| is) it going|my goals|what(?:['’]s| is) (?:happening|going on|open))\b/i;
const REPORT_REQUEST =
  /\b(?:report|what happened|how did it go|the result|is it booked|what did they say)\b/i;
const CHANGE_REQUEST =
  /\b(?:instead|actually|again|also|rather)\b|\b(?:book|move|make|change|confirm|cancel) (?:it|that|them|for|the (?:cheapest|soonest|booking|time))\b/i;

const findProperNouns = (text: string): string[] =>
  text.match(/(?<= )\p{Lu}[\p{L}'’-]{2,}(?<!day)\b/gu) ?? [];

export function selectMainAction({ goals, message }: MainAgentInput): MainAgentAction {
  const text = message.trim();
  const buildReply = (replyText: string): MainAgentAction => ({
    action: 'reply',
    goal_id: null,
    reply: replyText.slice(0, 2000),
  });
  const countMentions = ({ id, objective }: MainAgentInput['goals'][number]): number =>
    [id, ...findProperNouns(objective)].filter((word) =>
      text.toLowerCase().includes(word.toLowerCase()),
    ).length;
  const [goal] = goals.toSorted((a, b) => countMentions(b) - countMentions(a));
  const subject = parseSubject(text);

  if (SMALL_TALK.test(text)) return buildReply(INTRODUCTION);
  if (!subject && (STATUS_REQUEST.test(text) || REPORT_REQUEST.test(text))) {
    if (goal?.latest_report && REPORT_REQUEST.test(text))
      return { action: 'show_report', goal_id: goal.id, reply: '' };
    const lines = goals.map(
      ({ objective, phase, waiting_for }) =>
        `${objective}: ${phase}${waiting_for ? `, waiting for ${waiting_for}` : ''}.`,
    );
    return buildReply(lines.join('\n') || 'You have no open Goals.');
  }
  if (!goal && text.split(' ').length <= 2 && !subject && !/\d{3}/.test(text)) {
    return buildReply(/thank/i.test(text) ? "You're welcome." : INTRODUCTION);
  }

  // While a Goal waits for an answer, treat the message as that answer unless it starts like a new
  // request.
  const hasRequestPrefix =
    /^(?:(?:please|now|next|also|and|can you|could you|i(?:['’]d| would) like to|i (?:want|need) to),? )*(?:book|reserve|schedule|call|ring|phone|ask|find out|check|get|order|confirm|move|reschedule|tell|write)\b(?: \S+){3}/i.test(
      text,
    );
  const isRequest =
    subject?.service || subject?.topics.length
      ? hasRequestPrefix || goal?.waiting_for !== 'answer'
      : hasRequestPrefix && !/^\w+ (?:them|him|her|\W?\d)/i.test(text);
  const isChange =
    CHANGE_REQUEST.test(text.replace(/^also,? (?=book|reserve|call|ring)/i, '')) &&
    !/\bring again\b|\band book\b/i.test(text);
  const isHotlineRequest =
    isInboundRequest(text) && /\b(?:set up|create|launch|start|build|a new)\b/i.test(text);
  const isNewGoal =
    !goal ||
    !!findRefusalReason(removeForbiddenTopics(text)) ||
    ((isRequest || isHotlineRequest) && !isChange);
  return isNewGoal
    ? { action: 'new_goal', goal_id: null, reply: '' }
    : { action: 'pass_on', goal_id: goal.id, reply: '' };
}
