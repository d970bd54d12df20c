import {
  findPhoneNumbersInText,
  parsePhoneNumberFromString,
  type CountryCode,
} from 'libphonenumber-js/max';

const DIGIT_WORDS = [
  'zero',
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
];
const DIGIT_WORD = `(?:${DIGIT_WORDS.join('|')}|oh)`;
const SPELLED_NUMBER = new RegExp(`\\b${DIGIT_WORD}(?:[\\s,-]+${DIGIT_WORD}\\b){6,}`, 'gi');

function replaceSpelledDigits(text: string): string {
  return text.replace(SPELLED_NUMBER, (words) =>
    words
      .toLowerCase()
      .split(/[\s,-]+/)
      .map((word) => Math.max(0, DIGIT_WORDS.indexOf(word)))
      .join(''),
  );
}

/** Returns each valid number in `text`, in E.164. `country` is the default region. */
export function findPhoneNumbers(text: string, country: string): string[] {
  // libphonenumber parses digits after a comma or semicolon as an extension, not a new number.
  const matches = replaceSpelledDigits(text)
    .split(/[,;]/)
    .flatMap((part) => findPhoneNumbersInText(part, country as CountryCode));
  return [...new Set(matches.map(({ number }) => number.number))];
}

/** Converts one typed number to E.164. Returns null if it is invalid. */
export function parsePhone(text: string, country: string): string | null {
  const phone = parsePhoneNumberFromString(text, country as CountryCode);
  return phone?.isValid() ? phone.number : null;
}

export function getPhoneCountry(e164: string): string | undefined {
  return parsePhoneNumberFromString(e164)?.country;
}

export function formatPhone(e164: string): string {
  return parsePhoneNumberFromString(e164)?.formatInternational() ?? e164;
}

export function getNationalNumber(e164: string): string {
  return parsePhoneNumberFromString(e164)?.nationalNumber ?? e164.slice(1);
}
