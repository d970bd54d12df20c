import type { Turn } from '../common/transcript.js';
import { ENGLISH } from './language/english.js';
import type { Lexicon } from './language/lexicon.js';
import { findLexicon } from './language/select-lexicon.js';
import { findClockTimes } from './parsers/clock-times.js';
import { findPhoneNumbers } from './parsers/codes.js';
import { parseDateParts } from './parsers/date-parts.js';
import { scanMentions, type Mention } from './parsers/mention.js';
import { findQuantities } from './parsers/quantities.js';
import { tokenizeText, type Token } from './tokens.js';

const MAX_FIGURE_COUNT = 20;
const MAX_FIGURE_LENGTH = 60;
/** The agent may give an emergency number with no source. */
const EMERGENCY_NUMBERS = '911; 988; 112';

/** Returns a text's figures. Each reading is a plain number, or a time of day prefixed by "T". */
function findFigures(tokens: Token[], lexicon: Lexicon): Mention[] {
  const dates = scanMentions(tokens.length, (start) => {
    const parts = parseDateParts(tokens, start, lexicon, true);
    return parts?.month
      ? { start, end: parts.end, readings: [`${parts.month}/${parts.day}`] }
      : undefined;
  });
  const times = findClockTimes(tokens, lexicon)
    .filter(({ isWeak }) => !isWeak)
    .map((time) => {
      const minutes = Number(time.readings[0]);
      // A source may give hours as "9-5".
      const hour = minutes % 60 === 0 ? [String((minutes / 60) % 12 || 12)] : [];
      return { ...time, readings: [...time.readings.map((reading) => `T${reading}`), ...hour] };
    });
  const digitRuns = findPhoneNumbers(tokens, lexicon, '').filter(
    ({ start, end, readings: [digits = ''] }) =>
      digits.length >= 4 &&
      (end - start >= 4 || /^\d{10,}$/.test(digits)) &&
      !times.some((time) => time.start < end && time.end > start),
  );
  const compounds = [
    ...dates,
    ...times,
    ...digitRuns.filter(
      (run) => !dates.some((date) => date.start < run.end && date.end > run.start),
    ),
  ];
  return [...compounds, ...findQuantities(tokens, lexicon, compounds)].sort(
    (a, b) => a.start - b.start,
  );
}

/** Lists every figure that `text` can be the source of, including each numeral on its own. */
export function listSourceFigures(text: string, language: string): string[] {
  const lexicon = findLexicon(language) ?? ENGLISH;
  const tokens = tokenizeText(text, lexicon);
  const numerals = text.match(/\d+(?:\.\d+)?/g)?.map((numeral) => String(Number(numeral))) ?? [];
  const mentions = [
    ...findFigures(tokens, lexicon),
    ...findQuantities(tokens, lexicon),
    ...findPhoneNumbers(tokens, lexicon, ''),
  ];
  return [...new Set([...numerals, ...mentions.flatMap(({ readings }) => readings)])];
}

const formatFigure = (tokens: Token[], { start, end }: Mention): string =>
  tokens
    .slice(start, end)
    .map(({ word, separator }, index) => (index > 0 ? separator.replace(/[,.?]/, ' ') : '') + word)
    .join('')
    .slice(0, MAX_FIGURE_LENGTH);

/**
 * Returns the figures that the agent said, and that are neither in `sourceFigures` nor in the
 * caller's words. A sum that the agent worked out is among them.
 */
export function findUnsourcedFigures(
  turns: Turn[],
  sourceFigures: string[],
  language: string,
): string[] {
  const lexicon = findLexicon(language) ?? ENGLISH;
  const callerTexts = turns.flatMap(({ speaker, text }) => (speaker === 'bot' ? [] : [text]));
  // The joined text covers a number that was dictated over several turns.
  const knownFigures = new Set([
    ...sourceFigures,
    ...[...callerTexts, callerTexts.join(' '), EMERGENCY_NUMBERS].flatMap((text) =>
      listSourceFigures(text, language),
    ),
  ]);
  const figures = turns.flatMap(({ speaker, text, interrupted }) => {
    if (speaker !== 'bot') return [];
    const tokens = tokenizeText(text, lexicon);
    return findFigures(tokens, lexicon)
      .filter(({ readings, isWeak, end }) => {
        const isCutOff = interrupted && end === tokens.length - 1;
        const isArticle = isWeak && readings[0] === '1';
        return !isCutOff && !isArticle && !readings.some((reading) => knownFigures.has(reading));
      })
      .map((mention) => formatFigure(tokens, mention));
  });
  return [...new Set(figures)].slice(0, MAX_FIGURE_COUNT);
}
