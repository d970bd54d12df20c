import type { ReasonCode } from '../bookings/verdict.js';
import type { CallSnapshot } from '../common/call-snapshot.js';
import type { BlockingFinding } from './blocking-conditions.js';
import { toDateParts } from './calendar.js';
import type { SlotValue } from './candidate-slots.js';
import type { Conversation } from './conversation.js';
import type { GateInput } from './input.js';
import { knowsLanguage, normalizeTokens, isForeignLanguage } from './language.js';
import { findMentions } from './mentions.js';
import { findServiceMismatch } from './service-term.js';
import { findOmittedTerm, findTermMismatch, type TermContext } from './terms.js';
import { tokenizeText, type Token } from './tokens.js';
import { findUrgency } from './urgency.js';
import type { ParsedTranscript, Utterance } from './utterances.js';

export interface ParsedCall extends ParsedTranscript {
  conversation: Conversation;
}

/** The grammar's findings that a term or the annotator's quote explains better. */
const UNSPECIFIC_CODES: ReasonCode[] = [
  'unrecognised_reply',
  'no_explicit_confirmation',
  'hedged_reply',
];
/** "Under Rohit, not Sneha" reads as a refusal, and "for six" as a time. */
const TERM_LIKE_CODES: ReasonCode[] = [
  ...UNSPECIFIC_CODES,
  'declined',
  'retracted',
  'multi_time_mention',
  'self_correction',
];

function* iterateTokens(utterances: Utterance[], isBot: boolean): Generator<Token> {
  for (const { speaker, tokens } of utterances) if ((speaker === 'bot') === isBot) yield* tokens;
}

/** Returns what blocks the call whatever was agreed: an emergency, its language, several recipients. */
export function findCallBlocker(
  call: CallSnapshot,
  { utterances, conversation }: ParsedCall,
  languageTag?: string,
): BlockingFinding | null {
  for (const { tokens } of utterances) {
    const urgentToken = findUrgency(tokens);
    const detail = 'Someone may need urgent help. A person must read this call.';
    if (urgentToken) return { code: 'urgent_content', detail, turns: [urgentToken.turn] };
  }
  const isUnsupported = languageTag
    ? !knowsLanguage(languageTag) ||
      (!conversation.agreement &&
        /^en/i.test(languageTag) &&
        isForeignLanguage(iterateTokens(utterances, false)))
    : !conversation.agreement &&
      [true, false].some((isBot) => isForeignLanguage(iterateTokens(utterances, isBot)));
  if (isUnsupported)
    return {
      code: 'unsupported_language',
      detail: 'The gate reads English and Spanish only.',
      turns: [],
    };
  const detail = 'The call has several recipients; verify each one by itself.';
  return call.conversationCount > 1 ? { code: 'multiple_targets', detail, turns: [] } : null;
}

function buildTermContext(
  { utterances, language, conversation }: ParsedCall,
  terms: TermContext['terms'],
  service: string,
  slot: SlotValue | null,
): TermContext {
  const readBackTurns = new Set(conversation.offerTurns);
  const { supersededBefore } = conversation.openObjections;
  // A callee's greeting names the business, and no term.
  const firstBotIndex = utterances.findIndex(({ speaker }) => speaker === 'bot');
  return {
    terms,
    service,
    readBack: utterances.flatMap(({ turns, tokens }) =>
      readBackTurns.has(turns[0] ?? -1) ? tokens : [],
    ),
    replies: utterances.filter(
      ({ speaker, turns: [turn = 0] }, index) =>
        speaker !== 'bot' && index > firstBotIndex && turn >= supersededBefore,
    ),
    slotNumbers: slot
      ? [
          Math.floor(slot.start / 60) % 12 || 12,
          ...(language === 'es' ? [toDateParts(slot.day).date] : []),
        ]
      : [],
    normalizeText: (text) => normalizeTokens(tokenizeText(text), language),
  };
}

/**
 * Returns why the conversation proves no agreement, or null if it proves one. `fallback` applies
 * when nothing was read back.
 */
export function findAgreementBlocker(
  parsed: ParsedCall,
  { terms = [], annotations }: Pick<GateInput, 'terms' | 'annotations'>,
  {
    service,
    slot,
    fallback,
  }: { service: string; slot: SlotValue | null; fallback: BlockingFinding },
): BlockingFinding | null {
  const { agreement, blocker, openObjections } = parsed.conversation;
  const grammarBlocker = agreement ? null : (blocker ?? fallback);
  if (grammarBlocker && !TERM_LIKE_CODES.includes(grammarBlocker.code)) return grammarBlocker;
  const context = buildTermContext(parsed, terms, service, slot);
  const termMismatch = findTermMismatch(context);
  if (termMismatch) return termMismatch;
  if (grammarBlocker && !UNSPECIFIC_CODES.includes(grammarBlocker.code)) return grammarBlocker;

  const objections = annotations?.objections ?? [];
  const turnsWithSlot = new Set(
    objections.length === 0
      ? []
      : context.replies.flatMap(({ tokens, turns }) =>
          findMentions(tokens).length > 0 ? turns : [],
        ),
  );
  return (
    findServiceMismatch(context) ??
    openObjections.findAnnotated(objections, (turn) => turnsWithSlot.has(turn)) ??
    grammarBlocker ??
    (agreement && openObjections.findUnanswered(agreement.value)) ??
    findOmittedTerm(context)
  );
}
