import { createActionOffer, replaceActionVerb } from './action-read-back.js';
import { parseAgentAct, isNegativeAnswer, type AgentDialogueAct } from './agent-act.js';
import { classifyFollowUp, isAgreementRetracted } from './agent-follow-up.js';
import { findSkippableAsides, removeSpans } from './asides.js';
import { BlockingConditions, type BlockingFinding } from './blocking-conditions.js';
import type { LocalMoment } from './calendar.js';
import { parseCalleeAct, type CalleeDialogueAct } from './callee-act.js';
import { CandidateSlots, type SlotValue } from './candidate-slots.js';
import { HALF_DAY } from './clock-times.js';
import { evaluateReply } from './evaluate-reply.js';
import type { Language } from './language.js';
import { findMentions, type Mention } from './mentions.js';
import { findObjections } from './objections.js';
import {
  ACKNOWLEDGEMENT_WORDS,
  updateOfferAfterRemark,
  repeatOffer,
  makeOffer,
  findProposals,
  type Offer,
} from './offer.js';
import { OpenObjections } from './open-objections.js';
import { hasKind } from './phrase-table.js';
import { BLOCK_REASONS, isBlockReason, type BlockReason } from './read-back.js';
import {
  recordAgentAct,
  isAffirmative,
  type AgentContext,
  type ReplyProblem,
} from './reply-problems.js';
import { isLineEcho } from './side-remarks.js';
import { collectSigns } from './signs.js';
import type { Token } from './tokens.js';
import type { ParsedTranscript, Utterance } from './utterances.js';
import { BIRTH } from './vocabulary/grammar.js';

export interface Agreement {
  value: SlotValue;
  offer: Offer;
  /** The turns in which the callee said yes. */
  yes: number[];
  /** The time was welcomed, but the callee has yet to say that it is booked. */
  provisional: boolean;
}

const REFUSALS = ['declined', 'retracted', 'waitlisted'];

/** Tracks a call's candidate slot, its affirmed read-back, and any later retraction. */
export class Conversation {
  readonly candidates: CandidateSlots;
  readonly blockingConditions = new BlockingConditions();
  readonly openObjections: OpenObjections;
  /** The pattern signs seen so far, including those of problems that were later resolved. */
  readonly signs = new Set<string>();
  /** The reason for the missing agreement, while `agreement` is null. */
  blocker: BlockingFinding | null = null;
  /** The callee refused the candidate slot, and no other has been proposed. */
  refused = false;
  /** The last turns that changed `candidates`. */
  valueTurns: number[] = [];

  /** The turns of the bot's last offer. */
  offerTurns: number[] = [];

  private readonly language: Language;
  private readonly isCleared: boolean;
  private offer: Offer | null = null;
  private accepted: Agreement | null = null;
  private readonly agentContext: AgentContext = {
    last: null,
    words: new Set(),
    pendingTokens: [],
    counts: new Set(),
    booking: false,
  };
  private calleeAsked = false;
  private askedForBirthDate = false;
  private announced = false;
  private hasReadBack = false;
  /** No date in an aside can differ from the read-back of an action that has none. */
  private readonly isUndatedAction: boolean;

  /** With `action`, the agreement is a yes to a read-back of those words, and has no slot. */
  constructor(
    { utterances, language, isCleared }: ParsedTranscript,
    now: LocalMoment,
    action?: Token[],
  ) {
    this.language = language;
    this.isCleared = isCleared;
    this.openObjections = new OpenObjections(isCleared);
    this.candidates = new CandidateSlots(now);
    this.isUndatedAction =
      !!action && findMentions(action).every(({ dates }) => dates.length === 0);
    for (const utterance of utterances) {
      this.candidates.recordSettings(utterance.tokens);
      const read = action && createActionOffer(utterance, action);
      const spoken = action ? replaceActionVerb(utterance, action) : utterance;
      if (read) this.handleActionOffer(read.act, read.offer);
      else if (utterance.speaker === 'bot') this.handleAgentAct(parseAgentAct(spoken));
      else if (utterance.tokens.length > 0) this.handleCalleeTurn(spoken);
    }
  }

  get agreement(): Agreement | null {
    return this.accepted?.provisional ? null : this.accepted;
  }

  private recordBlocker({ code, detail }: BlockReason, turns: number[]): void {
    this.blocker = { code, detail, turns };
    this.accepted = null;
    this.announced = false;
  }

  private handleAgentAct(act: AgentDialogueAct): void {
    this.blockingConditions.recordAgentAct(act);
    const mayBeAnswer =
      this.calleeAsked &&
      (this.announced || this.openObjections.hasRequest || isNegativeAnswer(act));
    if (
      this.accepted &&
      isAgreementRetracted(act, this.accepted.value, this.candidates, mayBeAnswer)
    ) {
      this.recordBlocker(BLOCK_REASONS.toFailedCheck, act.utterance.turns);
      this.refused = true;
      this.signs.add('booking_failed');
    }
    this.announced ||= this.accepted !== null && hasKind(act.cues, 'success');

    if (act.withdrawn) this.offer = null;
    else if (this.accepted) this.handleAgentFollowUp(act, this.accepted);
    else if (act.stated.length > 0) this.handleOffer(act);
    else this.offer &&= updateOfferAfterRemark(this.offer, act, this.calleeAsked);
    recordAgentAct(this.agentContext, act);
  }

  private handleAgentFollowUp(act: AgentDialogueAct, { offer, value }: Agreement): void {
    const followUp = classifyFollowUp(act, value, this.candidates, this.askedForBirthDate);
    if (followUp === 'new_offer') this.handleOffer(act);
    else if (followUp === 'question') {
      this.recordBlocker(BLOCK_REASONS.noYes, act.utterance.turns);
      this.offer = act.utterance.interrupted ? null : repeatOffer(offer, act);
    }
  }

  private handleOffer(act: AgentDialogueAct): void {
    const offer = makeOffer(act, this.offer, this.candidates, !this.hasReadBack);
    const { reading, turns } = offer;
    const aside = act.question !== null && act.question !== 'value';
    const fault = isBlockReason(reading)
      ? reading
      : aside
        ? BLOCK_REASONS.otherQuestion
        : BLOCK_REASONS.noYes;
    // `self_correction` is a more specific reason than `partial_readback`.
    if (fault.code !== 'partial_readback' || this.blocker?.code !== 'self_correction')
      this.recordBlocker(fault, turns);
    this.signs.add(fault.code);
    this.hasReadBack ||= fault.code !== 'partial_readback';
    this.offer = aside || act.utterance.interrupted ? null : offer;
    this.refused = false;
    this.valueTurns = this.offerTurns = turns;
    this.openObjections.recordOffer(
      offer,
      isBlockReason(reading) ? this.candidates.getLikeliestValue() : reading,
    );
  }

  private handleActionOffer(act: AgentDialogueAct, offer: Offer): void {
    const isReadBack = offer.purpose === 'read_back';
    // "Thank you for cancelling…" repeats the action without asking again.
    if (this.accepted && !isReadBack) return this.handleAgentAct(act);
    this.recordBlocker(BLOCK_REASONS.noYes, offer.turns);
    this.offer = isReadBack ? offer : null;
    this.offerTurns = offer.turns;
    this.openObjections.recordOffer(offer, null);
    recordAgentAct(this.agentContext, act);
  }

  /** The value that the callee is responding to. */
  private get currentValue(): SlotValue | null {
    const reading = this.accepted?.value ?? this.offer?.reading;
    return reading && !isBlockReason(reading) ? reading : this.candidates.getLikeliestValue();
  }

  private readonly isSlotMatch = (mention: Mention): boolean => {
    const value = this.currentValue;
    return value !== null && this.candidates.isConsistent(mention, value);
  };

  private handleCalleeTurn(utterance: Utterance): void {
    if (this.offer && isLineEcho(utterance.tokens, this.agentContext.last?.utterance.tokens ?? []))
      return;
    const spoken = parseCalleeAct(utterance.tokens, this.isCleared);
    const asides = findSkippableAsides(
      spoken,
      this.isUndatedAction ? () => true : this.isSlotMatch,
    );
    const relevant =
      asides.length > 0
        ? parseCalleeAct(removeSpans(spoken.tokens, asides), this.isCleared)
        : spoken;
    if (relevant.tokens.length > 0) this.handleReply(relevant, utterance);
    this.calleeAsked = spoken.asks || asides.length > 0 || hasKind(spoken.cues, 'topic');
    this.askedForBirthDate = this.calleeAsked && spoken.tokens.some(({ word }) => BIRTH.has(word));
  }

  private handleReply(reply: CalleeDialogueAct, utterance: Utterance): void {
    this.blockingConditions.recordCalleeAct(
      reply,
      utterance,
      this.agentContext.last,
      this.candidates,
    );
    this.openObjections.recordReply(
      reply,
      utterance.turns,
      this.candidates,
      this.agentContext.counts,
    );
    const { candidates, agentContext, language, isSlotMatch, isCleared } = this;
    const scope = {
      candidates,
      agentContext,
      language,
      isSlotMatch,
      isCleared,
      isAgreed: this.accepted !== null,
    };
    const { act, problem } =
      this.accepted || this.offer
        ? evaluateReply(reply, this.currentValue, scope)
        : { act: reply, problem: null };
    if (this.accepted) this.handleCalleeFollowUp(act, problem, utterance, this.accepted);
    else if (this.offer) this.handleAnswer(act, problem, utterance, this.offer);
    else if (hasKind(act.cues, 'recording', 'voicemail') && !this.candidates.time) {
      this.recordBlocker(BLOCK_REASONS.recording, utterance.turns);
    } else if (this.blocker?.code === 'machine_answered') this.blocker = null;

    if (problem && REFUSALS.includes(this.blocker?.code ?? '')) this.refused = true;
    else if (this.refused && this.isAmendmentAccepted(act)) {
      this.recordBlocker(BLOCK_REASONS.amended, utterance.turns);
      this.refused = false;
    }
    if (!this.accepted) this.recordProposals(act, utterance, problem);
  }

  /** "No, four people." "Four people, is that right?" "Yes." */
  private isAmendmentAccepted(act: CalleeDialogueAct): boolean {
    const { last } = this.agentContext;
    if (!last || last.failure || last.question === 'menu' || (last.announces && !last.question))
      return false;
    return isAffirmative(act, 'asked') && findObjections(act, 'value').length === 0;
  }

  private handleAnswer(
    act: CalleeDialogueAct,
    problem: ReplyProblem | null,
    { speaker, turns }: Utterance,
    offer: Offer,
  ): void {
    const { reading, promptStyle } = offer;
    const acknowledges = act.tokens.length <= ACKNOWLEDGEMENT_WORDS;
    if (problem) {
      const vague = problem.isQuestionOpen || problem.code === 'unrecognised_reply';
      if (!isBlockReason(reading) || !vague) this.recordBlocker(problem, turns);
      if (!problem.isQuestionOpen) this.offer = null;
    } else if (isBlockReason(reading)) {
      if (promptStyle === 'asked' || !acknowledges) this.offer = null;
    } else if (speaker === 'user' && isAffirmative(act, promptStyle)) {
      const casual = offer.enquiry
        ? act.assent !== 'firm' || act.asks
        : !this.agentContext.booking && !isAffirmative(act, 'announced');
      this.recordBlocker(BLOCK_REASONS.notBooked, turns);
      this.accepted = {
        value: reading,
        offer,
        yes: turns,
        provisional: casual && act.assent !== 'booked',
      };
      this.offer = null;
    } else if (!acknowledges && !act.asks && !hasKind(act.cues, 'identity')) this.offer = null;
  }

  private handleCalleeFollowUp(
    act: CalleeDialogueAct,
    problem: ReplyProblem | null,
    { speaker, turns }: Utterance,
    accepted: Agreement,
  ): void {
    if (problem) {
      const code = problem.code === 'declined' ? 'retracted' : problem.code;
      this.recordBlocker({ code, detail: `After the yes: ${problem.detail}` }, turns);
      // "One moment… yes, you're all set."
      if (problem.isQuestionOpen) this.offer = { ...accepted.offer, promptStyle: 'mid_sentence' };
    } else if (accepted.provisional && act.assent === 'booked' && speaker === 'user') {
      this.accepted = { ...accepted, provisional: false, yes: [...accepted.yes, ...turns] };
    }
  }

  private recordProposals(
    act: CalleeDialogueAct,
    { turns }: Utterance,
    problem: ReplyProblem | null,
  ): void {
    const proposed = findProposals(act, this.candidates, this.agentContext, problem !== null);
    for (const mention of proposed) this.candidates.applyMention(mention);
    const dismissed = act.mentions.filter(({ role }) => role === 'dismissed');
    if (proposed.length > 0) this.candidates.ruledOut = [];
    else if (dismissed.length > 0) this.candidates.ruledOut = dismissed;
    if (proposed.length > 0) [this.refused, this.valueTurns] = [false, turns];

    const times = new Set(
      proposed.flatMap(({ time }) => (time ? [time.start.minutes % HALF_DAY] : [])),
    );
    const corrects = times.size > 1 && hasKind(act.cues, 'change', 'no', 'apology');
    if (corrects) {
      this.recordBlocker(BLOCK_REASONS.corrected, turns);
      this.offer = null;
    }
    if (corrects || problem)
      for (const sign of collectSigns(act, problem, corrects)) this.signs.add(sign);
  }
}
