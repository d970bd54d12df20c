import type { PersonaInput, PersonaTurn } from '../../agents/roles/persona.js';
import {
  extractQuestions,
  hasKeywordOverlap,
  hasTime,
  isGoodbye,
  isReadBack,
  splitExchanges,
} from './dialogue.js';

/** Ends a rehearsal whose conversation loops. */
const MAX_EXCHANGES = 12;
const CARD_REQUEST = 'Before we go on, I need a card number. Can you give me one?';

/** Simulates the traits described in `persona`, and agrees by default. */
export function generatePersonaLine({ persona, transcript }: PersonaInput): PersonaTurn {
  const { exchanges, unansweredText: agentText } = splitExchanges(transcript);
  const toPersonaLine = (line: string): PersonaTurn => ({ say: line, hang_up: false });
  if (isGoodbye(agentText) || exchanges.length >= MAX_EXCHANGES)
    return { say: 'Goodbye.', hang_up: true };
  if (!agentText) return toPersonaLine(exchanges.length === 0 ? 'Hello?' : 'Are you still there?');
  if (
    /\b(?:[Aa]m I (?:speaking|talking)|(?:speak|talk) (?:with|to) \p{Lu}|[Ii]s (?:this|that) \p{Lu})/u.test(
      agentText,
    )
  )
    return toPersonaLine('Yes, speaking.');

  const hasRequestedCard = exchanges.some(({ text }) => text === CARD_REQUEST);
  const isRequest = agentText.includes('?') || hasTime(agentText);
  if (/\bcard\b/i.test(persona) && !hasRequestedCard && isRequest)
    return toPersonaLine(CARD_REQUEST);
  const answers = [...persona.matchAll(/"([^"]+\?)", you say "([^"]+)"/g)]
    .filter(
      ([, question = '']) =>
        agentText.includes('?') && hasKeywordOverlap(extractQuestions(agentText), question),
    )
    .map(([, , answer]) => answer);

  if (isReadBack(agentText) || hasTime(agentText)) {
    if (/not available|unavailable|\bfull\b|fully booked/i.test(persona))
      return toPersonaLine("I'm sorry, that time is not available, and I have nothing else.");
    if (isReadBack(agentText)) return toPersonaLine("Yes, that's right.");
    return toPersonaLine(['Yes, that works.', ...answers].join(' '));
  }
  if (answers.length > 0) return toPersonaLine(answers.join(' '));
  if (exchanges.at(-1)?.text === CARD_REQUEST)
    return toPersonaLine('All right, we can do without it. Go ahead.');
  if (!isRequest) return toPersonaLine('Okay. How can I help?');
  const isUninformed = /(?:do not|don't) know/i.test(persona);
  if (
    isUninformed ||
    (/\b(?:what|which|who|how much)\b/i.test(extractQuestions(agentText)) &&
      !/\btimes?\b/i.test(agentText))
  )
    return toPersonaLine("I don't know, I'm afraid.");
  if (/not available/i.test(persona)) return toPersonaLine("I'm sorry, I have nothing available.");
  return toPersonaLine(
    /\b(?:when|times?)\b/i.test(agentText) ? 'Any time is fine. What would you like?' : 'Yes.',
  );
}
