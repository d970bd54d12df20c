import type { Turn } from '../../../domain/common/transcript.js';

/** A Monday. */
export const STARTED_AT = new Date('2027-03-01T16:00:00Z');
export const TIMEZONE = 'America/Chicago';

/** Parses "question | answer | …". Speakers alternate from the bot, and " // " splits a turn. */
export const buildTurns = (script: string): Turn[] =>
  script
    .split(' | ')
    .flatMap((utterance, index) =>
      utterance.split(' // ').map((text): Turn => ({ speaker: index % 2 ? 'user' : 'bot', text })),
    );
