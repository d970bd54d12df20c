import { LRUCache } from 'lru-cache';
import type { Turn } from '../common/transcript.js';
import type { Lexicon } from './language/lexicon.js';
import { toDayNumber } from './parsers/dates.js';
import { tokenizeText, tokenizeTurns, type Token } from './tokens.js';

/** One speaker's consecutive turns. Speech recognition often splits a value across them. */
export interface Utterance {
  speaker: Turn['speaker'];
  tokens: Token[];
  lastTurn: number;
  isQuestion: boolean;
  isInterrupted: boolean;
}

export interface Dialogue {
  utterances: Utterance[];
  lexicon: Lexicon;
  /** Returns the local date of the call, as from `toDayNumber`. It is slow, and only dates need it. */
  getToday: () => number | undefined;
  /** Whether "3/4" is in March. */
  isMonthFirst: boolean;
}

const MAX_BACKCHANNEL_LENGTH = 20;

const dateFormats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 100,
  memoMethod: (timeZone) => new Intl.DateTimeFormat('sv-SE', { timeZone }),
});

/** Whether the bot only said "okay" or "go on" while the callee was dictating. */
function isBackchannel({ speaker, text }: Turn, lexicon: Lexicon): boolean {
  if (speaker !== 'bot' || text.length > MAX_BACKCHANNEL_LENGTH || text.includes('?')) return false;
  return tokenizeText(text, lexicon).every(
    ({ word }) => !word || lexicon.classes.backchannel.has(word),
  );
}

export function buildDialogue(
  turns: Turn[],
  lexicon: Lexicon,
  startedAt: Date | undefined,
  timezone: string,
): Dialogue {
  const groups: { turn: number; text: string; source: Turn }[][] = [];
  // The bot's closing words have no reply, so they bear on no claim.
  const lastReplyIndex = turns.findLastIndex(({ speaker }) => speaker !== 'bot');
  turns.slice(0, lastReplyIndex + 1).forEach((source, turn) => {
    const [group, member] = [groups.at(-1), { turn, text: source.text, source }];
    if (group?.[0]?.source.speaker === source.speaker) group.push(member);
    else if (!isBackchannel(source, lexicon)) groups.push([member]);
  });
  return {
    utterances: groups.map((group) => ({
      speaker: group[0]?.source.speaker ?? 'unknown',
      tokens: tokenizeTurns(group, lexicon),
      lastTurn: group.at(-1)?.turn ?? 0,
      isQuestion: group.some(({ text }) => text.includes('?')),
      isInterrupted: group.some(({ source }) => source.interrupted),
    })),
    lexicon,
    getToday: () => startedAt && toDayNumber(dateFormats.memo(timezone).format(startedAt)),
    isMonthFirst:
      lexicon.language === 'en' && /^(?:America\/|US\/|Pacific\/Honolulu)/.test(timezone),
  };
}

export const findUtteranceIndex = ({ utterances }: Dialogue, turn: number): number =>
  utterances.findIndex(({ lastTurn }) => lastTurn >= turn);
