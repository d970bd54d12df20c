import * as z from 'zod';

export const Turn = z.object({
  speaker: z.enum(['bot', 'user', 'unknown']),
  text: z.string(),
  offset_seconds: z.number().nonnegative().nullish(),
  /** The bot was interrupted, and `text` is only the part that was played. */
  interrupted: z.boolean().optional(),
});
export type Turn = z.infer<typeof Turn>;

export const Quote = z.object({
  turn: z.number().int().describe('Index of the transcript turn.'),
  quote: z.string().describe('Words copied exactly from that turn.'),
});
export type Quote = z.infer<typeof Quote>;

const normalizeWords = (text: string): string =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');

/** Whether `quote` occurs in the cited turn, ignoring case and punctuation. */
export function isQuoteInTranscript(
  turns: Turn[],
  { turn, quote }: Quote,
  speaker?: Turn['speaker'],
): boolean {
  const citedTurn = turns[turn];
  const words = normalizeWords(quote);
  if (!citedTurn || !words || (speaker && citedTurn.speaker !== speaker)) return false;
  // Word boundaries are required only for Latin text, because some scripts have no spaces.
  const boundary = /^[\p{Script=Latin}\d]/u.test(words) ? ' ' : '';
  return ` ${normalizeWords(citedTurn.text)} `.includes(boundary + words + boundary);
}
