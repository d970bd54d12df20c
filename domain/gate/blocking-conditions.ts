import type { AgentDialogueAct } from './agent-act.js';
import { getDayUtcOffset } from './calendar.js';
import type { CalleeDialogueAct } from './callee-act.js';
import type { CandidateSlots, SlotValue } from './candidate-slots.js';
import { HALF_DAY } from './clock-times.js';
import { findZones, type ZoneMention } from './mentions.js';
import { hasKind } from './phrase-table.js';
import type { BlockReason } from './read-back.js';
import { getToken, getWord } from './tokens.js';
import { countUnknownWords } from './unknown-words.js';
import type { Utterance } from './utterances.js';
import { FREED, SOMEONE_ELSE, type CalleeCue } from './vocabulary/callee.js';

export interface BlockingFinding extends BlockReason {
  turns: number[];
}

const ANY_TIME = -1;

/** Asked who they are, the callee says no, or says something that is neither a yes nor understood. */
function isIdentityDenied(act: CalleeDialogueAct, { utterance }: AgentDialogueAct): boolean {
  const { cues, tokens, assent, asks } = act;
  const opening = cues.find(({ kind }) => kind !== 'filler')?.kind;
  if (opening === 'no' || hasKind(cues, 'parent')) return true;
  if (opening === 'yes' || hasKind(cues, 'identity')) return false;
  if (SOMEONE_ELSE.find(tokens).length > 0) return true;
  if (assent !== null || asks || hasKind(cues, 'greeting', 'confusion', 'checking')) return false;
  const asked = new Set(utterance.tokens.map(({ word }) => word));
  return countUnknownWords(act, false, ({ word }) => asked.has(word)) > 0;
}

/** "I'm calling for Nate." "Nate's not home." */
function isAbsenceReported(
  { tokens, mentions }: CalleeDialogueAct,
  asked: AgentDialogueAct | null,
): boolean {
  if (!asked || mentions.length > 0) return false;
  const sought = asked.utterance.tokens.findIndex(
    ({ word }, index, said) => word === 'for' && getToken(said, index + 1).capital,
  );
  if (sought < 0) return false;
  const names = asked.utterance.tokens
    .slice(sought + 1, sought + 4)
    .filter(({ capital }) => capital);
  return SOMEONE_ELSE.find(tokens).some(
    ({ kind, from }) =>
      kind === 'away' && names.some(({ word }) => word === getWord(tokens, from - 1)),
  );
}

/** Conditions that no read-back resolves: voicemail, the wrong person, a waiting list, another zone. */
export class BlockingConditions {
  private voicemail: number[] | null = null;
  private stranger: { turns: number[]; fetching: boolean } | null = null;
  /** Keyed by minutes on the 12-hour clock. */
  private readonly waitlists = new Map<number, number[]>();
  /** Then "she is away that week" is about the dentist, and not about who has picked up. */
  private botIsCustomer = false;
  private readonly zones: ZoneMention[] = [];

  recordAgentAct({ utterance, mentions, cues }: AgentDialogueAct): void {
    this.botIsCustomer ||= hasKind(cues, 'enquiry') && !hasKind(cues, 'identity', 'asking');
    for (const zone of findZones(utterance.tokens, mentions)) this.zones.push(zone);
  }

  recordCalleeAct(
    act: CalleeDialogueAct,
    { turns }: Utterance,
    asked: AgentDialogueAct | null,
    candidates: CandidateSlots,
  ): void {
    const { cues, tokens, mentions } = act;
    const findLastCue = (...kinds: CalleeCue[]): number =>
      cues.findLastIndex(({ kind }) => kinds.includes(kind));
    for (const zone of findZones(tokens, mentions)) this.zones.push(zone);

    // Someone may pick up during the greeting, or after it.
    const greetingIndex = findLastCue('greeting', 'identity');
    const isMenu =
      tokens.some(({ word }) => word === 'press') && !tokens.some(({ word }) => word === 'beep');
    if (findLastCue('voicemail') > greetingIndex && !isMenu) this.voicemail = turns;
    else if (
      greetingIndex >= 0 ||
      (asked?.stated.length === 0 && findLastCue('recording') < 0 && tokens.length > 1)
    )
      this.voicemail = null;

    const askedWho = asked?.question === 'identity' && !hasKind(asked.cues, 'guardian');
    const offersTime =
      !askedWho &&
      mentions.some(({ time, role }) => time && (role === 'plain' || role === 'replacing'));
    const denied = askedWho
      ? isIdentityDenied(act, asked)
      : !this.botIsCustomer && !offersTime && isAbsenceReported(act, asked);
    const absenceIndex =
      this.botIsCustomer || offersTime
        ? findLastCue('stranger')
        : findLastCue('stranger', 'absent');
    const strangerIndex = denied ? Math.max(absenceIndex, 0) : absenceIndex;
    const fetchIndex = findLastCue('checking');
    const findIntroduction = (): number =>
      tokens.findLastIndex(
        ({ word }, index) => word === 'this' && getWord(tokens, index + 1) === 'is',
      );
    if (strangerIndex >= 0) {
      const arrives =
        greetingIndex > fetchIndex || findIntroduction() > (cues[fetchIndex]?.from ?? Infinity);
      const handedOver = fetchIndex > strangerIndex && arrives;
      this.stranger = handedOver ? null : { turns, fetching: fetchIndex >= 0 };
    } else if (this.stranger) {
      this.stranger.fetching ||= fetchIndex >= 0;
      const introduced = findLastCue('identity') >= 0 || findIntroduction() >= 0;
      if (
        this.stranger.fetching
          ? introduced || greetingIndex >= 0
          : introduced && greetingIndex >= 0 && !act.asks
      )
        this.stranger = null;
    }

    const waitlist = cues.find(({ kind }) => kind === 'waitlist');
    if (waitlist) {
      const named = mentions.find(
        ({ time, from }) => time && from >= waitlist.to && from <= waitlist.to + 1,
      );
      const start = named?.time?.start.minutes ?? candidates.time?.start;
      this.waitlists.set(start === undefined ? ANY_TIME : start % HALF_DAY, turns);
    } else if (this.waitlists.size > 0 && FREED.find(tokens).length > 0) this.waitlists.clear();
  }

  findCalleeBlocker(): BlockingFinding | null {
    if (this.voicemail) {
      return {
        code: 'machine_answered',
        detail: 'The call reached voicemail.',
        turns: this.voicemail,
      };
    }
    if (this.stranger) {
      const detail = 'The person who answered is not the one who can agree.';
      return { code: 'wrong_person', detail, turns: this.stranger.turns };
    }
    return null;
  }

  findSlotBlocker({ day, start }: SlotValue, timezone: string): BlockingFinding | null {
    const waitlisted = this.waitlists.get(start % HALF_DAY) ?? this.waitlists.get(ANY_TIME);
    if (waitlisted) {
      return {
        code: 'waitlisted',
        detail: 'Only a place on a waiting list was offered.',
        turns: waitlisted,
      };
    }
    const foreign = this.zones.filter(({ zones }) =>
      zones.every((zone) => getDayUtcOffset(zone, day) !== getDayUtcOffset(timezone, day)),
    );
    if (foreign.length === 0) return null;
    const detail = `A time was given in a zone that may not be ${timezone}.`;
    return {
      code: 'other_time_zone',
      detail,
      turns: [...new Set(foreign.map(({ turn }) => turn))],
    };
  }
}
