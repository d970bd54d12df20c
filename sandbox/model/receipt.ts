import type { MaterializerInput } from '../../agents/roles/materializer.js';
import type { Field, Scalar } from '../../domain/run-specs/fields.js';
import type { ReceiptDraft } from '../../domain/runs/receipt.js';
import { findDates, formatWeekdayAndDate } from './dates.js';
import {
  hasKeywordOverlap,
  hasTime,
  isAffirmative,
  isAskingForField,
  isHedged,
  isNegative,
  isReadBack,
  isRefusal,
  isResultReadBack,
  splitExchanges,
  toQuote,
  type TranscriptExchange,
} from './dialogue.js';
import { COUNT_PATTERN, parseCount } from './numbers.js';
import { findPhoneSpans, maskSpans } from './spans.js';
import { getAgreedValue } from './template.js';
import { findTimes, format12HourTime } from './times.js';
import { splitSentences } from './words.js';

const MONEY = /[$£€] ?(\d[\d,]*(?:\.\d+)?)|(\d[\d,]*(?:\.\d+)?) (?:dollars|bucks|pounds|euros)/gi;

function extractNumber(
  text: string,
  today: string,
  isPrice: boolean,
  wasAsked: boolean,
): number | undefined {
  const moneyMatch = isPrice ? [...text.matchAll(MONEY)].at(-1) : undefined;
  if (moneyMatch) return Number((moneyMatch[1] ?? moneyMatch[2])?.replaceAll(',', ''));
  const remainingText = maskSpans(text, [
    ...findPhoneSpans(text),
    ...findDates(text, today),
    ...findTimes(text).filter(({ text: timeText }) => !/^\d+$/.test(timeText)),
  ]);
  const numberText = wasAsked
    ? remainingText.match(new RegExp(`\\d[\\d,]*(?:\\.\\d+)?|\\b${COUNT_PATTERN}\\b`, 'gi'))?.at(-1)
    : undefined;
  return numberText ? parseCount(numberText.replaceAll(',', '')) : undefined;
}

function extractFieldValue(
  field: Field,
  { prompt, text }: TranscriptExchange,
  today: string,
): Scalar | undefined {
  const topic = field.name.replaceAll('_', ' ');
  const wasAsked = isAskingForField(prompt, field) && !isResultReadBack(prompt);
  const unpromptedText = splitSentences(text)
    .filter((sentence) => !sentence.endsWith('?') && hasKeywordOverlap(sentence, topic))
    .join(' ');
  if ((!wasAsked && !unpromptedText) || isHedged(unpromptedText || text)) return undefined;
  switch (field.type) {
    case 'number':
    case 'integer':
      return extractNumber(
        /\bmisread\b/.test(text) ? text : unpromptedText || text,
        today,
        /copay/.test(topic) || hasKeywordOverlap(topic, 'price'),
        wasAsked,
      );
    case 'datetime': {
      const date = findDates(text, today).at(-1)?.date;
      return date && `${date}T${findTimes(text).at(-1)?.time ?? '23:59'}`;
    }
    case 'boolean':
      if (isNegative(text) || isRefusal(text)) return false;
      return (
        isAffirmative(text) ||
        (/\bin stock\b/i.test(unpromptedText) && !/\bno|n't/i.test(unpromptedText)) ||
        undefined
      );
    case 'string':
      if (topic === 'confirmation number') return /\b[A-Z]*\d{3,}\b/.exec(text)?.[0];
      if (field.options.length > 0)
        return field.options.find((option) =>
          text.toLowerCase().includes(option.toLowerCase().replaceAll('_', ' ')),
        );
      return (
        unpromptedText ||
        (text.endsWith('?') ||
        isRefusal(text) ||
        /^\W*(?:ok(?:ay)?|sure|sorry|hello)\b\D*$/i.test(text)
          ? undefined
          : text)
      );
  }
}

export function extractFields(
  fields: Field[],
  exchanges: TranscriptExchange[],
  today: string,
): ReceiptDraft['fields'] {
  return fields.flatMap((field) =>
    exchanges
      .flatMap((exchange) => {
        const value = extractFieldValue(field, exchange, today);
        return value === undefined ? [] : [{ name: field.name, value, ...toQuote(exchange) }];
      })
      .slice(-1),
  );
}

/** Finds an alternative time that the other party offers instead of the proposed one. */
function findOfferedTime(
  exchange: TranscriptExchange,
  proposedDate: string,
  today: string,
): ReceiptDraft['offered_time'] {
  const { prompt, text } = exchange;
  const proposedTime = findTimes(prompt).at(-1)?.time;
  const offer = findTimes(text, proposedTime).findLast(
    ({ end }) =>
      !/^ (?:is|are)(?: all)? (?:full|taken|booked|not)|^ (?:doesn|won)/i.test(text.slice(end)),
  );
  const date = findDates(text, today).at(-1)?.date ?? proposedDate;
  return offer && (offer.time !== proposedTime || date !== proposedDate)
    ? { value: `${date}T${offer.time}`, ...toQuote(exchange) }
    : null;
}

type OutcomeAssessment = Pick<ReceiptDraft, 'outcome' | 'offered_time' | 'confidence'> & {
  decidingExchange?: TranscriptExchange;
};

/** Computes the outcome from the other party's last relevant reply. */
function assessAgreement(
  exchanges: TranscriptExchange[],
  unansweredText: string,
  today: string,
): OutcomeAssessment {
  let assessment: OutcomeAssessment = { outcome: 'unclear', offered_time: null, confidence: 'low' };
  let proposedDate = today;
  for (const decidingExchange of exchanges) {
    const { prompt, text } = decidingExchange;
    proposedDate = findDates(prompt, today).at(-1)?.date ?? proposedDate;
    const isAnswer = isReadBack(prompt) || hasTime(prompt);
    if (isResultReadBack(prompt)) continue;
    const offer = findOfferedTime(decidingExchange, proposedDate, today);
    if (isAnswer && isHedged(text)) {
      assessment = { outcome: 'unclear', offered_time: null, confidence: 'low', decidingExchange };
    } else if (
      isRefusal(text) ||
      (isAnswer && !isAffirmative(text) && (isNegative(text) || offer))
    ) {
      // After `agreed`, a "no" or another time may only amend the booking, so the outcome is
      // `unclear`.
      const mayStillBeBooked = assessment.outcome === 'agreed' && !isRefusal(text);
      assessment = {
        outcome: mayStillBeBooked ? 'unclear' : 'declined',
        offered_time: offer ?? assessment.offered_time,
        confidence: mayStillBeBooked ? 'low' : 'high',
        decidingExchange,
      };
    } else if (
      isAnswer &&
      isAffirmative(text) &&
      (prompt.includes('?') || assessment.outcome !== 'declined')
    ) {
      assessment = {
        outcome: 'agreed',
        offered_time: null,
        confidence: isReadBack(prompt) || assessment.confidence === 'high' ? 'high' : 'medium',
        decidingExchange,
      };
    } else if (offer && assessment.outcome === 'declined') {
      assessment.offered_time = offer;
    }
  }
  const lastExchange = exchanges.at(-1);
  if (unansweredText.includes("don't go ahead") && assessment.outcome !== 'agreed')
    return {
      outcome: 'declined',
      offered_time: null,
      confidence: 'high',
      decidingExchange: lastExchange,
    };
  const hasUnansweredReadBack = isReadBack(unansweredText) && assessment.confidence !== 'high';
  return hasUnansweredReadBack
    ? { ...assessment, outcome: 'unclear', confidence: 'low' }
    : assessment;
}

function assessInquiry(
  exchanges: TranscriptExchange[],
  extractedFields: ReceiptDraft['fields'],
  requestedFields: Field[],
): OutcomeAssessment {
  const answer = exchanges.findLast(
    ({ turn, prompt }) =>
      extractedFields.some((field) => field.turn === turn) ||
      (requestedFields.length === 0 && prompt),
  );
  const refusal = exchanges.findLast(
    ({ prompt, text }) => prompt && (isRefusal(text) || isNegative(text)),
  );
  const outcome = answer ? 'answered' : refusal ? 'declined' : 'unclear';
  return {
    outcome,
    offered_time: null,
    confidence: outcome === 'unclear' ? 'low' : 'high',
    decidingExchange: answer ?? refusal,
  };
}

/** Fills the fields that describe the outcome, which the agent never asks for explicitly. */
function deriveOutcomeFields(
  fields: Field[],
  { outcome, offered_time, decidingExchange }: OutcomeAssessment,
): ReceiptDraft['fields'] {
  if (!decidingExchange || outcome === 'unclear') return [];
  return fields.flatMap((field) => {
    const agreedValue = getAgreedValue(field);
    const declinedPattern = offered_time
      ? /resched|altern|change|other/i
      : /declin|cancel|^no$|reject/i;
    let value =
      outcome === 'agreed'
        ? agreedValue
        : agreedValue === true
          ? false
          : field.options.find((option) => declinedPattern.test(option));
    if (/prefer|altern/.test(field.name) && field.type === 'string' && offered_time) {
      value = `${formatWeekdayAndDate(offered_time.value.slice(0, 10))} at ${format12HourTime(offered_time.value.slice(11))}`;
    }
    return value === undefined ? [] : [{ name: field.name, value, ...toQuote(decidingExchange) }];
  });
}

const SUMMARY_PREFIXES = {
  agreed: 'They agreed',
  declined: 'They declined',
  answered: 'They answered',
  unclear: 'Nothing was settled',
};

export function writeReceipt({
  call_began,
  to_agree,
  fields,
  transcript,
}: MaterializerInput): ReceiptDraft {
  const { exchanges, unansweredText } = splitExchanges(transcript);
  const askedFields = to_agree
    ? fields.filter(({ description }) => description.endsWith('?'))
    : fields;
  const extractedFields = extractFields(askedFields, exchanges, call_began.date);
  const { decidingExchange, ...assessment } = to_agree
    ? assessAgreement(exchanges, unansweredText, call_began.date)
    : assessInquiry(exchanges, extractedFields, fields);
  const relevantExchanges = exchanges.filter(
    ({ turn }) =>
      turn === (decidingExchange ?? exchanges.at(-1))?.turn ||
      extractedFields.some((field) => field.turn === turn),
  );
  const relevantText = [...new Set(relevantExchanges.map(({ text }) => text))].join(' ');
  const timeText = maskSpans(relevantText, findPhoneSpans(relevantText), '*').slice(0, 500);
  return {
    ...assessment,
    fields: [
      ...extractedFields,
      ...deriveOutcomeFields(
        fields.filter((field) => !askedFields.includes(field)),
        { ...assessment, decidingExchange },
      ),
    ],
    evidence: decidingExchange ? toQuote(decidingExchange) : null,
    summary: timeText
      ? `${SUMMARY_PREFIXES[assessment.outcome]}: "${timeText}"`
      : 'The other party said nothing.',
  };
}
