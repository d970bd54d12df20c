import type { Field, Scalar } from '../run-specs/fields.js';
import { inferFactType, isMoneyField } from './field-type.js';
import { findLexicon } from './language/select-lexicon.js';
import { toPhoneReading } from './parsers/codes.js';

const WORDS = {
  en: {
    '.': 'dot',
    _: 'underscore',
    '-': 'dash',
    '+': 'plus',
    '@': 'at',
    yes: 'yes',
    no: 'no',
    time: 'at',
  },
  es: {
    '.': 'punto',
    _: 'guion bajo',
    '-': 'guion',
    '+': '+',
    '@': 'arroba',
    yes: 'sí',
    no: 'no',
    time: 'a las',
  },
};
type Language = keyof typeof WORDS;

function spellCharacters(text: string, language: Language): string {
  const words: Record<string, string> = WORDS[language];
  return [...text].map((character) => words[character] ?? character.toUpperCase()).join(', ');
}

function formatDateTime(value: string, language: Language): string {
  const [date, time = '23:59'] = value.split('T');
  const instant = new Date(`${date}T${time}Z`);
  if (Number.isNaN(instant.getTime())) return value;
  const dateText = instant.toLocaleDateString(language, { dateStyle: 'full', timeZone: 'UTC' });
  // 23:59 encodes a date that had no time of day.
  if (time === '23:59') return dateText;
  const hour = instant.getUTCHours();
  return `${dateText} ${WORDS[language].time} ${hour % 12 || 12}:${time.slice(3)} ${hour < 12 ? 'AM' : 'PM'}`;
}

/**
 * Formats a value to be spoken, in a form that the parsers read back. Codes, phone numbers and the
 * local part of an email address are spelled. An amount has no currency, because a field names none.
 */
export function formatFactForReadBack(field: Field, value: Scalar, languageTag: string): string {
  const language = findLexicon(languageTag)?.language ?? 'en';
  const text = String(value);
  switch (inferFactType(field, value)) {
    case 'code':
      return spellCharacters(text.replace(/[^a-z\d]/gi, ''), language);
    case 'phone':
      return spellCharacters(toPhoneReading(text), language);
    case 'email': {
      const [localPart = '', domain = ''] = text.split('@');
      const { '@': atWord, '.': dotWord } = WORDS[language];
      return `${spellCharacters(localPart, language)} ${atWord} ${domain.replaceAll('.', ` ${dotWord} `)}`;
    }
    case 'date':
    case 'datetime':
      return formatDateTime(text, language);
    case 'choice':
      return typeof value === 'boolean'
        ? WORDS[language][value ? 'yes' : 'no']
        : text.replaceAll('_', ' ');
    default:
      return typeof value === 'number' && isMoneyField(field) && /\.\d$/.test(text)
        ? `${text}0`
        : text;
  }
}
