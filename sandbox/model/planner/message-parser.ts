import type { ClockInput } from '../../../agents/roles/inputs.js';
import { findDates } from '../dates.js';
import { maskSpans, type TextSpan } from '../spans.js';
import { findTimes } from '../times.js';
import { findSpans, maskProperNouns } from '../words.js';
import {
  findCallees,
  findNameCandidates,
  findOwnerName,
  isProperName,
  isSameName,
  locatePhones,
  mergeCallees,
  type PartialContact,
  type PhoneMatch,
} from './names.js';
import type { ParsedRequest } from './parsed-request.js';
import { extractPartySizeAndTimes } from './party-and-times.js';
import { listOpenQuestions, type MissingField } from './questions.js';
import { parseRedialPolicy } from './schedule.js';
import { parseSubject, type RequestSubject } from './subject.js';

const SPECIAL_REQUEST =
  /\b(?:(?:by|near) the window|window (?:seat|table)|on the (?:patio|terrace)|outdoors?|outside|(?:a )?(?:booth|high ?chair)|wheelchair(?: access)?|vegan|vegetarian|gluten[- ]free|\w+ allergy|birthday|anniversary)\b/gi;

function updateSubject(
  knownSubject: RequestSubject | undefined,
  text: string,
): RequestSubject | undefined {
  const parsedSubject = parseSubject(text);
  if (!knownSubject) return parsedSubject;
  if (/\b(?:don['’]?t|do not) book\b/i.test(text) && knownSubject.topics.length > 0)
    return { ...knownSubject, action: 'ask' };
  if (!knownSubject.service && knownSubject.action === 'book')
    return {
      ...knownSubject,
      service:
        (parsedSubject?.service
          ? parsedSubject
          : parseSubject(`book a ${text.replace(/^an? /i, '')}`)
        )?.service ?? '',
    };
  if (!parsedSubject) return knownSubject;
  const topics = [
    ...knownSubject.topics,
    ...parsedSubject.topics.filter(
      ({ name }) => !knownSubject.topics.some((topic) => topic.name === name),
    ),
  ];
  if (parsedSubject.rankBy) return { ...parsedSubject, topics };
  if (knownSubject.action === 'ask' && parsedSubject.action !== 'ask')
    return knownSubject.rankBy
      ? { ...knownSubject, action: 'book' }
      : {
          ...parsedSubject,
          service:
            parsedSubject.service ||
            (/\btable\b/.test(knownSubject.topics[0]?.phrase ?? '') ? 'table' : 'appointment'),
        };
  // "Book for Friday instead" and "move the table to 8" change only the time, not `service`.
  const isNewService =
    parsedSubject.action === 'book' &&
    !knownSubject.rankBy &&
    /\b(?:book|reserve|make it) an? /i.test(text) &&
    !/^(?:appointment|)$/.test(parsedSubject.service);
  return { ...knownSubject, topics, ...(isNewService && { service: parsedSubject.service }) };
}

/** Splits "move it from Tuesday at 3 to Friday at 4" into `previousTime` and `remainingText`. */
function splitPreviousTime(
  text: string,
  today: string,
): { previousTime?: string; remainingText: string } {
  const spans = [...findDates(text, today), ...findTimes(text)].sort((a, b) => a.index - b.index);
  const newTimeIndex = spans.findIndex(
    ({ index }, position) => position > 0 && /\bto $/i.test(text.slice(0, index)),
  );
  const [first, last] = [spans[0], spans[newTimeIndex - 1]];
  if (!first || !last) return { remainingText: text };
  return {
    previousTime: text.slice(first.index, last.end),
    remainingText: maskSpans(text, spans.slice(0, newTimeIndex)),
  };
}

const CALLBACK_NUMBER_CUE =
  /\b(?:my (?:own |phone |cell |mobile )?(?:number|phone|cell|mobile)|(?:reach|call) me(?: back)?|callback(?: number)?)(?: is| on| at|:)? $/i;
const SMS_PROHIBITION =
  /\b(?:don['’]?t|do not|never|no|without) (?:send (?:them )?(?:an? |any )?)?(?:text|sms)/i;
const VOICEMAIL = /\b(don['’]?t |do not |never )?leave (?:them )?(?:an? )?(?:message|voice ?mail)/i;

/**
 * Stores SMS, voicemail, special request and redial preferences in `parsedRequest`. Returns `text`
 * with the special requests, calling hours and redial numbers masked.
 */
function extractPreferences(parsedRequest: ParsedRequest, text: string, now: ClockInput): string {
  if (SMS_PROHIBITION.test(text)) parsedRequest.mayText = false;
  else if (/\b(?:can|may|ok to|fine to) text\b/i.test(text)) parsedRequest.mayText = true;
  const voicemail = VOICEMAIL.exec(text);
  if (voicemail) parsedRequest.details.Voicemail = voicemail[1] ? 'leave none' : 'leave a message';
  const requests =
    parsedRequest.subject?.action === 'book'
      ? findSpans(maskProperNouns(text), SPECIAL_REQUEST)
      : [];
  if (requests.length > 0)
    parsedRequest.details.Request = requests.map((span) => span.text).join(', ');
  const callingHours = findSpans(
    text,
    /\b(?:don['’]?t|do not) (?:call|ring) (?:them )?(?:before|after) [^.,;]+/gi,
  );
  const { redial, remainingText } = parseRedialPolicy(
    maskSpans(text, [...requests, ...callingHours]),
    now,
  );
  if (redial !== undefined) parsedRequest.redial = redial;
  return remainingText;
}

function extractNames(
  parsedRequest: ParsedRequest,
  message: string,
  askedFields: MissingField[],
  phones: PhoneMatch[],
): void {
  const { subject, callees: knownCallees } = parsedRequest;
  const items = (subject?.topics ?? []).map(
    ({ phrase }) => /(?:price (?:of|to)|have) (.+?)(?: in stock)?$/.exec(phrase)?.[1],
  );
  let text = [subject?.person, ...items].reduce<string>(
    (remainingText, words) =>
      words ? remainingText.replace(words, '¦'.repeat(words.length)) : remainingText,
    message,
  );
  const statedOwner = findOwnerName(text);
  if (statedOwner) text = maskSpans(text, [statedOwner]);

  const isKnownCallee = (name: TextSpan): boolean =>
    knownCallees.some((callee) => isSameName(callee.name, name.text));
  const isAwaitingName = !statedOwner && askedFields.includes('name');
  const { callees, spans } = findCallees(
    text,
    phones,
    (name) =>
      isKnownCallee(name) || /['’]s$/.test(name.text) || (!isAwaitingName && isProperName(name)),
  );
  if (subject?.person) {
    parsedRequest.callees = [
      { name: subject.person, phone: (phones.at(-1) ?? knownCallees[0])?.phone },
    ];
  } else {
    // A lowercase word after "try" or "at" is insufficient evidence to replace a known callee.
    const isIntendedCallee = ({ name = '', phone }: PartialContact): boolean =>
      !!phone ||
      (subject?.rankBy
        ? !!name && phones.length > 0
        : !name ||
          knownCallees.length === 0 ||
          /^\p{Lu}|['’]s$/u.test(name) ||
          /instead/i.test(text));
    const shouldAppend =
      !!subject?.rankBy || /\b(?:also|add)\b|^(?:or|else|otherwise|if)\b/i.test(text);
    parsedRequest.callees = mergeCallees(
      knownCallees,
      callees.filter(isIntendedCallee),
      shouldAppend,
    );
  }

  // A name with no cue word is the owner's if it was asked for, or is a standalone full name.
  const candidateNames = findNameCandidates(maskSpans(text, spans)).filter(
    (name) => !/^the /.test(name.text) && !isKnownCallee(name),
  );
  const isStandaloneFullName = (name: TextSpan): boolean =>
    /^\p{Lu}\S+ \p{Lu}/u.test(name.text) &&
    /(?:^|[,;.¦] )$/.test(text.slice(0, name.index)) &&
    /^(?:[,;.]| ¦|$)/.test(text.slice(name.end));
  const isShort =
    text.split(' ').length <= 8 && !text.includes('?') && !askedFields.includes('thing');
  const answeredName = isAwaitingName
    ? (candidateNames.findLast(isProperName) ?? (isShort ? candidateNames.at(-1) : undefined))
    : undefined;
  const unpromptedName =
    parsedRequest.callees.some(({ name }) => name) && !subject?.rankBy
      ? candidateNames.findLast(isStandaloneFullName)
      : undefined;
  parsedRequest.ownerName = (
    statedOwner?.text ??
    parsedRequest.ownerName ??
    (answeredName ?? unpromptedName)?.text
  )?.slice(0, 120);
}

/** Returns `previousRequest` updated with `message`. Later values override earlier ones. */
export function applyMessage(
  previousRequest: ParsedRequest,
  message: string,
  now: ClockInput,
  knownPhones: string[],
): ParsedRequest {
  const askedFields = previousRequest.subject
    ? listOpenQuestions({ ...previousRequest, ambiguousNumber: undefined }, now).map(
        ([field]) => field,
      )
    : [];
  let text = message
    .slice(0, 4000)
    .trim()
    .replace(/\s*\n\s*/g, '; ')
    .replace(/\s+/g, ' ');
  const subject = updateSubject(previousRequest.subject, text);
  const parsedRequest: ParsedRequest = {
    ...previousRequest,
    subject,
    details: { ...previousRequest.details },
    ambiguousNumber: undefined,
  };

  if (previousRequest.subject?.service === 'table' && subject?.service !== 'table')
    parsedRequest.partySize = undefined;

  const phoneMatches = locatePhones(text, knownPhones);
  const callbackPhone = phoneMatches.find(({ index }) =>
    CALLBACK_NUMBER_CUE.test(text.slice(0, index)),
  );
  const phones = phoneMatches.filter(
    (phone) =>
      phone !== callbackPhone && !/\b(?:not|instead of) $/i.test(text.slice(0, phone.index)),
  );
  if (callbackPhone) parsedRequest.details['Callback number'] = callbackPhone.text;
  parsedRequest.hasInvalidPhone = phones.some(({ phone }) => !phone);

  text = extractPreferences(parsedRequest, maskSpans(text, phoneMatches), now);
  if (subject?.action === 'move' || /\b(?:move|change|switch)\b/i.test(text)) {
    const { previousTime, remainingText } = splitPreviousTime(text, now.date);
    if (previousTime && !previousRequest.subject)
      parsedRequest.details['Existing booking'] = previousTime;
    text = remainingText;
  }
  text = extractPartySizeAndTimes(parsedRequest, text, askedFields, previousRequest, now);
  extractNames(parsedRequest, text, askedFields, phones);
  return parsedRequest;
}
