import type { Field } from '../../../domain/run-specs/fields.js';
import { findDates } from '../dates.js';
import { COUNT_PATTERN, NUMBER_WORDS, parseCount } from '../numbers.js';
import { findPhoneSpans, maskSpans } from '../spans.js';
import { findTimes } from '../times.js';
import { findSpans, getLeadingWords, maskProperNouns } from '../words.js';

/** One question to ask the callee. */
export interface InquiryTopic extends Pick<Field, 'name' | 'type'> {
  /** Example: "the opening hours". */
  phrase: string;
  question: string;
}

/** The purpose of the calls. */
export interface RequestSubject {
  action: 'book' | 'confirm' | 'move' | 'ask';
  /** What to book. Examples: "table", "haircut". */
  service: string;
  /** The individual who has the appointment, and who is the callee. */
  person?: string;
  topics: InquiryTopic[];
  /** The criterion for choosing among several businesses. */
  rankBy?: 'cheapest' | 'soonest';
}

const MEAL = /\b(?:table|reservation|dinner|lunch|brunch|breakfast|restaurant)\b/i;
const SERVICE =
  /\b(?:hair ?cut|trim|massage|manicure|pedicure|facial|cleaning|check-?up|oil change|eye (?:test|exam)|consultation|appointment|appt|visit)\b/i;
const PROFESSION =
  /^(?:dentist|doctor|gp|lawyer|attorney|solicitor|vet|barber|hairdresser|optician|accountant|physio|therapist)(?:'?s)?$/i;
const TRADE =
  /\b(?:plumber|electrician|roofer|locksmith|cleaner|mechanic|painter|mover|gardener|contractor)(?=s?\b)/i;

export const maskPhonesAndTimes = (text: string): string =>
  maskSpans(text, [...findPhoneSpans(text), ...findDates(text, '2000-01-01'), ...findTimes(text)]);

/** Returns the noun phrase that follows `pattern`, including its article. */
function findPhraseAfter(text: string, pattern: RegExp): string | undefined {
  const match = pattern.exec(text);
  if (!match) return undefined;
  const remainingText = text.slice(match.index + match[0].length);
  const prefix =
    /^(?:(?:fix|repair|replac|install|clean|paint)\w* )?(?:(?:an?|the|my|our) )?/i.exec(
      remainingText,
    )?.[0] ?? '';
  const words = getLeadingWords(remainingText.slice(prefix.length)).replace(
    / (?:costs?|charges?)$/i,
    '',
  );
  return words ? prefix.replace(/\b(?:my|our)\b/i, 'the') + words : undefined;
}

export const PRICE_TOPIC: InquiryTopic = {
  name: 'price',
  type: 'number',
  phrase: 'the price',
  question: 'What is the price?',
};
export const EARLIEST_VISIT_TOPIC: InquiryTopic = {
  name: 'earliest_visit',
  type: 'datetime',
  phrase: 'the earliest visit',
  question: 'When is the earliest visit that you can offer?',
};
const OPENING_HOURS_TOPIC: InquiryTopic = {
  name: 'opening_hours',
  type: 'string',
  phrase: 'the opening hours',
  question: 'What are your opening hours?',
};

const PRESCRIPTION_TOPICS: InquiryTopic[] = [
  {
    name: 'ready',
    type: 'boolean',
    phrase: 'whether the prescription is ready',
    question: 'Is the prescription ready?',
  },
  { name: 'copay', type: 'number', phrase: 'the copay', question: 'What is the copay?' },
];

function buildPriceTopic(text: string): InquiryTopic {
  const item = findPhraseAfter(
    text,
    /\b(?:(?:prices?|costs?|quotes?|charges?) (?:of|for|on|to)|how much (?:(?:it (?:is|costs)|is it|they charge) (?:for|to)|is|are|does|do|for)|how much|what(?= an? .* costs?\b)) /i,
  );
  if (!item || TRADE.test(item)) return PRICE_TOPIC;
  const preposition = /^(?:fix|repair|replace|install|clean|paint) /i.test(item) ? 'to' : 'of';
  return {
    ...PRICE_TOPIC,
    phrase: `the price ${preposition} ${item}`,
    question: `What is the price ${preposition} ${item}?`,
  };
}

function parseYesNoTopic(text: string): InquiryTopic | undefined {
  const item =
    /\b(?:have|has|got) (?:any )?([^,.?]+?) in stock/i.exec(text)?.[1] ??
    /\b(?:if|whether|is|are) ([^,.?]+?) (?:is |are )?(?:still )?in stock/i.exec(text)?.[1] ??
    findPhraseAfter(text, /\b(?:they|you) (?:stock|sell|carry) /i);
  if (item) {
    const phrase = `whether they have ${item} in stock`;
    return { name: 'in_stock', type: 'boolean', phrase, question: `Do you have ${item} in stock?` };
  }
  const clause = /\b(?:ask|check|find out|see|know)\b[^.?;]*?\b(?:if|whether) (they\b[^,.?;(¦]+)/i
    .exec(maskSpans(text, findPhoneSpans(text)))?.[1]
    ?.replace(
      / (?:and (?:what|how|when|the)|on behalf of|for \p{Lu}\p{L}+ \p{Lu}).*|(?: (?:on|at))? *$/u,
      '',
    );
  if (!clause || /^they (?:don|do not)/i.test(clause)) return undefined;
  const [, verb, remainingText] = /^they(?: ?(are|['’]re|can|will)\b)? ?(.*)/i.exec(clause) ?? [];
  const question = `${{ can: 'Can', will: 'Will', do: 'Do' }[verb ?? 'do'] ?? 'Are'} you ${remainingText}?`;
  return { name: 'answer', type: 'boolean', phrase: `whether ${clause}`, question };
}

function parseTopics(text: string, textWithoutNames: string): InquiryTopic[] {
  if (/\bprescription\b.*\bready\b/i.test(text)) return PRESCRIPTION_TOPICS;
  const hoursPattern =
    /\b(?:opening|business|their|the|your|store|closing) (?:hours|times?)\b|\b(?:what time|when|how late)\b[^.?,]*\b(?:open|close|shut)s?\b|\b(?:is|are)\b[^.?,]* open\b.*\?/i;
  const pricePattern = /\b(?:how much|prices?|costs?|quotes?|charges?|cheapest)\b/i;
  const earliestPattern =
    /\b(?:earliest|soonest|how soon|when (?:they can|can they)|next (?:free|available))\b/i;
  return [
    hoursPattern.test(textWithoutNames) && OPENING_HOURS_TOPIC,
    pricePattern.test(textWithoutNames) && buildPriceTopic(maskPhonesAndTimes(text)),
    earliestPattern.test(textWithoutNames) && EARLIEST_VISIT_TOPIC,
    parseYesNoTopic(text),
  ].filter((topic) => !!topic);
}

function normalizeServiceName(words: string): string {
  if (/^(?:\w+ )?(?:table|reservation|dinner|lunch|brunch|breakfast|restaurant)$/i.test(words))
    return 'table';
  if (PROFESSION.test(words) || /^(?:appt|booking|slot)$/i.test(words)) return 'appointment';
  if (TRADE.test(words)) return 'visit';
  return words === words.toUpperCase() && words.length < 5 ? words : words.toLowerCase();
}

function parseExistingAppointment(
  text: string,
  textWithoutNames: string,
): Omit<RequestSubject, 'topics'> | undefined {
  const verb = /\b(?:(confirm)|move|reschedule|postpone|change(?= (?:my|our) )) (?:that )?/i.exec(
    textWithoutNames,
  );
  if (!verb) return undefined;
  const remainingText = text.slice(verb.index + verb[0].length);
  const [prefix, determiner, possessor] =
    /^(?:(my|our|the|her|his|their|an?)|((?:[\p{L}'’.-]+ ){0,3}?[\p{L}'’.-]+?)(?:['’]s|(?<=s)['’])) /iu.exec(
      remainingText,
    ) ?? [];
  const words =
    prefix && getLeadingWords(remainingText.slice(prefix.length).replace(/^¦+(?:['’]s)? /, ''));
  if (!words) return undefined;
  const mentionedPerson = /^(?:my|our)$/i.test(determiner ?? '')
    ? undefined
    : (/\b(?:with|for|[Cc]all|[Rr]ing|[Pp]hone) ((?!Dr\b)\p{Lu}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’-]+)*)/u.exec(
        text,
      )?.[1] ?? findPhraseAfter(text, /\b(?:call|ring|phone) /i));
  return {
    action: verb[1] ? 'confirm' : 'move',
    service: normalizeServiceName(words),
    person: possessor ?? mentionedPerson,
  };
}

/** Requests that contain booking keywords but are not bookings. */
const UNSUPPORTED_REQUEST =
  /\bcancel (?:my|our|the|an?)\b|\b(?:reusable|template|inbound|hotline|flights?|(?:a|phone) line|answers? (?:\w+ )?calls)\b/i;

function matchSubject(text: string, textWithoutNames: string): RequestSubject | undefined {
  if (UNSUPPORTED_REQUEST.test(textWithoutNames)) return undefined;
  const topics = parseTopics(text, textWithoutNames);
  const textWithoutTimes = maskPhonesAndTimes(text);
  const existing = parseExistingAppointment(textWithoutTimes, textWithoutNames);
  if (existing) return { ...existing, topics };

  const mayBook = !/\b(?:don['’]?t|do not|not to|never|without|no) book/i.test(textWithoutNames);
  const hasBookingVerb =
    mayBook && /\b(?:book|reserve|schedule|arrange|hire|set up|make an?)\b/i.test(textWithoutNames);
  const prefersCheapest = /\b(?:cheapest|cheaper|(?:lowest|best) (?:price|quote|one))\b/i.test(
    textWithoutNames,
  );
  if (
    prefersCheapest ||
    /\bthe (?:soonest|earliest|one|first)(?: one)?(?: who| that|[.,]|$)|\bwhoever\b/i.test(
      textWithoutNames,
    )
  ) {
    const requiredTopics = [
      prefersCheapest && PRICE_TOPIC,
      (hasBookingVerb || !prefersCheapest || /\bcome\b/i.test(textWithoutNames)) &&
        EARLIEST_VISIT_TOPIC,
    ];
    const missingTopics = requiredTopics
      .filter((topic) => !!topic)
      .filter(({ name }) => !topics.some((topic) => topic.name === name));
    const rankBy = prefersCheapest ? 'cheapest' : 'soonest';
    return {
      action: hasBookingVerb ? 'book' : 'ask',
      service: 'visit',
      topics: [...topics, ...missingTopics],
      rankBy,
    };
  }
  if (!hasBookingVerb && topics.length > 0) return { action: 'ask', service: '', topics };

  const directObject = findPhraseAfter(
    textWithoutTimes,
    /\b(?:book|reserve|schedule|arrange|set up|make) (?:(?:me|us) )?(?:in )?(?:for )?(?=(?:an?|the|my) )/i,
  )?.replace(/^\w+ /, '');
  const knownService = MEAL.exec(textWithoutNames) ?? SERVICE.exec(textWithoutNames);
  const isTable =
    /\bbook|reserve/i.test(textWithoutNames) && parsePartySize(textWithoutTimes) !== undefined;
  const isProperNoun =
    directObject && /^\p{Lu}\p{Ll}/u.test(directObject) && textWithoutNames !== text;
  const service =
    (isProperNoun ? undefined : directObject) ??
    knownService?.[0] ??
    (isTable ? 'table' : undefined);
  const hasOtherVerb = /\b(?:complain|tell|remind|order|ask|write|translate)\b/i.test(
    textWithoutNames,
  );
  const isBooking =
    /\b(?:book|reserve|schedule)\b/i.test(textWithoutNames) ||
    (knownService && !hasOtherVerb) ||
    (hasBookingVerb && /\b(?:arrange|set up)\b/i.test(textWithoutNames));
  return mayBook && isBooking
    ? { action: 'book', service: service ? normalizeServiceName(service) : '', topics }
    : undefined;
}

export const parseSubject = (text: string): RequestSubject | undefined =>
  matchSubject(text, maskProperNouns(text)) ?? matchSubject(text, text);

export const PARTY_SIZE = new RegExp(
  `\\b(?:(${COUNT_PATTERN}) ?(?:people|persons?|guests?|adults?|kids?|child(?:ren)?|ppl|pax|diners|of us)|` +
    `(?:for|party of|group of|party size(?: is|:)?|we are|we['’]re|we['’]ll be|there (?:are|will be)) (${COUNT_PATTERN}))\\b` +
    '(?! (?:people|persons?|guests?|adults?|min|hour|day|night|week))',
  'gi',
);

/** Phone numbers, dates and times in `text` must already be masked. */
export function parsePartySize(text: string): number | undefined {
  const parts = findSpans(text, PARTY_SIZE).map((span) => span.text);
  const sizes = parts.map((part) =>
    parseCount(new RegExp(`\\b${COUNT_PATTERN}`, 'i').exec(part)?.[0] ?? '0'),
  );
  const ageGroupSizes = sizes.filter((_, index) => /adult|kid|child/i.test(parts[index] ?? ''));
  if (/\b(?:just|only) (?:me|myself)\b/i.test(text)) return 1;
  if (ageGroupSizes.length > 1) return ageGroupSizes.reduce((sum, size) => sum + size);
  return (ageGroupSizes.length > 0 ? sizes[0] : sizes.at(-1)) || undefined;
}

/** Example: "a table for four". */
export function describeService(service: string, partySize?: number): string {
  const noun = service || 'appointment';
  const size = partySize ? ` for ${NUMBER_WORDS[partySize] ?? partySize}` : '';
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}${size}`;
}
