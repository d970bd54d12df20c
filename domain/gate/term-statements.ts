import type { Term } from '../bookings/term.js';
import type { Span } from './asides.js';
import { findMentions } from './mentions.js';
import {
  isSentenceEnd,
  hasWordBefore,
  isCardinal,
  getToken,
  getWord,
  type Token,
} from './tokens.js';
import { CALLEE_PHRASES } from './vocabulary/callee.js';
import { SMALL_TALK_WORDS, NEUTRAL_WORDS, EMPHASIS_WORDS } from './vocabulary/neutral.js';
import {
  CHILD_NOUNS,
  CURRENCIES,
  EXCLUDING_WORDS,
  EXTRA_CHARGES,
  NAME_TRAILS,
  OTHER_PLACE_WORDS,
  PARTY_NOUNS,
  PLACE_NOUNS,
  PRICE_WORDS,
  RECORDING_VERBS,
  STAFF_LEADS,
  TERM_LEADS,
  TITLE_LEADS,
  TITLES,
} from './vocabulary/terms.js';
import { MONTHS, STREETS, WEEKDAYS } from './vocabulary/time.js';
import { COUNTED } from './vocabulary/words.js';

/** A value that a speaker states for a term. */
export interface TermStatement extends Span {
  type: Term['type'];
  /** The number, for a count or an amount. */
  value?: number;
  /** "For six" may also be a time, and "at Bondi" a landmark. */
  isTentative?: boolean;
}

type NumberStatement = Omit<TermStatement, 'type'> & { type: Term['type'] | null };

const MAX_NAME_WORDS = 3;
const MAX_PARTY_SIZE = 40;

export const isVocabularyWord = (word: string): boolean =>
  NEUTRAL_WORDS.has(word) ||
  SMALL_TALK_WORDS.has(word) ||
  EMPHASIS_WORDS.has(word) ||
  WEEKDAYS.has(word) ||
  MONTHS.has(word) ||
  EXCLUDING_WORDS.has(word) ||
  CALLEE_PHRASES.getKind(word) !== undefined;

/** Returns the end of the proper noun at `from`. Without capitals, any unknown word may be one. */
function findProperNounEnd(tokens: Token[], from: number, hasCapitals: boolean): number {
  let to = from;
  while (to < Math.min(tokens.length, from + MAX_NAME_WORDS - Number(!hasCapitals))) {
    const { word, form, capital, pause } = getToken(tokens, to);
    const isDate = WEEKDAYS.has(word) || MONTHS.has(word);
    if (
      form !== 'word' ||
      isDate ||
      PLACE_NOUNS.has(word) ||
      (hasCapitals ? !capital : isVocabularyWord(word))
    )
      break;
    to++;
    if (pause !== 'none') break;
  }
  return to;
}

const isUnknownPlural = (tokens: Token[], index: number): boolean =>
  getToken(tokens, index - 1).pause === 'none' &&
  /[^s]s$/.test(getWord(tokens, index)) &&
  !isVocabularyWord(getWord(tokens, index));

/** Parses "$45.50", "45 dollars and 50 cents" and "two hundred fifty". */
function parseNumber(
  tokens: Token[],
  from: number,
): { value: number; to: number; isMoney: boolean } | null {
  const first = getToken(tokens, from);
  const figures = /^([$£€])?(\d+(?:\.\d\d?)?)$/.exec(first.word);
  if (
    !figures &&
    !isCardinal(first) &&
    !(first.word === 'a' && getWord(tokens, from + 1) === 'hundred')
  )
    return null;
  let [value, to] = [figures ? Number(figures[2]) : Math.abs(first.value), from + 1];
  // The tokenizer splits "1,200" at the comma.
  if (
    figures &&
    getToken(tokens, from).pause === 'comma' &&
    /^\d{3}(\.\d\d)?$/.test(getWord(tokens, to))
  )
    value = value * 1000 + Number(getWord(tokens, to++));
  if (['hundred', 'thousand'].includes(getWord(tokens, to))) {
    value *= getWord(tokens, to++) === 'hundred' ? 100 : 1000;
    const restIndex = to + Number(getWord(tokens, to) === 'and');
    if (isCardinal(getToken(tokens, restIndex)))
      [value, to] = [value + getToken(tokens, restIndex).value, restIndex + 1];
  }
  const hasCurrency = CURRENCIES.has(getWord(tokens, to));
  if (hasCurrency) to++;
  const centsIndex = to + Number(['and', 'with'].includes(getWord(tokens, to)));
  if (hasCurrency && ['cents', 'centavos', 'centimos'].includes(getWord(tokens, centsIndex + 1)))
    [value, to] = [value + getToken(tokens, centsIndex).value / 100, centsIndex + 2];
  return { value, to, isMoney: hasCurrency || figures?.[1] !== undefined };
}

/** Returns every number outside a date or clock time, typed as an amount or a count if it is one. */
export function findNumbers(tokens: Token[], leads = findLeads(tokens)): NumberStatement[] {
  if (tokens.every(({ form, word }) => form === 'word' && word !== 'hundred')) return [];
  const isSlot = tokens.map(() => false);
  for (const { time, dates, from, to } of findMentions(tokens)) {
    const isBareHour =
      time !== null && time.to - time.from === 1 && isCardinal(getToken(tokens, time.from));
    isSlot.fill(dates.length > 0 || time !== null, from, to);
    if (
      isBareHour &&
      (time.loose ||
        leads.get(time.from) === 'count' ||
        (dates.length === 0 && isUnknownPlural(tokens, time.to)))
    )
      isSlot[time.from] = false;
  }
  const hasChildren = tokens.some(({ word }) => CHILD_NOUNS.has(word));
  const numbers: NumberStatement[] = [];
  for (let from = 0; from < tokens.length; from++) {
    const parsed = parseNumber(tokens, from);
    if (!parsed || (isSlot[from] && !parsed.isMoney)) continue;
    const { value, to, isMoney } = parsed;
    const [next, second] =
      getToken(tokens, to - 1).pause === 'none'
        ? [getWord(tokens, to), getWord(tokens, to + 1)]
        : ['', ''];
    const lead = leads.get(from);
    const hasPartyNoun =
      (PARTY_NOUNS.has(next) && !(next === 'adults' && hasChildren)) ||
      (next === 'of' && ['them', 'you', 'us'].includes(second));
    const isOtherUnit = COUNTED.has(next) || (next === 'or' && second === 'more');
    const isAmount =
      (isMoney || (!isOtherUnit && !hasPartyNoun && hasWordBefore(tokens, from, PRICE_WORDS, 3))) &&
      !hasWordBefore(tokens, from, EXTRA_CHARGES) &&
      !EXTRA_CHARGES.has(second);
    // "Three kayaks": a plural that is no known unit may count the party.
    const hasUnknownUnit =
      isUnknownPlural(tokens, to) && !getToken(tokens, from).isAside && value <= MAX_PARTY_SIZE;
    const isCount =
      !isMoney &&
      (hasPartyNoun ||
        (!isOtherUnit && (lead === 'count' || lead === 'recipient' || hasUnknownUnit)));
    numbers.push({
      type: isAmount ? 'amount' : isCount ? 'count' : null,
      value,
      from,
      to,
      isTentative: isCount && !hasPartyNoun && lead !== 'count',
    });
    from = to - 1;
  }
  return numbers;
}

/** Maps the index after each lead phrase to the phrase's kind. */
const findLeads = (tokens: Token[]): Map<number, string> =>
  new Map(
    TERM_LEADS.find(tokens)
      .filter(({ to }) => !isSentenceEnd(getToken(tokens, to - 1)))
      .map(({ kind, to }) => [to, kind]),
  );

/** Without capitals, two unknown words that open a clause may be a name: "okay donna rice got it". */
function isLowerCaseName(tokens: Token[], from: number, initials: ReadonlySet<string>): boolean {
  const [previous, first, last] = [
    getToken(tokens, from - 1),
    getToken(tokens, from),
    getToken(tokens, from + 1),
  ];
  const isUnknown = ({ word, form }: Token): boolean =>
    form === 'word' && word.length > 2 && !isVocabularyWord(word);
  if (first.pause !== 'none' || first.isAside || !isUnknown(first) || !isUnknown(last))
    return false;
  const opensClause =
    previous.pause !== 'none' || CALLEE_PHRASES.getKind(previous.word) !== undefined;
  return (
    initials.has(first.word.charAt(0) + last.word.charAt(0)) ||
    (opensClause && NAME_TRAILS.match(tokens, from + 2) !== null)
  );
}

/** Returns the counts, amounts, names and places that `tokens` state, in order within each type. `initials` are those of the expected names. */
export function findTermStatements(
  tokens: Token[],
  initials: ReadonlySet<string> = new Set(),
): TermStatement[] {
  const leads = findLeads(tokens);
  const statements = findNumbers(tokens, leads).filter(
    (number): number is TermStatement => number.type !== null,
  );
  const hasCapitals = tokens.some(({ text }) => /^\p{Lu}\p{Ll}/u.test(text));
  for (let from = 0; from < tokens.length; from++) {
    const [previous, word] = [getToken(tokens, from - 1), getWord(tokens, from)];
    if (OTHER_PLACE_WORDS.has(word) && PLACE_NOUNS.has(getWord(tokens, from + 1)))
      statements.push({ type: 'place', from, to: from + 2 });
    if (TITLES.has(word)) continue;
    const hasTitle = TITLES.has(previous.word) && previous.pause === 'none';
    const lead = leads.get(from - Number(hasTitle));
    const followsVerb = previous.pause === 'none' && RECORDING_VERBS.has(previous.word);
    const followsPlaceNoun =
      PLACE_NOUNS.has(previous.word) ||
      (previous.word === 'of' && PLACE_NOUNS.has(getWord(tokens, from - 2)));
    const token = getToken(tokens, from);
    // "T for tango" spells a letter.
    if (
      previous.word === 'for' &&
      /^[b-hj-z]$/.test(getWord(tokens, from - 2)) &&
      word.startsWith(getWord(tokens, from - 2))
    )
      continue;
    const isBareFullName = !hasCapitals
      ? isLowerCaseName(tokens, from, initials)
      : previous.pause !== 'none' &&
        token.pause === 'none' &&
        !token.isAside &&
        token.capital &&
        getToken(tokens, from + 1).capital &&
        !isVocabularyWord(word) &&
        !isVocabularyWord(getWord(tokens, from + 1));
    if (
      lead === 'other' ||
      !(lead ?? (hasTitle || followsVerb || followsPlaceNoun || isBareFullName))
    )
      continue;
    const to = findProperNounEnd(tokens, from, hasCapitals);
    if (to === from) continue;

    const isRecorded = hasWordBefore(tokens, from, RECORDING_VERBS);
    // "Take a seat, Mrs Daly" addresses another customer.
    const isVocative =
      !TITLE_LEADS.has(getWord(tokens, from - 2)) &&
      !tokens.slice(to, to + 3).some(({ word }) => RECORDING_VERBS.has(word) || word === 'name');
    const isFullName = hasCapitals || to - from > 1;
    if (lead === 'place' || (followsPlaceNoun && hasCapitals && previous.pause === 'none')) {
      const isNamedPlace = followsPlaceNoun || PLACE_NOUNS.has(getWord(tokens, to));
      const isDestination = hasCapitals && !token.isAside && !STREETS.has(getWord(tokens, to - 1));
      if (isNamedPlace || isRecorded || isDestination)
        statements.push({ type: 'place', from, to, isTentative: !isNamedPlace });
    } else if (
      lead === 'name' ||
      (isRecorded && (hasTitle || (lead && isFullName))) ||
      (lead && hasCapitals && to - from > 1)
    ) {
      statements.push({ type: 'name', from, to, isTentative: lead !== 'name' && !hasTitle });
    } else if (
      isBareFullName ||
      (followsVerb &&
        isFullName &&
        (hasCapitals || ['down', 'in', 'booked', 'here', ''].includes(getWord(tokens, to)))) ||
      (hasTitle &&
        !(token.isAside && isVocative) &&
        previous.text.length <= 4 &&
        !hasWordBefore(tokens, from, STAFF_LEADS, 3))
    ) {
      statements.push({ type: 'name', from, to, isTentative: true });
    }
    from = to - 1;
  }
  return statements;
}
