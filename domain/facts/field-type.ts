import type { Field, Scalar } from '../run-specs/fields.js';
import type { FactType } from './claim.js';

export type FieldFactType = FactType | 'datetime' | 'choice' | 'text';

const MONEY_WORDS =
  /\b(?:price|cost|fee|charge|copay|deductible|balance|amount|refund|deposit|premium|dollar|usd|precio|costo|tarifa|monto|importe|saldo)s?\b|\bhow much\b/i;
const PHONE_WORDS = /\b(?:phone|telephone|fax|mobile|cell|callback|hotline|tel[eé]fono)\b/i;
const CODE_WORDS =
  /\b(?:code|reference|confirmation|id|pin|tracking|c[oó]digo|folio)\b|\b(?:number|n[uú]mero)\b(?! of| de)/i;

const getLabel = ({ name, description }: Field): string =>
  `${name.replaceAll('_', ' ')}. ${description}`;

export const isMoneyField = (field: Field): boolean => MONEY_WORDS.test(getLabel(field));

function inferStringType(field: Field, value: string): FieldFactType {
  if (/^[^\s@]+@[^\s@]+$/.test(value)) return 'email';
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return 'date';
  if (/^\d{4}-\d\d-\d\dT\d\d:\d\d$/.test(value)) return 'datetime';
  const label = getLabel(field);
  const isPhoneShaped = /^\+?[\d\s().-]{7,24}$/.test(value);
  if (isPhoneShaped && (value.startsWith('+') || PHONE_WORDS.test(label))) return 'phone';
  if (/^\$\d[\d,]*(?:\.\d+)?$/.test(value)) return 'amount';
  if (/^\d+(?:\.\d+)?$/.test(value) && !CODE_WORDS.test(label)) return 'amount';
  const isCodeShaped =
    /^[A-Z\d][A-Z\d #/-]{1,39}$/.test(value) || /^(?=.*\d)[a-z\d-]{3,40}$/i.test(value);
  const mixesCharacters = /^(?=.*\d)(?=.*[A-Z])\S{5,}$/.test(value);
  return isCodeShaped && (CODE_WORDS.test(label) || mixesCharacters) ? 'code' : 'text';
}

/** RunSpec fields have only JSON types, so the kind of fact comes from the field's words and the value. */
export function inferFactType(field: Field, value: Scalar): FieldFactType {
  if (field.type === 'boolean' || field.options.length > 0) return 'choice';
  if (field.type === 'datetime') return 'datetime';
  if (field.type === 'string') return inferStringType(field, String(value));
  const isIdentifier = field.type === 'integer' && Number(value) >= 1000 && !isMoneyField(field);
  return isIdentifier && CODE_WORDS.test(getLabel(field)) ? 'code' : 'amount';
}
