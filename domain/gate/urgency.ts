import { normalizeTokens } from './language.js';
import { PhraseTable } from './phrase-table.js';
import { getToken, tokenizeText, type Token } from './tokens.js';
import { createWordSet } from './vocabulary/words.js';

const URGENCY = new PhraseTable({
  routine: `emergency contact|contacts|number|line|exit|brake|fund|light|lights|kit|plumber|callout|fee|rate,
    non emergency, dial|call 911|999|112|000 if|for|in, stroke of, porsche 911`,
  urgent: `chest pain|pains, pain|pains|pressure|tightness in my|his|her|the chest, heart attack, cardiac arrest,
    chest hurts|is_tight|feels_tight|is_hurting, having|had a stroke|seizure|fit, seizing, can not breathe,
    can hardly|barely breathe, not|stopped breathing, trouble|difficulty breathing, struggling to breathe,
    short|shortness of breath, choking, unconscious, unresponsive, passed out, collapsed, not wake|waking up,
    overdose, overdosed, too many pills, poisoned, swallowed bleach|poison, anaphylaxis, anaphylactic,
    throat is closing|swelling, bleeding heavily|badly|a_lot|everywhere, not stop bleeding,
    bleeding will|does|has not stop|stopped, heavy|severe bleeding, coughing|vomiting|throwing up? blood,
    face is drooping, suicide, suicidal, kill|hurt|harm myself|himself|herself, end my life, want to die,
    ambulance, paramedics, call|calling|dial|called|ring 911|999|112|000|nine_one_one, medical emergency,
    is|have|having an emergency, emergency room, is on fire, gas leak, smell gas, carbon monoxide,
    been shot|stabbed, in labor|labour, water|waters broke, life threatening`,
});

const DENIALS = createWordSet('no not never without nor');
const SUPPOSITIONS = createWordSet('if case event should');
const DENIAL_REACH = 3;
const SUPPOSITION_REACH = 14;

/** "No chest pain", and a menu's "if this is a medical emergency, hang up and dial 911". */
function isHypothetical(tokens: Token[], from: number): boolean {
  let denialCounts = true;
  for (let index = from - 1; index >= Math.max(from - SUPPOSITION_REACH, 0); index--) {
    const { word, pause } = getToken(tokens, index);
    if (pause === 'stop' || pause === 'question' || word === 'but') return false;
    denialCounts &&= pause === 'none' && from - index <= DENIAL_REACH && word !== 'i';
    if (denialCounts && DENIALS.has(word)) return true;
    const next = getToken(tokens, index + 1).word;
    const wondering = ['know', 'sure'].includes(getToken(tokens, index - 1).word);
    if (SUPPOSITIONS.has(word) && ['this', 'you', 'of', 'it', 'your'].includes(next) && !wondering)
      return true;
    if (word === 'for' && from - index <= 2 && index < 2) return true;
  }
  return false;
}

/** The token at which someone describes an emergency. */
export function findUrgency(tokens: Token[]): Token | undefined {
  const cue = URGENCY.find(tokens).find(
    ({ kind, from }) => kind === 'urgent' && !isHypothetical(tokens, from),
  );
  return cue && getToken(tokens, cue.from);
}

/** Whether someone's life or safety may be at risk. A routine medical appointment is not urgent. */
export function soundsUrgent(text: string): boolean {
  const tokens = tokenizeText(text);
  return (findUrgency(tokens) ?? findUrgency(normalizeTokens(tokens, 'es'))) !== undefined;
}
