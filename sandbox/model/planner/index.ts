import type { PlannerDecision, PlannerInput } from '../../../agents/roles/planner.js';
import { parseCancellationRequest } from '../cancellation.js';
import { isInboundRequest, parseInboundRequest, removeForbiddenTopics } from '../hotline/intent.js';
import { findPhoneSpans } from '../spans.js';
import { isReusableRequest, parseReusableRequest } from '../template.js';
import { UNSUPPORTED_REQUEST_REPLY } from '../words.js';
import { toParsedRequest, toTaskIntent } from './intent.js';
import { applyMessage } from './message-parser.js';
import { EMPTY_REQUEST, type ParsedRequest } from './parsed-request.js';
import { listOpenQuestions, PLANNER_QUESTION } from './questions.js';
import { findRefusalReason } from './refusals.js';

/** Matches a message that contains at least one of `phrases`, and otherwise only filler words. */
function createPhraseMatcher(phrases: string): (text: string) => boolean {
  const phrasePattern = new RegExp(`\\b(?:${phrases})\\b`, 'g');
  const fillerPattern =
    /\b(?:please|thanks?|thank you|then|just|now|actually|oh|ok|okay|no|it|that|this|the|goal|and|for|so much|a lot|very much)\b|[^\p{L}\d]/gu;
  return (text) => {
    const normalizedText = text.toLowerCase().replace(/['’]/g, '');
    const remainingText = normalizedText.replace(phrasePattern, '');
    return remainingText !== normalizedText && remainingText.replace(fillerPattern, '') === '';
  };
}

const isYes = createPhraseMatcher(
  'y|yes|yeah|yep|yup|ok|okay|sure|confirm(?:ed)?|i confirm|go ahead|go on|go for it|go|(?:lets )?do (?:it|that)|please do|book it|proceed|approved?|agreed?|(?:thats |that is |all )?(?:correct|right|fine|good)|alright|(?:looks|sounds) (?:good|right|great|fine)|that works|lgtm|perfect|great',
);
const isClose = createPhraseMatcher(
  'no,? thanks?(?: you)?|cancel|close|stop|drop|abort|forget(?: about)?|never ?mind|leave it|dont bother|give up|(?:thats|that is|that will be|thatll be) (?:all|it|everything)|(?:all |were |we are |im )?done|nothing else|not? (?:needed|need)',
);
const isNo = createPhraseMatcher('no|nope|nah|not really');
const isThanks = createPhraseMatcher(
  '(?:great|perfect|lovely)\\W+thanks?(?: you)?|thanks?(?: you)?|thx|cheers|awesome|nice|cool',
);
const RETRY_REQUEST =
  /\b(?:again|retry|redial|once more|another (?:try|go)|call (?:them )?back)\b/i;
const QUESTION =
  /^(?:is|was|did|has|have|what|when|why|who|where|how|which|are|will)\b(?! about).*\?$/i;

function restorePreviousRequest({
  earlier,
  current_intent,
  on_show,
  now,
  phone_numbers_given,
}: PlannerInput): ParsedRequest {
  // `current_intent` already covers every message except the answers to questions asked after it.
  const lastNonQuestionIndex = earlier.findLastIndex(
    ({ from, text }) => from === 'ringfence' && !PLANNER_QUESTION.test(text),
  );
  const messagesSinceIntent =
    on_show === 'questions' ? earlier.slice(lastNonQuestionIndex + 1) : [];
  return (current_intent ? messagesSinceIntent : earlier)
    .filter(({ from, text }) => from === 'owner' && !findRefusalReason(text))
    .reduce(
      (parsedRequest, { text }) => applyMessage(parsedRequest, text, now, phone_numbers_given),
      current_intent ? toParsedRequest(current_intent) : EMPTY_REQUEST,
    );
}

function classifyShortReply(
  text: string,
  { on_show, current_intent }: PlannerInput,
): PlannerDecision | undefined {
  if (isClose(text) || (isNo(text) && on_show === 'suggestion')) return { is: 'close' };
  if (on_show === 'questions') return undefined;
  if (isNo(text)) return { is: 'remark', reply: 'Tell me what to change, or say "cancel".' };
  const isAwaitingConfirmation = ['summary', 'approval', 'suggestion'].includes(on_show);
  if (isYes(text) && !/\bno\b/i.test(text) && (isAwaitingConfirmation || !isThanks(text)))
    return { is: 'agreement' };
  if (isThanks(text)) return { is: 'remark', reply: "You're welcome." };
  if (current_intent && QUESTION.test(text))
    return {
      is: 'remark',
      reply: `The Goal is: ${current_intent.goal} Its report shows what has been verified.`.slice(
        0,
        1000,
      ),
    };
  return undefined;
}

export function parseOwnerMessages(input: PlannerInput): PlannerDecision {
  const { now, kind, new_messages, current_intent, phone_numbers_given } = input;
  const text = new_messages.join('\n').trim();
  const isInbound = kind ? kind === 'inbound' : isInboundRequest(input.earlier[0]?.text ?? text);
  const refusal = findRefusalReason(isInbound ? removeForbiddenTopics(text) : text);
  if (refusal) return { is: 'blocked', reply: refusal };

  const previousRequest = restorePreviousRequest(input);
  const isFollowUp = input.earlier.length > 0 || !!current_intent;
  const lastMessage = new_messages.at(-1) ?? '';
  if (new_messages.length > 1 && isClose(lastMessage)) return { is: 'close' };
  const shortReplyReading = isFollowUp ? classifyShortReply(text, input) : undefined;
  if (shortReplyReading) return shortReplyReading;
  if (isInbound) return parseInboundRequest(input);
  if (kind ? kind === 'reusable' : isReusableRequest(input.earlier[0]?.text ?? text))
    return parseReusableRequest(input);
  const cancellation = parseCancellationRequest(input);
  if (cancellation) return cancellation;

  const parsedRequest = new_messages.reduce(
    (request, message) => applyMessage(request, message, now, phone_numbers_given),
    previousRequest,
  );
  if (!parsedRequest.subject) {
    const hasOnlyCallee =
      /^(?:please )?(?:call|ring|phone|dial)\b/i.test(text) && !/ (?:and|to|about) /i.test(text);
    return hasOnlyCallee || findPhoneSpans(text)[0]?.text === text
      ? { is: 'needs_more', questions: ['What should I book or ask on the call?'] }
      : { is: 'blocked', reply: UNSUPPORTED_REQUEST_REPLY };
  }
  const questions = listOpenQuestions(parsedRequest, now).map(([, question]) =>
    question.slice(0, 1000),
  );
  if (questions.length > 0) return { is: 'needs_more', questions };

  const intent = toTaskIntent(parsedRequest.subject, parsedRequest, now);
  const serializeIntent = (subject: ParsedRequest['subject'], request: ParsedRequest): string =>
    JSON.stringify(subject && { ...toTaskIntent(subject, request, now), assumptions: [] });
  const isUnchanged =
    current_intent &&
    serializeIntent(parsedRequest.subject, parsedRequest) ===
      serializeIntent(previousRequest.subject, previousRequest);
  const isExplicitRequest =
    RETRY_REQUEST.test(text) || /\d|\b(?:book|try)\b/i.test(text) || input.on_show === 'questions';
  if (!isUnchanged || isExplicitRequest) return { is: 'ready', kind: 'outbound', intent };
  if (/^(?:yes|yeah|yep|ok|okay|sure)\b(?!.*\bbut\b)/i.test(text)) return { is: 'agreement' };
  return { is: 'remark', reply: `I found nothing to change in that. ${UNSUPPORTED_REQUEST_REPLY}` };
}
