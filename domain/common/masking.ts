const MIN_MASKED_DIGITS = 7;

/** "+12025550100" becomes "+1••••••0100". A shorter number keeps fewer digits. */
export function maskPhone(e164: string): string {
  const digits = e164.replace(/\D/g, '');
  if (digits.length < MIN_MASKED_DIGITS) return '•'.repeat(digits.length);
  const prefix = e164.trimStart().startsWith('+') ? `+${digits.charAt(0)}` : '•';
  const suffix = digits.slice(digits.length >= 10 ? -4 : -2);
  return prefix + '•'.repeat(digits.length - 1 - suffix.length) + suffix;
}

const DIGIT_WORD = '(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)';

// Dates, times and prices match before `DIGIT_RUN`, so their digits are never masked.
const UNMASKED_PATTERNS = [
  /\d{4}-[01]\d-[0-3]\d(?!\d)/, // 2027-01-08
  /[0-3]?\d[/.-][0-3]?\d[/.-](?:19|20)\d\d(?![.-]?\d)/, // 8.1.2027
  /[0-2]?\d:[0-5]\d(?!\d)/, // 19:30
  /[0-2]?\d\.[0-5]\d ?- ?[0-2]?\d\.[0-5]\d(?![.-]?\d)/, // 10.30-11.30
  /[$£€₹¥] ?\d[\d,.]{0,15}/, // $1,250.00
];
const EMAIL = /[\p{L}\d._%+-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,5}/u;
const DIGIT_RUN =
  /\+?\(?\d(?:[ .()\u00a0\u2010-\u2013-]{0,3}(?!\d?\d:\d\d|\d{4}-\d\d-\d\d(?!\d))\d)*/;
const SPOKEN_RUN = `\\b${DIGIT_WORD}(?:[ ,-]{1,2}${DIGIT_WORD}\\b){${MIN_MASKED_DIGITS - 1},}`;
const MASKING_PATTERN = new RegExp(
  `(${EMAIL.source})|(${UNMASKED_PATTERNS.map((pattern) => pattern.source).join('|')})|(${SPOKEN_RUN})|${DIGIT_RUN.source}`,
  'giu',
);

/** Masks e-mail addresses and sequences of seven or more digits, except times, dates and prices. */
export function maskNumbers(text: string): string {
  return text.replace(
    MASKING_PATTERN,
    (match, email?: string, unmasked?: string, spoken?: string) => {
      if (email) return '•••@•••';
      if (spoken) return '•••';
      if (unmasked || match.replace(/\D/g, '').length < MIN_MASKED_DIGITS) return match;
      return maskPhone(match);
    },
  );
}
