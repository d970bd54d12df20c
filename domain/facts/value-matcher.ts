import type { FieldKeywords, ValueClaim } from './claim.js';
import type { Dialogue } from './dialogue.js';
import { findClockTimes } from './parsers/clock-times.js';
import { findCodes, findPhoneNumbers, toCodeReading, toPhoneReading } from './parsers/codes.js';
import { findDates, getWeekday, toDayNumber, type DateContext } from './parsers/dates.js';
import { findEmailAddresses } from './parsers/emails.js';
import type { Mention } from './parsers/mention.js';
import { findImpliedZeros, findQuantities, toQuantityReading } from './parsers/quantities.js';
import { getWord, tokenizeText, type Token } from './tokens.js';

const NUMBER_START = /^(?:\d|single$)/;
const THREE_DIGIT_COUNTRY_CODE = /^(?:2[1-69]|3[578]|42|5[09]|6[7-9]|8[0578]|9[679])/;

export interface ValueMatcher {
  /** The claimed value, in the form of `Mention.readings`. */
  expected: string;
  /** Finds every value of the claim's type. Call it on utterances in order. */
  findMentions(tokens: Token[]): Mention[];
}

function createQuantityMatcher(
  { type, value }: ValueClaim,
  { lexicon, isMonthFirst }: Dialogue,
  keywords: FieldKeywords,
): ValueMatcher | undefined {
  if (typeof value === 'string' && !/^\d+(?:\.\d+)?$/.test(value)) return undefined;
  const expected = toQuantityReading(Number(value));
  const dateContext = { today: undefined, isMonthFirst, allowsPast: false };
  return {
    expected,
    findMentions(tokens) {
      const hasNumber = tokens.some(
        ({ word }) =>
          NUMBER_START.test(word) ||
          lexicon.numbers.has(word) ||
          lexicon.scales.has(word) ||
          lexicon.classes.majorUnit.has(word),
      );
      if (!hasNumber && expected !== '0') return [];
      const hasHyphen = tokens.some(({ separator }) => separator === '-');
      const excluded = [
        ...findDates(tokens, lexicon, dateContext),
        ...findClockTimes(tokens, lexicon),
        ...(hasHyphen ? findPhoneNumbers(tokens, lexicon, '') : []).filter(
          ({ start, readings }) =>
            (readings[0]?.length ?? 0) >= 10 && tokens[start + 1]?.separator === '-',
        ),
      ].filter(({ isWeak }) => !isWeak);
      const quantities = findQuantities(tokens, lexicon, excluded).filter(
        ({ unit }) => type === 'amount' || unit !== '$',
      );
      if (expected !== '0') return quantities;
      const zeros = findImpliedZeros(tokens, lexicon, new Set(keywords.keys()));
      return [...quantities, ...zeros].sort((a, b) => a.start - b.start);
    },
  };
}

function createDateMatcher(claim: ValueClaim, dialogue: Dialogue): ValueMatcher | undefined {
  const { lexicon, getToday, isMonthFirst } = dialogue;
  const isoDate = String(claim.value);
  const dayNumber = /^\d{4}-\d\d-\d\d$/.test(isoDate) ? toDayNumber(isoDate) : NaN;
  if (Number.isNaN(dayNumber) || !new Date(isoDate).toISOString().startsWith(isoDate))
    return undefined;
  const expected = String(dayNumber);
  const hasPastTense = (tokens: Token[]): boolean =>
    tokens.some(({ word }) => lexicon.classes.pastTense.has(word));
  const isPastField = hasPastTense(tokenizeText(claim.description, lexicon));
  const context: DateContext = { today: getToday(), isMonthFirst, allowsPast: isPastField };
  return {
    expected,
    findMentions(tokens) {
      context.allowsPast = isPastField || hasPastTense(tokens);
      // "That's a Friday" and "in March" neither give the claimed date nor compete with it.
      return findDates(tokens, lexicon, context).filter(({ start, end, readings }) => {
        const word = getWord(tokens, start);
        const isConsistent =
          lexicon.weekdays.get(word) === getWeekday(dayNumber) ||
          lexicon.months.get(word) === Number(isoDate.slice(5, 7)) ||
          word === isoDate.slice(0, 4);
        return end > start + 1 || !isConsistent || readings.includes(expected);
      });
    },
  };
}

/** Letters spelled after an address override it: "Jon at example dot com, that's J-O-H-N". */
function applySpelling(mentions: Mention[], expected: string): Mention[] {
  return mentions.flatMap((mention, index) => {
    const [text = ''] = mention.readings;
    const [previous, next] = [mentions[index - 1], mentions[index + 1]];
    const isSpelling = (other?: Mention): boolean =>
      !!other?.isWeak && /^[a-z]{3,}$/.test(other.readings[0] ?? '');
    if (mention.isWeak) return isSpelling(mention) && previous && !previous.isWeak ? [] : [mention];
    const spelling = next && isSpelling(next) ? next.readings[0] : undefined;
    if (!spelling || (mention.readings.includes(expected) && expected.includes(spelling)))
      return [mention];
    return [{ ...mention, readings: [spelling + text.slice(text.indexOf('@'))] }];
  });
}

/** Returns undefined if the claimed value is not of the claim's type. */
export function createValueMatcher(
  claim: ValueClaim,
  dialogue: Dialogue,
  keywords: FieldKeywords,
): ValueMatcher | undefined {
  const { lexicon } = dialogue;
  const text = String(claim.value).trim().toLowerCase();
  switch (claim.type) {
    case 'amount':
    case 'count':
      return createQuantityMatcher(claim, dialogue, keywords);
    case 'date':
      return createDateMatcher(claim, dialogue);
    case 'time': {
      const expected = String(Number(text.slice(0, 2)) * 60 + Number(text.slice(3)));
      // When a time is asked for, "at five" is one. "For five" may still be a party size.
      const findMentions = (tokens: Token[]): Mention[] =>
        findClockTimes(tokens, lexicon).map((time) => ({
          ...time,
          isWeak: !!time.isWeak && !/^(?:at|las)$/.test(getWord(tokens, time.start - 1)),
        }));
      return { expected, findMentions };
    }
    case 'code': {
      const expected = toCodeReading(text);
      return expected
        ? { expected, findMentions: (tokens) => findCodes(tokens, lexicon, expected) }
        : undefined;
    }
    case 'phone': {
      const expected = toPhoneReading(text);
      if (expected.length < 3) return undefined;
      const hasCountryCode = /^\+[2-689]/.test(text);
      // A national number drops a country code of two or three digits, and may add a leading 0.
      const nationalNumber = expected.slice(THREE_DIGIT_COUNTRY_CODE.test(expected) ? 3 : 2);
      const nationalNumbers = hasCountryCode ? [nationalNumber, `0${nationalNumber}`] : [];
      const findMentions = (tokens: Token[]): Mention[] =>
        findPhoneNumbers(tokens, lexicon, expected).map((mention) =>
          mention.readings.some((reading) => nationalNumbers.includes(reading))
            ? { ...mention, readings: [expected] }
            : mention,
        );
      return { expected, findMentions };
    }
    case 'email':
      if (!text.includes('@')) return undefined;
      return {
        expected: text,
        findMentions: (tokens) => applySpelling(findEmailAddresses(tokens, lexicon), text),
      };
  }
}
