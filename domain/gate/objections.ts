import type { Question } from './agent-questions.js';
import { isFirm, type CalleeDialogueAct } from './callee-act.js';
import { hasKind, type Cue } from './phrase-table.js';
import { getToken, getWord, hasWordBefore } from './tokens.js';
import { isObjection, type CalleeCue, type Objection } from './vocabulary/callee.js';
import {
  ASKING_HEDGES,
  ENDEARMENTS,
  INDIRECT_SUBJECTS,
  INTERJECTIONS,
  NO_MORE,
  NOTIFIED,
  NOTIFYING,
  PARTING_HEDGES,
  PLAIN_YES,
  PRAISING,
  PREREQUISITES,
  PROVIDING,
} from './vocabulary/grammar.js';
import { BOOKING_REPORTS } from './vocabulary/scope.js';

/** What holds for the whole speech. */
interface ReplyContext {
  act: CalleeDialogueAct;
  answering: Question | null;
  /** It answers a question that is not about the value. */
  aside: boolean;
  /** A short answer about a side topic: "Any allergies?" "Not that I know of." */
  aboutTopic: boolean;
  hasTopic: boolean;
  hasEndearment: boolean;
  /** It says what to do should something change. */
  hasContingency: boolean;
  firmCues: Cue<CalleeCue>[];
  lastYes: number;
  /** Where the mentions start that the callee sets aside: "Friday, not Saturday". */
  dismissed: Set<number>;
}

/** One cue, in its setting. */
interface CueContext extends ReplyContext, Cue<Objection> {
  word: string;
  following: string;
  asked: boolean;
  previous: Cue<CalleeCue> | undefined;
  next: Cue<CalleeCue> | undefined;
}

const SHORT_ANSWER_WORDS = 8;
const REMOVING_VERBS = new Set(['take', 'haul', 'carry', 'cart', 'throw']);

/** "It didn't save", "the system kicked it out": news of the booking, whatever the bot asked. */
export const isBookingReport = ({ tokens }: CalleeDialogueAct): boolean =>
  hasKind(BOOKING_REPORTS.find(tokens), 'report');

const isFollowedBy = ({ next, to }: CueContext, kind: CalleeCue, gap: number): boolean =>
  next?.kind === kind && next.from - to <= gap;

/** "No parking", "we do not take cash". */
function isExtraUnavailable(context: CueContext, gap: number): boolean {
  const { act, next, to } = context;
  const unbroken = getToken(act.tokens, to - 1).pause === 'none';
  return (
    unbroken &&
    isFollowedBy(context, 'topic', gap) &&
    !PREREQUISITES.has(getWord(act.tokens, next?.from ?? -1))
  );
}

/** "I won't need anything else", but not "I don't want it any more". */
function isDecliningMoreHelp({ act, answering, from, to }: CueContext): boolean {
  const words = act.tokens.slice(from, to + 4).map(({ word }) => word);
  return (
    answering !== 'value' &&
    words.some((word) => NO_MORE.has(word)) &&
    !words.includes('it') &&
    !words.includes('that')
  );
}

/** "Sorry, what's the address?" */
const isSideQuestionOpener = (context: CueContext): boolean =>
  INTERJECTIONS.has(context.word) && context.hasTopic && isFollowedBy(context, 'question', 0);

/** "No, that's fine, I'll be there." On its own, "no, that's fine" may be a polite refusal. */
const isReassurance = ({ firmCues, next, to }: CueContext): boolean =>
  firmCues.length > 1 && next !== undefined && next === firmCues[0] && next.from - to <= 1;

/** "That's all for now, I think." */
function isClosingHedge({ previous, answering, from, word }: CueContext): boolean {
  const parts = previous?.kind === 'closing' || (answering === 'menu' && previous?.kind === 'no');
  return parts && from - previous.to <= 2 && PARTING_HEDGES.has(word);
}

/** "We are at 12 Main Street", "we are on the second floor". */
function isDirections({ act: { tokens }, word, to, hasTopic }: CueContext): boolean {
  return (
    word === 'we' &&
    ['at', 'on'].includes(getWord(tokens, to - 1)) &&
    (hasTopic || getToken(tokens, to).value > 12)
  );
}

/** "I'll let you know if anything changes." */
const isContingencyPlan = ({ act, word, to, hasContingency }: CueContext): boolean =>
  hasContingency && NOTIFYING.has(word) && NOTIFIED.has(getWord(act.tokens, to - 1));

/** "I took her off Thursday, and she's all set." Whether that is the old slot is judged as a date. */
const isOldSlotReleased = ({ dismissed, firmCues, to }: CueContext): boolean =>
  firmCues.length > 0 && [0, 1, 2].some((gap) => dismissed.has(to + gap));

/** "Cash or card." */
const isBetweenExtras = (context: CueContext): boolean =>
  context.previous?.kind === 'topic' &&
  context.previous.to === context.from &&
  isFollowedBy(context, 'topic', 1);

/** "There is a lift, no?" */
const isTag = ({ act, to, asked, hasTopic, answering }: CueContext): boolean =>
  asked && hasTopic && answering !== 'value' && to === act.tokens.length;

/** "It's early, but yes, I'll be there." */
function isCommitment({ firmCues, act, to }: CueContext): boolean {
  const start = PLAIN_YES.has(getWord(act.tokens, to)) ? to + 1 : to;
  return firmCues.at(-1)?.from === start;
}

/** "Actually that's perfect", "that works perfectly, actually". */
function isEmphasis(context: CueContext): boolean {
  const { word, answering, firmCues, act, to } = context;
  const ends =
    to === act.tokens.length && firmCues.length > 0 && PRAISING.has(getWord(act.tokens, to - 2));
  return word === 'actually' && answering === 'value' && (ends || isFollowedBy(context, 'firm', 0));
}

/** "Yeah, I'm in" names no other place to be. */
const isIn = ({ act, to, lastYes }: CueContext): boolean =>
  lastYes >= 0 && to === act.tokens.length && getWord(act.tokens, to - 1) === 'in';

/** When a cue that looks like an objection is none. */
const EXEMPTIONS: Partial<Record<Objection, (context: CueContext) => boolean>> = {
  no: (context) =>
    context.aside ||
    isExtraUnavailable(context, 0) ||
    isReassurance(context) ||
    isTag(context) ||
    (context.answering === null && isFollowedBy(context, 'closing', 0)),
  negation: (context) =>
    context.aboutTopic ||
    isDecliningMoreHelp(context) ||
    context.dismissed.has(context.to) ||
    (context.answering === 'menu' &&
      (context.from === 0 || context.previous?.kind === 'no') &&
      context.from <= 1) ||
    (context.asked && context.hasTopic && context.answering !== 'value') ||
    (PROVIDING.has(context.following) && isExtraUnavailable(context, 2)),
  refusal: (context) =>
    isExtraUnavailable(context, 0) ||
    (context.aside && context.word === 'nothing') ||
    (isDecliningMoreHelp(context) && ['not', 'will'].includes(context.word)),
  hedge: (context) =>
    context.aboutTopic ||
    (context.asked && context.word === 'need') ||
    isClosingHedge(context) ||
    isContingencyPlan(context) ||
    (context.asked && ASKING_HEDGES.has(context.word)),
  contrast: (context) =>
    context.answering === 'topic' ||
    context.answering === 'other' ||
    isFollowedBy(context, 'question', 1) ||
    (context.word === 'but' && isCommitment(context)) ||
    (context.word === 'or' && (context.asked || isBetweenExtras(context))),
  condition: ({ asked, following, act, to }) =>
    asked &&
    (INDIRECT_SUBJECTS.has(following) || ['want', 'need'].includes(getWord(act.tokens, to + 1))),
  change: (context) =>
    isSideQuestionOpener(context) ||
    isDirections(context) ||
    isEmphasis(context) ||
    isIn(context) ||
    (context.word === 'away' &&
      context.asked &&
      hasWordBefore(context.act.tokens, context.from, REMOVING_VERBS, 4)) ||
    // "Same time on Thursday is fine": the day is judged as a date.
    (context.word === 'same' &&
      context.answering === 'value' &&
      context.act.mentions.length > 0 &&
      isFirm(context.act)) ||
    (context.word === 'that' && context.asked && context.hasTopic) ||
    (context.following === 'of' && context.dismissed.has(context.to + 1)),
  apology: (context) =>
    isSideQuestionOpener(context) ||
    (context.word === 'sorry' && isFollowedBy(context, 'yes', 0) && context.firmCues.length > 0),
  cancel: isOldSlotReleased,
  checking: ({ lastYes, from, hasEndearment, hasTopic, act }) =>
    (lastYes > from && !hasEndearment) ||
    // "You'll get a text in a minute."
    (hasTopic && getWord(act.tokens, from - 1) === 'in'),
  recording: ({ asked, word }) => asked && word === 'automated',
  // Whether a parent may answer depends on who was asked for, which the barriers follow.
  parent: () => true,
};

/** "No thanks" and "I'm good" end a call politely, and turn an offer down just as politely. */
function isPoliteRefusal({ act, answering }: ReplyContext, { from, to }: Cue<CalleeCue>): boolean {
  const [first, last] = [getWord(act.tokens, from), getWord(act.tokens, to - 1)];
  if (last === 'not' || last === 'so') return true;
  if (last === 'need' && isFirm(act)) return false;
  if (first === 'no' || first === 'not') return answering === 'value' || to - from <= 2;
  const isAgreeing =
    isFirm(act) || (act.assent === 'yes' && (first === 'we' || act.mentions.length > 0));
  return answering === 'value' && ['good', 'fine', 'okay'].includes(last) && !isAgreeing;
}

/**
 * The cues that stand against the booking, given the question that is being answered. "No" is
 * an objection to a read-back, and none to "anything else?".
 */
export function findObjections(
  act: CalleeDialogueAct,
  answering: Question | null,
): Cue<Objection>[] {
  const { tokens, cues, mentions, inQuestion } = act;
  if (!cues.some(({ kind }) => kind === 'closing' || isObjection(kind))) return [];
  const setting: ReplyContext = {
    act,
    answering,
    aside: answering !== null && answering !== 'value' && answering !== 'terms',
    aboutTopic:
      answering === 'topic' && tokens.length <= SHORT_ANSWER_WORDS && !isBookingReport(act),
    hasTopic: hasKind(cues, 'topic'),
    hasContingency: hasKind(cues, 'contingency'),
    hasEndearment: hasKind(cues, 'checking') && tokens.some(({ word }) => ENDEARMENTS.has(word)),
    firmCues: cues.filter(({ kind }) => kind === 'firm' || kind === 'booked'),
    lastYes: cues.findLast(({ kind }) => ['booked', 'firm', 'yes'].includes(kind))?.from ?? -1,
    dismissed: new Set(mentions.filter(({ role }) => role === 'dismissed').map(({ from }) => from)),
  };

  return cues.flatMap((cue, index): Cue<Objection>[] => {
    const { kind, from, to } = cue;
    if (kind === 'closing' && !setting.aside && isPoliteRefusal(setting, cue))
      return [{ kind: 'no', from, to }];
    if (!isObjection(kind)) return [];
    const isExempt = EXEMPTIONS[kind]?.(
      Object.assign(
        {
          kind,
          from,
          to,
          word: getWord(tokens, from),
          following: getWord(tokens, to),
          asked: inQuestion[from] === true,
          previous: cues[index - 1],
          next: cues[index + 1],
        },
        setting,
      ),
    );
    return isExempt ? [] : [{ kind, from, to }];
  });
}
