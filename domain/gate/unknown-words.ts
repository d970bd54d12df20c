import { isFirm, type CalleeDialogueAct } from './callee-act.js';
import { isSentenceEnd, isCardinal, getToken, getWord, type Token } from './tokens.js';
import { QUALIFYING } from './vocabulary/callee.js';
import { NEWS_MARKERS, REQUESTING, UNFINISHED } from './vocabulary/grammar.js';
import {
  BEFORE_NAME,
  BEFORE_PLACE,
  SMALL_TALK_WORDS,
  NEUTRAL_WORDS,
  EMPHASIS_WORDS,
} from './vocabulary/neutral.js';
import { COUNTED } from './vocabulary/words.js';

/** How many unknown words each side topic may bring along: "the parking is round the back". */
const WORDS_PER_TOPIC = 3;
const INFLECTION = /(?:s|ing|ed|ful|ly)$/;

function isListed(word: string, allowsSmallTalk: boolean): boolean {
  const isKnown = (form: string): boolean =>
    NEUTRAL_WORDS.has(form) ||
    EMPHASIS_WORDS.has(form) ||
    (allowsSmallTalk && SMALL_TALK_WORDS.has(form));
  return isKnown(word) || (word.length > 4 && isKnown(word.replace(INFLECTION, '')));
}

function isName(tokens: Token[], index: number): boolean {
  const before = getToken(tokens, index - 1);
  if (isSentenceEnd(before)) return false;
  return (
    BEFORE_NAME.has(before.word) ||
    (getToken(tokens, index).capital && !BEFORE_PLACE.has(before.word))
  );
}

/**
 * How many words the grammar cannot account for. `isAccountedFor` excludes others, such as the bot's.
 * In a reply, a bare yes has less room than a firm one: "yes, I know about it" agrees to nothing.
 */
export function countUnknownWords(
  act: CalleeDialogueAct,
  isReply: boolean,
  isAccountedFor: (token: Token, index: number) => boolean = () => false,
): number {
  const { tokens, cues, mentions, inQuestion } = act;
  // "My insurance…" is the callee's own news, unless they are asking about it.
  const topics = cues.filter(
    ({ kind, from }) =>
      kind === 'topic' && (inQuestion[from] || getWord(tokens, from - 1) !== 'my'),
  ).length;
  // Any question may be asked, but a request has to be for something harmless.
  const requests = cues.some(
    ({ kind, from }) => kind === 'question' && REQUESTING.has(getWord(tokens, from)),
  );
  const known = inQuestion.map((asked) => asked && (topics > 0 || !requests));
  for (const { from, to } of [...cues, ...mentions]) known.fill(true, from, to);

  const allowsSmallTalk = !isReply || isFirm(act);
  const unknown = tokens.filter((token, index) => {
    const isLetter = token.word.length === 1 && /[a-z]/.test(token.word);
    if (known[index] || isLetter) return false;
    if (token.form === 'word')
      return (
        !isListed(token.word, allowsSmallTalk) &&
        !isName(tokens, index) &&
        !isAccountedFor(token, index)
      );
    // "Yes, seventeen" is some number that nobody asked for.
    const explained = topics > 0 || token.value <= 12 || COUNTED.has(getWord(tokens, index + 1));
    return (
      isReply &&
      isCardinal(token) &&
      !explained &&
      !isAccountedFor(token, index) &&
      !isCardinal(getToken(tokens, index + 1)) &&
      !isCardinal(getToken(tokens, index - 1))
    );
  });
  // "Oh, the kitchen…" is news, whatever its topic.
  const exclaims =
    ['oh', 'ah'].includes(getWord(tokens, 0)) && getWord(tokens, 1) !== 'and' && !act.asks;
  // A mere "okay" is too slight to carry a remark that is not understood.
  const slight = isReply && act.assent === 'faint';
  return Math.max(unknown.length - (exclaims || slight ? 0 : topics * WORDS_PER_TOPIC), 0);
}

/** Thanks, a goodbye or another yes, with no sign of news: no "oh", "then", "I am" or "my". */
export function isPlainCourtesy({ tokens, cues }: CalleeDialogueAct): boolean {
  const inCue = tokens.map(() => false);
  for (const { kind, from, to } of cues) {
    inCue.fill(['courtesy', 'closing', 'firm', 'booked'].includes(kind), from, to);
  }
  return (
    inCue.includes(true) &&
    !tokens.some(({ word }, index) => !inCue[index] && NEWS_MARKERS.has(word))
  );
}

/** "Down as first reserve", "see you at teatime": what follows may be the whole point. */
export function isAssentQualified({ tokens, cues }: CalleeDialogueAct): boolean {
  return cues.some(
    ({ kind, to }) =>
      (kind === 'booked' || kind === 'firm') &&
      getToken(tokens, to - 1).pause === 'none' &&
      QUALIFYING.match(tokens, to) !== null,
  );
}

/** "Yes, I—" */
export function isCutOff({ tokens, cues, inQuestion, assent }: CalleeDialogueAct): boolean {
  const { word, pause } = getToken(tokens, tokens.length - 1);
  if (inQuestion.at(-1)) return false;
  const leadsOn = assent === 'faint' && (word === 'so' || word === 'well');
  const dangles = (leadsOn || UNFINISHED.has(word)) && cues.at(-1)?.to !== tokens.length;
  return pause === 'dash' || (pause === 'none' && dangles);
}
