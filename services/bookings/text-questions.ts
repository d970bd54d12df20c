import { randomInt } from 'node:crypto';
import type { Slot } from '../../domain/bookings/slot.js';
import {
  classifyTextReply,
  formatConfirmationText,
  isOptOutKeyword,
} from '../../domain/bookings/text-confirmation.js';
import type { TextStatus } from '../../domain/bookings/text-status.js';
import { addMilliseconds, getEarliestDate, getSlotStart } from '../../domain/common/date-time.js';
import { substituteVariables } from '../../domain/run-specs/variables.js';
import { toStorableText } from '../../prisma/repositories/repository.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { TextQuestion } from '../../prisma/repositories/text-questions.js';
import { suppressPhone, suppressPhoneForAllCallers } from '../accounts/suppressions.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { signalRuns } from '../common/outbox.js';
import { getGoal } from '../goals/goal-access.js';
import { postInboxAlert, publishAwaitingOwner } from '../goals/owner-notices.js';
import { getRun } from '../runs/run-queries.js';

/** How long after a question a reply to it may still arrive. */
const LATE_REPLY_WINDOW_MS = 30 * 24 * 3600_000;
const MAX_REPLY_LENGTH = 500;
const MAX_LATE_REPLIES = 3;

const withTextLock = <T>({ store }: CoreDeps, phone: string, work: () => Promise<T>): Promise<T> =>
  store.withAdvisoryLock(`text/${phone}`, work);

const findRecentQuestion = (
  { store, clock }: CoreDeps,
  phone: string,
): Promise<TextQuestion | null> =>
  store.textQuestions.findLatestSince(phone, addMilliseconds(clock.now(), -LATE_REPLY_WINDOW_MS));

/** As with a dial, only the caller that gets the claim may send. Null if it is taken or not allowed. */
function claimTextQuestion(
  deps: CoreDeps,
  { id: runId, ownerId, phone }: Run,
  slot: Slot,
  expiresAt: Date,
): Promise<TextQuestion | null> {
  const { store } = deps;
  return withTextLock(deps, phone, async () => {
    if (
      !(await store.runs.isTextAuthorized(runId)) ||
      (await store.suppressions.has(ownerId, phone))
    )
      return null;
    // The code tells a reply to this question from a late reply to an earlier one.
    const code = (await findRecentQuestion(deps, phone)) ? String(randomInt(1000, 10_000)) : null;
    return store.textQuestions.createOpen({ runId, phone, slot, code, expiresAt });
  });
}

/** Has no effect on a question that is already closed. */
export function closeTextQuestion(
  deps: CoreDeps,
  runId: string,
  status: Exclude<TextStatus, 'open'>,
): Promise<void> {
  const { store } = deps;
  return store.transaction(async () => {
    if (await store.textQuestions.close(runId, status))
      await signalRuns(deps, [await store.runs.get(runId)], 'textAnswered');
  });
}

/** Sends at most one text per Run. After an unknown outcome, the question stays open for a reply. */
export async function sendTextQuestion(deps: Deps, runId: string): Promise<void> {
  const { store, carrier, clock, timing, phoneDirectory } = deps;
  const run = await getRun(deps, runId);
  const slot = run.verdict?.repair_target;
  if (!slot || phoneDirectory.isLandline(run.phone)) return;
  const question = await claimTextQuestion(
    deps,
    run,
    slot,
    getEarliestDate(addMilliseconds(clock.now(), timing.textReplyTimeoutMs), getSlotStart(slot)),
  );
  if (!question) return;

  const onBehalfOf = substituteVariables(run.runSpec.spec.on_behalf_of, run.terms.variables);
  const result = await carrier.sendText({
    to: run.phone,
    body: formatConfirmationText(onBehalfOf, slot, question.code),
    runToken: run.token,
  });
  if (result.outcome === 'accepted')
    await store.textQuestions.update(runId, { carrierMessageId: result.id });
  else if (result.outcome !== 'unknown') await closeTextQuestion(deps, runId, 'undelivered');
  if (result.outcome === 'rejected' && result.recipientOptedOut)
    await suppressPhone(deps, run.ownerId, run.phone, 'Replied STOP');
}

/** Returns the ms until the next check, or null once the question is closed. */
export async function checkTextQuestion(deps: Deps, runId: string): Promise<number | null> {
  const { store, carrier, clock, timing } = deps;
  const question = await store.textQuestions.find(runId);
  if (question?.status !== 'open') return null;
  const { carrierMessageId, expiresAt, createdAt } = question;
  const remainingMs = expiresAt.getTime() - clock.now().getTime();
  if (
    remainingMs <= 0 ||
    (carrierMessageId && (await carrier.isTextUndelivered(carrierMessageId).catch(() => false)))
  ) {
    await closeTextQuestion(deps, runId, remainingMs <= 0 ? 'expired' : 'undelivered');
    return null;
  }
  // The interval doubles, which keeps the history short and still detects a lost delivery report early.
  return Math.min(
    remainingMs,
    Math.max(timing.pollIntervalMs, clock.now().getTime() - createdAt.getTime()),
  );
}

/** A late reply books nothing, but its sender expects it to be read. */
async function forwardLateReply(
  deps: CoreDeps,
  { runId, lateReplyCount }: TextQuestion,
  reply: string,
): Promise<void> {
  const { store } = deps;
  if (lateReplyCount >= MAX_LATE_REPLIES) return;
  await store.textQuestions.update(runId, { lateReplyCount: lateReplyCount + 1 });
  const { goalId, terms, phone } = await store.runs.get(runId);
  const goal = await getGoal(deps, goalId);
  await postInboxAlert(
    deps,
    goal,
    `${terms.callee_name ?? phone} texted after the question of ${runId} was closed: "${toStorableText(reply)}"`,
    runId,
  );
  await publishAwaitingOwner(deps, goal, 'message');
}

/** Handles a text to the sending number, once per `carrierMessageId`. */
export function receiveText(
  deps: CoreDeps,
  carrierMessageId: string,
  phone: string,
  body: string,
): Promise<void> {
  const { store, clock } = deps;
  return withTextLock(deps, phone, async () => {
    if (!(await store.textQuestions.addReplyId(carrierMessageId))) return;
    if (isOptOutKeyword(body)) await suppressPhoneForAllCallers(deps, phone, 'Replied STOP');
    const question = await findRecentQuestion(deps, phone);
    if (!question) return;
    const reply = body.slice(0, MAX_REPLY_LENGTH);
    if (question.status !== 'open' || question.expiresAt <= clock.now())
      return forwardLateReply(deps, question, reply);
    await store.textQuestions.update(question.runId, { reply });
    await closeTextQuestion(
      deps,
      question.runId,
      isOptOutKeyword(body) ? 'stopped' : classifyTextReply(body, question.code),
    );
  });
}
