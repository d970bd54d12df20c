import type { AnnotatedAnswer } from '../common/annotations.js';
import { isQuoteInTranscript, type Quote, type Turn } from '../common/transcript.js';
import { buildDialogue } from '../facts/dialogue.js';
import { rejectFact, type FactVerdict } from '../facts/fact-status.js';
import { inferFactType } from '../facts/field-type.js';
import { ENGLISH } from '../facts/language/english.js';
import { findLexicon } from '../facts/language/select-lexicon.js';
import { verifyFieldValue } from '../facts/verify-field.js';
import type { Template } from '../publishing/template.js';
import { buildValueSchema, type Field } from '../run-specs/fields.js';
import type { Receipt, ReceiptDraft } from './receipt.js';

type FieldClaim = ReceiptDraft['fields'][number];

interface ReceiptCall {
  turns: Turn[];
  startedAt: Date;
  timezone: string;
  language: string;
  /** A published Goal's outcome field, and the values of it that claim an agreement. */
  agreedWhen?: Template['agreed_when'] | undefined;
}

/** What the annotator found in the transcript, without seeing the draft. */
interface AnnotatorReading {
  answers: AnnotatedAnswer[];
  objections: Quote[];
}

/** A yes/no or a choice has no value to parse, so it needs a second, independent reader. */
function verifyChoice(
  { name, value }: FieldClaim,
  { turns, agreedWhen }: ReceiptCall,
  reading: AnnotatorReading | null,
): FactVerdict {
  const answer = reading?.answers.findLast(
    (other) => other.name === name && isQuoteInTranscript(turns, other, 'user'),
  );
  if (answer?.value === value) return { status: 'stated', reason: 'readers_agree' };
  if (answer) return rejectFact('readers_disagree');
  // `computeRunResult` returns such a value only with the gate's ALLOW, which is the second reading.
  return agreedWhen?.field === name && agreedWhen.values.includes(value)
    ? { status: 'stated', reason: 'decided_by_gate' }
    : rejectFact('no_second_reading');
}

/** Gives each claimed field a status, and drops the value of each unverified one. */
export function verifyReceipt(
  draft: ReceiptDraft,
  fields: Field[],
  call: ReceiptCall,
  reading: AnnotatorReading | null,
): Receipt {
  const { turns, startedAt, timezone, language } = call;
  const lexicon = findLexicon(language);
  const dialogue = buildDialogue(turns, lexicon ?? ENGLISH, startedAt, timezone);
  const objectedTurns = reading?.objections.map(({ turn }) => turn) ?? [];
  const keepIfQuoted = <T extends Quote>(claim: T | null): T | null =>
    claim && isQuoteInTranscript(turns, claim, 'user') ? claim : null;

  function verifyClaim(field: Field, claim: FieldClaim): FactVerdict {
    if (!keepIfQuoted(claim)) return rejectFact('quote_not_found');
    if (!buildValueSchema(field).safeParse(claim.value).success) return rejectFact('invalid_value');
    const type = inferFactType(field, claim.value);
    if (type === 'choice') return verifyChoice(claim, call, reading);
    if (!lexicon && type !== 'text') return rejectFact('unsupported_language');
    return verifyFieldValue(field, type, claim, dialogue, objectedTurns);
  }

  const verified: Receipt['fields'] = [];
  const unverified: Receipt['unverified'] = [];
  for (const field of fields) {
    const claim = draft.fields.findLast(({ name }) => name === field.name);
    // The option "unknown" claims nothing, so it is the same as no answer.
    if (!claim || (claim.value === 'unknown' && field.options.includes('unknown'))) continue;
    const { status, reason } = verifyClaim(field, claim);
    if (status === 'unverified') unverified.push({ name: field.name, status, reason });
    else verified.push({ ...claim, status });
  }
  const evidence = keepIfQuoted(draft.evidence);
  return {
    ...draft,
    outcome: evidence ? draft.outcome : 'unclear',
    evidence,
    offered_time: keepIfQuoted(draft.offered_time),
    fields: verified,
    unverified,
    unsupported: draft.fields
      .map(({ name }) => name)
      .filter(
        (name) =>
          unverified.some((field) => field.name === name) ||
          !fields.some((field) => field.name === name),
      ),
  };
}
