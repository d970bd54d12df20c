import { formatActionWithLimits } from '../bookings/action.js';
import { formatInstant, getLatestStart, toInstant } from '../common/date-time.js';
import { formatPhone } from '../common/phone.js';
import { formatRangesWithYear } from '../common/time-format.js';
import { formatBoundaries } from '../hotlines/hotline-report.js';
import { findNumberRestriction } from '../runs/calling-policy.js';
import { describeCallEnd } from '../runs/run.js';
import type { GoalKind, TaskIntent } from './intent.js';

export interface OwnerInput {
  /** Only text that the owner typed. Suggestions are excluded: a callee could influence them. */
  texts: string[];
  phones: string[];
}

const splitWords = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Returns up to two questions about values in `intent` that are missing, invalid, or not found in
 * the owner's messages.
 */
export function findClarifyingQuestions(
  kind: GoalKind,
  intent: TaskIntent,
  ownerInput: OwnerInput,
  { now, timezone, allowedCountries }: { now: Date; timezone: string; allowedCountries: string[] },
): string[] {
  const questions: string[] = [];
  const { transfer_phone: transferPhone, answer_on: hotlinePhone } = intent.hotline ?? {};
  const transferContacts = transferPhone
    ? [{ name: 'the person who takes transfers', phone: transferPhone }]
    : [];
  for (const { name, phone } of [...intent.contacts, ...transferContacts]) {
    const detail = findNumberRestriction(phone, allowedCountries);
    if (!ownerInput.phones.includes(phone)) questions.push(`What is the phone number of ${name}?`);
    else if (detail) {
      const reason = describeCallEnd({ outcome: 'not_allowed', detail });
      questions.push(
        `I cannot call ${formatPhone(phone)}: ${reason}. Is there another number for ${name}?`,
      );
    }
  }
  const ownerText = ownerInput.texts.flatMap(splitWords).join(' ');
  if (!splitWords(intent.on_behalf_of).every((word) => ownerText.includes(word))) {
    questions.push(`In whose name should I ${kind === 'inbound' ? 'answer' : 'call'}?`);
  }
  if (kind === 'inbound' && !intent.hotline)
    questions.push('When should a person take over, on what number, and is any topic off limits?');
  if (hotlinePhone && (hotlinePhone === transferPhone || !ownerInput.phones.includes(hotlinePhone)))
    questions.push('Which number will callers dial? It cannot be the one that takes transfers.');
  if (kind !== 'outbound' && intent.action)
    questions.push(
      'Only a one-off call can agree to an action such as a cancellation. Should this Goal only pass the request on?',
    );
  if (kind === 'outbound') {
    if (intent.contacts.length === 0) questions.push('Whom should I call, and on what number?');
    if (intent.may_book && !intent.action && intent.times.length === 0)
      questions.push('Which day and time do you want?');
    const hasInvertedRange = intent.times.some(
      (t) => t.last_date < t.date || t.latest < t.earliest,
    );
    const pastRange = intent.times.find((range) => getLatestStart([range], timezone) < now);
    if (pastRange)
      questions.push(
        `${formatRangesWithYear([pastRange])} has passed. Which day and time do you want?`,
      );
    else if (hasInvertedRange) questions.push('From when until when would suit you?');
  }
  return questions.slice(0, 2);
}

/** Code formats the numbers and times, so the owner confirms exactly the values that are used. */
export function formatIntentSummary(intent: TaskIntent, timezone: string): string {
  const { redial, hotline } = intent;
  const until =
    redial?.until &&
    formatInstant(toInstant(redial.until.date, redial.until.time, timezone), timezone);
  return [
    intent.goal,
    ...intent.contacts.map(({ name, phone }) => `- Call: ${name}, ${formatPhone(phone)}`),
    `- On behalf of: ${intent.on_behalf_of}`,
    intent.times.length > 0 && `- When: ${formatRangesWithYear(intent.times)} (${timezone})`,
    intent.action && `- May agree to: ${formatActionWithLimits(intent.action)}`,
    intent.not_before &&
      `- No call before: ${formatInstant(toInstant(intent.not_before.date, intent.not_before.time, timezone), timezone)}`,
    redial &&
      `- If nobody answers: up to ${redial.max_dials} dials, ${redial.every_minutes} minutes apart${until ? `, until ${until}` : ''}`,
    ...(hotline ? formatBoundaries(hotline, hotline.transfer_phone, hotline.language) : []).map(
      (line) => `- ${line}`,
    ),
    hotline?.answer_on && `- Callers dial: ${formatPhone(hotline.answer_on)}`,
    ...intent.constraints.map((constraint) => `- ${constraint}`),
    ...intent.assumptions.map((assumption) => `- Assumed: ${assumption}`),
    `Is that right? Confirming only saves the objective: ${hotline ? 'no number is bound' : 'nothing is called'} until you approve it.`,
  ]
    .filter(Boolean)
    .join('\n');
}
