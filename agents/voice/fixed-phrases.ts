import { DateTime } from 'luxon';
import { formatFee, type Action } from '../../domain/bookings/action.js';
import type { Slot } from '../../domain/bookings/slot.js';
import type { Term } from '../../domain/bookings/term.js';
import {
  formatDateWithYear,
  formatSpokenDate,
  formatSpokenTime,
} from '../../domain/common/time-format.js';
import { resolveAgreementTerms } from '../../domain/run-specs/agreement.js';
import { substituteVariables } from '../../domain/run-specs/variables.js';
import { ENGLISH_PHRASES, PHRASES_BY_LANGUAGE, type FixedPhrases } from './phrase-tables.js';
import {
  ENGLISH_READ_BACK_PHRASES,
  READ_BACK_PHRASES_BY_LANGUAGE,
  type ReadBackPhrases,
} from './read-back-phrases.js';
import type { CallConfig } from './session-types.js';

const getPrimaryLanguageTag = (bcp47: string): string => bcp47.toLowerCase().split('-')[0] ?? '';

/** Whether the fixed phrases, including the AI disclosure, are translated into this language. */
export function isVoiceLanguageSupported(bcp47: string): boolean {
  return Object.hasOwn(PHRASES_BY_LANGUAGE, getPrimaryLanguageTag(bcp47));
}

export function renderPhrase(
  { spec, variables }: CallConfig,
  name: keyof FixedPhrases | keyof ReadBackPhrases,
  values: Record<string, string> = {},
): string {
  const languageTag = getPrimaryLanguageTag(spec.language);
  const phrases = {
    ...(PHRASES_BY_LANGUAGE[languageTag] ?? ENGLISH_PHRASES),
    ...(READ_BACK_PHRASES_BY_LANGUAGE[languageTag] ?? ENGLISH_READ_BACK_PHRASES),
  };
  const placeholders: Record<string, string> = {
    who: substituteVariables(spec.on_behalf_of, variables),
    ...values,
  };
  return phrases[name].replace(/\{(\w+)\}/g, (_, key: string) => placeholders[key] ?? '');
}

export function renderDisclosure(config: CallConfig): string {
  const { direction, voice } = config.spec;
  const introduction = renderPhrase(config, direction === 'inbound' ? 'answering' : 'calling');
  return `${introduction} ${renderPhrase(config, voice.record ? 'recorded' : 'transcribed')}`;
}

const TERM_PHRASE_NAMES = {
  count: 'countTerm',
  name: 'nameTerm',
  place: 'placeTerm',
  amount: 'amountTerm',
} as const;

const renderTerm = (config: CallConfig, { type, value }: Term): string =>
  renderPhrase(config, TERM_PHRASE_NAMES[type], { value: String(value) });

const padWords = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** Lists `what`, and then each term that `what` does not already state. */
function listAgreementParts(config: CallConfig, what: string): string[] {
  const numberWords = renderPhrase(config, 'numberWords').split(' ');
  const isStated = ({ type, value }: Term): boolean =>
    [String(value), type === 'count' && numberWords[Number(value) - 2]].some(
      (text) => text && padWords(what).includes(padWords(text)),
    );
  const terms = resolveAgreementTerms(config.spec, config.variables);
  return [what, ...terms.filter((term) => !isStated(term)).map((term) => renderTerm(config, term))];
}

const joinParts = (config: CallConfig, parts: string[]): string =>
  parts.join(renderPhrase(config, 'separator'));

export function renderActionPhrase(config: CallConfig, action: Action, fee: number): string {
  const value = formatFee(fee, action.currency);
  const feePhrase = renderPhrase(config, fee > 0 ? 'fee' : 'noFee', { value });
  return joinParts(config, [...listAgreementParts(config, action.what), feePhrase]);
}

export function renderTermCorrection(config: CallConfig, terms: Term[]): string {
  const parts = terms.map((term) => renderTerm(config, term));
  return renderPhrase(config, 'correctTerms', { what: joinParts(config, parts) });
}

export function renderReadBack(config: CallConfig, slot: Slot): string {
  const locale = config.spec.language;
  const formatLocalized = (iso: string, format: Intl.DateTimeFormatOptions): string =>
    DateTime.fromISO(iso, { zone: 'utc', locale }).toLocaleString(format);
  const isEnglish = getPrimaryLanguageTag(locale) === 'en';
  const formatTime = (value: string): string =>
    isEnglish ? formatSpokenTime(value) : formatLocalized(value, DateTime.TIME_SIMPLE);
  const end = slot.appointment_end_time;
  // Listeners and the gate both interpret a date without a year as its next occurrence.
  const today = DateTime.fromISO(config.started_at, { zone: slot.timezone });
  const needsYear = slot.appointment_date >= today.plus({ years: 1 }).toFormat('yyyy-MM-dd');
  const year = needsYear ? 'numeric' : undefined;
  return renderPhrase(config, end ? 'readBackWindow' : 'readBack', {
    what: joinParts(config, listAgreementParts(config, slot.service_type)),
    date: isEnglish
      ? (needsYear ? formatDateWithYear : formatSpokenDate)(slot.appointment_date)
      : formatLocalized(slot.appointment_date, {
          weekday: 'long',
          month: 'long',
          day: 'numeric',
          year,
        }),
    time: formatTime(slot.appointment_time),
    end: end ? formatTime(end) : '',
  });
}

const extractDigits = (text: string): string => text.replace(/\D/g, '');

/** Separates the digits, so that speech synthesis does not read them as one large number. */
function formatSpokenPhone(phone: string): string {
  const groups = /^\+1(\d{3})(\d{3})(\d{4})$/.exec(phone)?.slice(1) ?? [phone];
  return groups.map((group) => [...group].join(' ')).join(', ');
}

/** Returns the voicemail text that follows the AI disclosure, or null to leave no message. */
export function renderVoicemail(config: CallConfig): string | null {
  const { spec, variables, callback_number: number } = config;
  if (spec.voicemail === null) return null;
  // Anyone may hear a voicemail, so with `ask_for_person` it omits the owner's message.
  const message = spec.ask_for_person ? '' : substituteVariables(spec.voicemail, variables);
  const callbackPhrase =
    number && !extractDigits(message).includes(extractDigits(number).slice(-7))
      ? renderPhrase(config, 'callBack', { number: formatSpokenPhone(number) })
      : '';
  return [message, callbackPhrase, renderPhrase(config, 'goodbye')].filter(Boolean).join(' ');
}
