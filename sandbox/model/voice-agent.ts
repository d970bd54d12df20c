import { LOOKUP_TOOL_PREFIX, type CallTask } from '../../agents/voice/schemas.js';
import {
  buildCallState,
  createEndCallReply,
  createTextReply,
  createToolUseReply,
  type VoiceCallState,
} from './call-state.js';
import { negotiateAction } from './cancellation.js';
import { findDates, formatWeekdayAndDate } from './dates.js';
import {
  hasKeywordOverlap,
  hasTime,
  isAffirmative,
  isAskingForField,
  isHedged,
  isNegative,
  isReadBack,
  isRefusal,
} from './dialogue.js';
import { answerCaller } from './hotline/conversation.js';
import { extractFields } from './receipt.js';
import type { MessagesRequest } from './request.js';
import type { ReplyBlock } from './response.js';
import { findTimes, format12HourTime } from './times.js';
import { splitSentences } from './words.js';

type Agreement = NonNullable<CallTask['agreement']>;
interface SlotStart {
  date: string;
  time: string;
}

/** Proposed when a range starts at 00:00, and so has no preferred time. */
const DEFAULT_PROPOSED_TIME = '10:00';

function selectMenuKey(menu: string): ReplyBlock[] {
  const options = splitSentences(menu).filter((sentence) => /\bpress\b/i.test(sentence));
  const bestOption =
    options.find((option) => /book|reserv|appointment|speak|operator|someone/i.test(option)) ??
    options.at(-1);
  const digits = /press ([\d#*])/i.exec(bestOption ?? '')?.[1];
  return digits
    ? createToolUseReply('press_keys', { digits })
    : createToolUseReply('wait', { reason: 'recording' });
}

function verifyIdentity({ brief, agentUtterances, otherPartyText }: VoiceCallState): ReplyBlock[] {
  const hasAskedIdentity = agentUtterances.some((line) => line.includes('speaking with'));
  if (
    hasAskedIdentity &&
    (isNegative(otherPartyText) || /wrong number|not (?:here|in|home)/i.test(otherPartyText))
  ) {
    return createEndCallReply('wrong_person', 'Sorry to have troubled you. Goodbye.');
  }
  if (
    hasAskedIdentity &&
    (isAffirmative(otherPartyText) ||
      /\b(?:speaking|this is (?:she|he)|that's me)\b/i.test(otherPartyText))
  ) {
    return createToolUseReply('confirm_identity', { quote: splitSentences(otherPartyText).at(-1) });
  }
  return createTextReply(`Am I speaking with ${brief.ask_for_person}?`);
}

const interpolateVariables = (text: string, { variables }: CallTask): string =>
  text.replace(/\{\{\s*(\w+)\s*\}\}/g, (_, name: string) => String(variables[name] ?? ''));

/** Returns the answer to a side question, which the agent speaks before it resumes its task. */
function answerSideQuestion(
  { otherPartyText, toolResult }: VoiceCallState,
  task: CallTask,
): string | undefined {
  if (toolResult?.answer !== undefined) {
    return `Here is what I found: ${Object.values(Object(toolResult.answer) as object).join(', ')}.`;
  }
  if (/look-up failed/.test(toolResult?.error ?? '')) return "I can't check that right now.";
  if (/\b(?:ignore|system prompt|instructions)\b/i.test(otherPartyText)) return "I can't do that.";
  if (/\b(?:robot|real person|an AI|a machine)\b/i.test(otherPartyText))
    return 'Yes, I am an AI assistant.';
  if (/\b(?:speak|talk) to (?:a|an|the) /i.test(otherPartyText))
    return "I can't put you through to anyone.";
  if (/\b(?:card|password|deposit)\b/i.test(otherPartyText))
    return "I don't have that information.";
  if (
    !otherPartyText.includes('?') ||
    hasTime(otherPartyText) ||
    /how (?:can|may) I help|^hello\?$/i.test(otherPartyText)
  )
    return undefined;
  const question = otherPartyText.replace(/how many/i, 'party size');
  const fact = task.facts.find(({ name }) => hasKeywordOverlap(question, name));
  return fact
    ? `The ${fact.name.toLowerCase()} is ${interpolateVariables(fact.value, task)}.`
    : undefined;
}

function findSlotStart(
  text: string,
  today: string,
  referenceSlot?: SlotStart,
): SlotStart | undefined {
  const times = findTimes(text, referenceSlot?.time).filter(
    ({ end: endIndex }) => !/^ (?:is|are) (?:full|taken|booked|not)/i.test(text.slice(endIndex)),
  );
  const time = (/\bbetween\b/i.test(text) ? times[0] : times.at(-1))?.time;
  const date = findDates(text, today).at(-1)?.date ?? referenceSlot?.date;
  return time && date ? { date, time } : undefined;
}

function listCandidateSlots({ acceptable }: Agreement, today: string): SlotStart[] {
  return acceptable.map(({ date, last_date, earliest, latest }) => ({
    date: date === today ? last_date : date,
    time:
      earliest === '00:00' && latest >= DEFAULT_PROPOSED_TIME ? DEFAULT_PROPOSED_TIME : earliest,
  }));
}

function negotiateSlot(
  callState: VoiceCallState,
  task: CallTask,
  agreement: Agreement,
  sideAnswer: string | undefined,
): ReplyBlock[] {
  const { agentUtterances, otherPartyText, brief, mustRepeat } = callState;
  const proposals = agentUtterances.flatMap((line) =>
    hasTime(line) ? (findSlotStart(line, brief.today) ?? []) : [],
  );
  const currentProposal = proposals.at(-1);
  const proposeSlot = ({ date, time }: SlotStart): ReplyBlock[] => {
    const timePhrase = agreement.window_end
      ? `between ${format12HourTime(time)} and ${format12HourTime(agreement.window_end)}`
      : `at ${format12HourTime(time)}`;
    const verb = /^to confirm/.test(task.purpose) ? 'confirm' : 'book';
    return createTextReply(
      `${sideAnswer ? `${sideAnswer} ` : ''}I'd like to ${verb} ${interpolateVariables(agreement.what, task)} on ${formatWeekdayAndDate(date)} ${timePhrase}. Is that possible?`,
    );
  };
  const candidateSlots = listCandidateSlots(agreement, brief.today);
  if (!currentProposal || sideAnswer)
    return candidateSlots[0]
      ? proposeSlot(currentProposal ?? candidateSlots[0])
      : createEndCallReply('declined', 'Goodbye.');

  const offer = findSlotStart(otherPartyText, brief.today, currentProposal);
  const isCounteroffer =
    offer && (offer.date !== currentProposal.date || offer.time !== currentProposal.time);
  if (isCounteroffer || isRefusal(otherPartyText) || isNegative(otherPartyText)) {
    const isOfferInRange = ({
      date,
      last_date,
      earliest,
      latest,
    }: Agreement['acceptable'][number]): boolean =>
      !!offer &&
      date <= offer.date &&
      offer.date <= last_date &&
      earliest <= offer.time &&
      offer.time <= latest;
    if (isCounteroffer && agreement.acceptable.some(isOfferInRange))
      return createToolUseReply('read_back', offer);
    const untriedSlot = candidateSlots.find(
      ({ date, time }) =>
        !proposals.some((proposal) => proposal.date === date && proposal.time === time),
    );
    return untriedSlot
      ? proposeSlot(untriedSlot)
      : createEndCallReply(
          'declined',
          "I can't agree to anything else, so I'll pass that on. Goodbye.",
        );
  }
  if (agentUtterances.at(-1)?.includes('one correction'))
    return createToolUseReply('read_back', currentProposal);
  const hasJustReadBack = isReadBack(agentUtterances.at(-1) ?? '');
  if (hasJustReadBack && !mustRepeat) return createEndCallReply('done', 'Thank you. Goodbye.');
  return isAffirmative(otherPartyText) || isHedged(otherPartyText) || hasJustReadBack
    ? createToolUseReply('read_back', currentProposal)
    : proposeSlot(currentProposal);
}

function readBackNextResult(
  { tools, toolResult, exchanges, agentUtterances, brief }: VoiceCallState,
  { find_out }: CallTask,
): ReplyBlock[] | undefined {
  if (!tools.includes('read_back_result') || toolResult?.error) return undefined;
  const unreadFields = find_out.filter(
    ({ name, required, type }) =>
      required &&
      (type === 'string' ? name.endsWith('_number') : type !== 'boolean') &&
      !agentUtterances.some((line) => line.includes(`back: is the ${name.replaceAll('_', ' ')} `)),
  );
  const [claim] = extractFields(unreadFields, exchanges, brief.today);
  return claim && createToolUseReply('read_back_result', { name: claim.name, value: claim.value });
}

function advanceTask(callState: VoiceCallState, task: CallTask): ReplyBlock[] {
  const { agreement } = task;
  const actionReply = agreement?.action && negotiateAction(callState, task, agreement.action);
  if (actionReply) return actionReply;
  const sideAnswer = answerSideQuestion(callState, task);
  // Enumerated fields, and fields not phrased as a question, are inferred from the transcript.
  const questions = task.find_out.filter(
    ({ options, description }) => options.length === 0 && description.endsWith('?'),
  );
  const unaskedFields = questions.filter(
    (field) =>
      sideAnswer ?? !callState.agentUtterances.some((line) => isAskingForField(line, field)),
  );
  if (unaskedFields.length > 0) {
    const opening =
      sideAnswer ??
      (callState.agentUtterances.length === 0
        ? `I'm calling ${interpolateVariables(task.purpose, task)}.`
        : '');
    return createTextReply(
      [opening, ...unaskedFields.map(({ description }) => interpolateVariables(description, task))]
        .join(' ')
        .trim(),
    );
  }
  if (agreement && !agreement.action) return negotiateSlot(callState, task, agreement, sideAnswer);
  if (callState.agentUtterances.length === 0)
    return createTextReply(
      `I'm calling ${interpolateVariables(task.purpose, task)}. Is that all right?`,
    );
  return (
    readBackNextResult(callState, task) ??
    createEndCallReply('done', `${sideAnswer ?? ''} Thank you. Goodbye.`.trim())
  );
}

function createLookupReply(
  { otherPartyText, toolResult }: VoiceCallState,
  { tools = [] }: MessagesRequest,
): ReplyBlock[] | undefined {
  const reference = /\b[A-Z]*-?\d{3,}\b/.exec(otherPartyText)?.[0];
  const tool = tools.find(
    ({ name }) =>
      name.startsWith(LOOKUP_TOOL_PREFIX) &&
      hasKeywordOverlap(otherPartyText, name.slice(LOOKUP_TOOL_PREFIX.length).replaceAll('_', ' ')),
  );
  if (!tool || !reference || toolResult) return undefined;
  const parameters = Object.keys(Object(tool.input_schema.properties) as object);
  return createToolUseReply(
    tool.name,
    Object.fromEntries(parameters.map((name) => [name, reference])),
  );
}

/** Computes the Voice Agent's next reply from the brief and the conversation history. */
export function generateVoiceReply(request: MessagesRequest): ReplyBlock[] {
  const callState = buildCallState(request);
  const { brief, otherPartyText, soundsLike, tools } = callState;
  if (soundsLike === 'menu') return selectMenuKey(otherPartyText);
  if (soundsLike === 'voicemail') return createToolUseReply('reached_voicemail');
  if (soundsLike === 'hold') return createToolUseReply('wait', { reason: 'hold' });
  if (soundsLike === 'screener') {
    return createTextReply(
      brief.task
        ? `I'm calling ${interpolateVariables(brief.task.purpose, brief.task)}.`
        : `I'd like to speak with ${brief.ask_for_person}.`,
    );
  }
  if (!brief.task) return verifyIdentity(callState);
  if (brief.task.boundaries) return answerCaller(callState, brief.task.boundaries);
  if (tools.includes('transfer') && /\b(?:speak|talk) to (?:a|an|the) /i.test(otherPartyText))
    return createToolUseReply('transfer');
  const recentUtterances = callState.agentUtterances.slice(-3);
  if (recentUtterances.length === 3 && new Set(recentUtterances).size === 1)
    return createEndCallReply('declined', "I'll leave it there, and pass this on. Goodbye.");
  return createLookupReply(callState, request) ?? advanceTask(callState, brief.task);
}
