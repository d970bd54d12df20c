import { parseCalleeAct } from './callee-act.js';
import { normalizeTokens, selectLanguage } from './language.js';
import { findObjections } from './objections.js';
import { hasKind } from './phrase-table.js';
import { tokenizeText } from './tokens.js';
import { isCutOff, countUnknownWords } from './unknown-words.js';

const MAX_REPLY_CHARACTERS = 1_600;
const ONE_LETTER = new Map([
  ['y', 'yes'],
  ['n', 'no'],
]);

/**
 * Reads a reply that stands alone, such as an SMS. With no value to compare it with, a yes that
 * names any date or time is unclear.
 */
export function readReply(text: string): 'yes' | 'no' | 'unclear' {
  if (text.length > MAX_REPLY_CHARACTERS) return 'unclear';
  const letter = ONE_LETTER.get(text.trim().toLowerCase().replace(/[.!]$/, ''));
  const tokens = tokenizeText(letter ?? text.replace(/\p{Emoji_Modifier}|\ufe0f/gu, ''));
  const act = parseCalleeAct(normalizeTokens(tokens, selectLanguage(tokens)));
  const objections = findObjections(act, 'value');
  if (objections.length > 0) {
    const refuses = hasKind(objections, 'no', 'refusal', 'cancel') && !hasKind(objections, 'hedge');
    return refuses && act.assent === null ? 'no' : 'unclear';
  }
  const isUnderstood =
    countUnknownWords(act, true) === 0 && !isCutOff(act) && act.mentions.length === 0;
  const answers = act.assent !== null && !(act.assent === 'faint' && act.asks);
  return isUnderstood && answers ? 'yes' : 'unclear';
}
