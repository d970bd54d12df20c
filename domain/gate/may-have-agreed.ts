import type { Turn } from '../common/transcript.js';
import { parseAgentAct, type AgentDialogueAct } from './agent-act.js';
import { toLocalMoment } from './calendar.js';
import { parseCalleeAct, type CalleeDialogueAct } from './callee-act.js';
import { HALF_DAY } from './clock-times.js';
import { Conversation } from './conversation.js';
import { isForeignLanguage } from './language.js';
import { isIdle, type Mention } from './mentions.js';
import { hasKind, PhraseTable } from './phrase-table.js';
import type { CallContext } from './settled-value.js';
import { getWord } from './tokens.js';
import { countUnknownWords } from './unknown-words.js';
import { parseUtterances } from './utterances.js';

/** Short of a booking, but enough to make a second one a double booking. */
const HOLDING = new PhraseTable({
  holding: `pencil, penciled, pencilled, hold|keep|save it|that|the|a|you|one, holding it|that|the|a,
    squeeze|fit|get you|them|him|her in, make it work, tentatively, provisionally, see you, expect you`,
});

const REFUSING = ['refusal', 'cancel', 'waitlist', 'stranger', 'absent'];

/** A goodbye after a refusal may have this many words that the grammar does not know. */
const MAX_UNKNOWN_FAREWELL_WORDS = 3;

const listClockTimes = (mentions: Mention[]): number[] =>
  mentions.flatMap(({ time }) => (time && !time.loose ? [time.start.minutes % HALF_DAY] : []));

/** Collects the times that may have been agreed. Unlike the gate, it counts an unknown reply as a yes. */
class PossibleAgreements {
  /**
   * The clock faces that may have been agreed, and whether someone said "booked". Null stands
   * for a time that nobody named.
   */
  readonly agreed = new Map<number | null, boolean>();
  private face: number | null = null;
  /** `asked`: a booking has been asked for, and neither refused nor put off. */
  private stage: 'opening' | 'asked' | 'refused' | 'put_off' = 'opening';
  private counterOffer = false;
  /** The bot's last question was about something else, so a refusal is too. */
  private aside = false;

  private addPossibleAgreement(face: number | null, booked = false): void {
    this.agreed.set(face, booked || this.agreed.get(face) === true);
  }

  handleAgentAct({
    cues,
    stated,
    failure,
    withdrawn,
    question,
    utterance,
  }: AgentDialogueAct): void {
    if (
      failure === 'stated' &&
      utterance.tokens.some(({ word }) => word === 'unable' || word === 'failed')
    ) {
      this.agreed.delete(this.face);
      this.stage = 'refused';
    }
    this.face = listClockTimes(stated).at(-1) ?? this.face;
    this.aside = stated.length === 0 && (question === 'topic' || question === 'other');
    if (hasKind(cues, 'success') && failure !== 'stated')
      this.addPossibleAgreement(this.face, true);

    const takesUpOffer = this.counterOffer && failure === null;
    if (withdrawn) this.stage = 'put_off';
    else if (takesUpOffer && hasKind(cues, 'accepting')) this.addPossibleAgreement(this.face);
    else if (stated.length > 0 || question === 'value') this.stage = 'asked';
    else if (this.stage === 'opening' && hasKind(cues, 'booking')) this.stage = 'asked';
    else if (takesUpOffer && this.stage === 'refused') this.stage = 'asked';
  }

  handleCalleeTurn(act: CalleeDialogueAct): void {
    const { cues, tokens, assent } = act;
    if (hasKind(cues, 'voicemail', 'recording') && assent !== 'booked') return;
    const mentions = act.mentions.filter((item) => !isIdle(item));
    const offered = listClockTimes(mentions.filter(({ role }) => role !== 'dismissed')).at(-1);
    const ruledOut = listClockTimes(mentions.filter(({ role }) => role === 'dismissed'));
    const holds = HOLDING.find(tokens).some(({ from }) => getWord(tokens, from - 1) !== 'not');
    const refusalIndex = cues.findLastIndex(({ kind }) => REFUSING.includes(kind));
    const saysNo =
      refusalIndex >= 0 || (assent === null && !act.asks && hasKind(cues, 'no', 'apology'));
    // "The patio is full" refuses no table.
    const refuses = ruledOut.length > 0 || (saysNo && !(hasKind(cues, 'topic') && assent !== null));
    const relents =
      refusalIndex >= 0 &&
      offered === undefined &&
      cues.slice(refusalIndex).some(({ kind }) => kind === 'firm' || kind === 'yes');

    if (assent === 'booked' || holds || relents)
      this.addPossibleAgreement(offered ?? this.face, !relents);
    else if (refuses) this.recordRefusal(act, ruledOut, refusalIndex >= 0);
    else if (this.isPossibleYes(act, offered)) this.addPossibleAgreement(offered ?? this.face);

    this.counterOffer = offered !== undefined || (this.counterOffer && !refuses);
    this.face = offered ?? this.face;
  }

  private recordRefusal(
    { cues, asks }: CalleeDialogueAct,
    ruledOut: number[],
    inWords: boolean,
  ): void {
    if (this.aside && ruledOut.length === 0 && !hasKind(cues, 'cancel')) return;
    this.stage = 'refused';
    const plain = inWords && !asks && !hasKind(cues, 'topic', 'condition', 'hedge');
    const faces = ruledOut.length > 0 ? ruledOut : plain ? [this.face] : [];
    const takesBack = hasKind(cues, 'cancel', 'apology', 'change', 'waitlist');
    for (const face of faces.length > 0 ? [...faces, null] : []) {
      if (takesBack || this.agreed.get(face) === false) this.agreed.delete(face);
    }
  }

  private isPossibleYes(act: CalleeDialogueAct, offered: number | undefined): boolean {
    const unknown = countUnknownWords(act, false);
    if (this.stage === 'opening') return false;
    if (this.stage !== 'asked')
      return unknown > MAX_UNKNOWN_FAREWELL_WORDS && offered === undefined;
    // "Sure, let me check", "sure, what time?" and "we could do eight" are not yet a yes.
    if (hasKind(act.cues, 'checking', 'confusion') && act.assent !== 'firm') return false;
    if (this.face === null) return act.assent !== null && !act.asks;
    if (offered !== undefined && offered !== this.face) return act.assent === 'yes';
    if (act.assent !== null || unknown > 0) return true;
    return !act.asks && !hasKind(act.cues, 'greeting', 'identity');
  }
}

/** False only when it is clear that nothing was booked, so that booking elsewhere is safe. */
export function mayHaveAgreed(turns: Turn[], context: CallContext): boolean {
  const transcript = parseUtterances(turns, context.language);
  if (new Conversation(transcript, toLocalMoment(context.started_at, context.timezone)).agreement)
    return true;
  const possibleAgreements = new PossibleAgreements();
  for (const utterance of transcript.utterances) {
    if (utterance.tokens.length === 0) continue;
    if (utterance.speaker === 'bot') possibleAgreements.handleAgentAct(parseAgentAct(utterance));
    else if (isForeignLanguage(utterance.tokens)) return true;
    else possibleAgreements.handleCalleeTurn(parseCalleeAct(utterance.tokens));
  }
  return possibleAgreements.agreed.size > 0;
}
