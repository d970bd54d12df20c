import { PhraseTable } from '../phrase-table.js';
import { ASSENT } from './assent.js';
import { HARMLESS } from './harmless.js';
import { OBJECTIONS } from './objections.js';

export type Objection = keyof typeof OBJECTIONS;
export type CalleeCue = Objection | keyof typeof ASSENT | keyof typeof HARMLESS;

export const CALLEE_PHRASES = new PhraseTable<CalleeCue>({ ...OBJECTIONS, ...HARMLESS, ...ASSENT });
export const isObjection = (kind: string): kind is Objection => Object.hasOwn(OBJECTIONS, kind);

/** A place on a waiting list has turned into a real one. */
export const FREED = new PhraseTable({
  freed: 'had|got a cancellation, just opened|freed|came up, has opened|freed up, off the waitlist',
});

/** In answer to "is that Greg?", whoever the subject is: "Greg's at work", "I am the cook". */
export const SOMEONE_ELSE = new PhraseTable({
  away: `is not|out|away|busy|asleep|sleeping|napping|resting|gone|unavailable|off|driving|working,
    is at|in work|school|a|the|hospital|meeting, has|is just? gone|left|stepped|popped, went out|to,
    not here|home|there|in|around|available`,
  other:
    'is|am his|their, am her|the|a|an, am just|only, you just missed, is my, he|she is|has|was|went|will|does|can',
});

export const QUALIFYING = new PhraseTable({
  qualifying:
    'as, by, without, from, at, around, about, for|on|in|to|at a|an|the|our|some|someone|somebody|staff|members|breakfast|brunch|lunch|dinner',
});
