import type { Quote } from '../common/transcript.js';
import type { Field, Scalar } from '../run-specs/fields.js';
import type { ValueClaim } from './claim.js';
import { findUtteranceIndex, type Dialogue } from './dialogue.js';
import type { FactVerdict } from './fact-status.js';
import type { FieldFactType } from './field-type.js';
import { findClockTimes } from './parsers/clock-times.js';
import { findDates } from './parsers/dates.js';
import { isContentWord, tokenizeText } from './tokens.js';
import { verifyText } from './verify-text.js';
import { verifyValue } from './verify-value.js';

type ValueVerifier = (type: ValueClaim['type'], value: string | number) => FactVerdict;

/** Converts text that is only a date and a time, such as "Friday, May 7 at 3 PM", to YYYY-MM-DDTHH:MM. */
function parseDateTimeText(
  text: string,
  { lexicon, getToday, isMonthFirst }: Dialogue,
): string | undefined {
  const tokens = tokenizeText(text, lexicon);
  const [date, ...otherDates] = findDates(tokens, lexicon, {
    today: getToday(),
    isMonthFirst,
    allowsPast: false,
  });
  const [time, ...otherTimes] = findClockTimes(tokens, lexicon);
  if (!date?.readings[0] || otherDates.length + otherTimes.length > 0) return undefined;
  const hasOtherWords = tokens.some(
    (token, index) =>
      (token.cue ?? isContentWord(token, lexicon)) &&
      ![date, time].some((mention) => mention && index >= mention.start && index < mention.end),
  );
  const minutes = Number(date.readings[0]) * 1440 + Number(time?.readings[0] ?? 1439);
  return hasOtherWords ? undefined : new Date(minutes * 60_000).toISOString().slice(0, 16);
}

/** Whether the date of a bare time is implied: the bot asked about it, or else it is today. */
function isDateImplied(date: string, turn: number, dialogue: Dialogue): boolean {
  const { utterances, lexicon, isMonthFirst } = dialogue;
  const today = dialogue.getToday();
  const lastDate = utterances
    .slice(0, findUtteranceIndex(dialogue, turn))
    .flatMap(({ tokens }) => findDates(tokens, lexicon, { today, isMonthFirst, allowsPast: false }))
    .at(-1);
  return (lastDate?.readings ?? [String(today)]).includes(String(Date.parse(date) / 86_400_000));
}

function verifyDateTime(
  value: string,
  turn: number,
  dialogue: Dialogue,
  verifyPart: ValueVerifier,
): FactVerdict {
  const [date = '', time = ''] = value.split('T');
  const dateVerdict = verifyPart('date', date);
  // 23:59 encodes a date that had no time of day.
  if (time === '23:59') return dateVerdict;
  const timeVerdict = verifyPart('time', time);
  if (timeVerdict.status === 'unverified' || dateVerdict.status === 'confirmed') return timeVerdict;
  const isDateOmitted = dateVerdict.reason === 'not_said' || dateVerdict.reason === 'agent_only';
  return isDateOmitted && isDateImplied(date, turn, dialogue)
    ? { status: 'stated', reason: 'said_by_callee' }
    : dateVerdict;
}

/** Verifies the value of a RunSpec field against the callee's words. */
export function verifyFieldValue(
  field: Field,
  type: Exclude<FieldFactType, 'choice'>,
  { value, turn }: Quote & { value: Scalar },
  dialogue: Dialogue,
  objectedTurns: number[],
): FactVerdict {
  const verifyPart: ValueVerifier = (partType, partValue) =>
    verifyValue(
      { name: field.name, description: field.description, type: partType, value: partValue, turn },
      dialogue,
      objectedTurns,
    );
  const text = String(value);
  if (type === 'amount') return verifyPart(type, Number(text.replace(/[$,]/g, '')));
  if (type !== 'text' && type !== 'datetime') return verifyPart(type, text);
  const dateTime = type === 'datetime' ? text : parseDateTimeText(text, dialogue);
  return dateTime
    ? verifyDateTime(dateTime, turn, dialogue, verifyPart)
    : verifyText(text, turn, dialogue);
}
