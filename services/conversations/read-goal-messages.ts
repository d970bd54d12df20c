import { toClockInput } from '../../agents/roles/inputs.js';
import { planner, type PlannerDecision, type PlannerInput } from '../../agents/roles/planner.js';
import { computeDigest } from '../../domain/common/digest.js';
import { findPhoneNumbers } from '../../domain/common/phone.js';
import { describeFailureCode } from '../../domain/goals/failure-messages.js';
import { buildFactsQuestion } from '../../domain/goals/goal.js';
import {
  findClarifyingQuestions,
  formatIntentSummary,
  type OwnerInput,
} from '../../domain/goals/intent-review.js';
import { buildBlockedReport, renderReport } from '../../domain/goals/report.js';
import { parseReviewCadence } from '../../domain/hotlines/review.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import { runOwnerRole, type CancellableDeps } from '../accounts/model-budget.js';
import { hasPendingApproval } from '../approvals/approvals.js';
import { voidPlanApprovals } from '../approvals/end-approvals.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { getGoal, withGoalLock } from '../goals/goal-access.js';
import { closeGoal, confirmOpenQuestion } from '../goals/goal-lifecycle.js';
import { reviseGoal, setPhase, updateGoal } from '../goals/goal-updates.js';
import { listOwnerTexts, toThread } from '../goals/model-inputs.js';
import { postMessage, postQuestion, postReport } from '../goals/owner-notices.js';
import { setReviewCadence } from '../reviews/review-schedule.js';

/** What the owner was last shown, and so what a short reply refers to. */
type ShownItem = PlannerInput['on_show'];

const SHOWN_ITEM_BY_QUESTION = {
  facts: 'questions',
  summary: 'summary',
  suggestion: 'suggestion',
  retry: 'suggestion',
  publish: 'report',
  review: 'report',
} as const;
const NOT_AN_APPROVAL =
  'A yes here is not an approval. To go ahead, use the approval itself: `ringfence approve`.';

async function getShownItem(deps: CoreDeps, { id, question, report }: Goal): Promise<ShownItem> {
  if (await hasPendingApproval(deps, id)) return 'approval';
  if (question) return SHOWN_ITEM_BY_QUESTION[question.about];
  return report ? 'report' : 'nothing';
}

async function applyIntent(
  deps: Deps,
  goal: Goal,
  { intent, kind: inferredKind }: Extract<PlannerDecision, { is: 'ready' }>,
  ownerInput: OwnerInput,
  shown: ShownItem,
): Promise<void> {
  const kind = goal.kind ?? inferredKind;
  const { timezone } = goal;
  const isInProgress = goal.status === 'open' && (shown === 'approval' || shown === 'nothing');
  if (isInProgress && computeDigest(intent) === computeDigest(goal.intent))
    return postMessage(
      deps,
      goal,
      'reply',
      'That is already the objective, so nothing has changed.',
    );
  const questions = findClarifyingQuestions(kind, intent, ownerInput, {
    ...deps.policy,
    now: deps.clock.now(),
    timezone,
  });
  if (questions.length > 0) {
    await reviseGoal(deps, goal);
    return postQuestion(deps, goal, buildFactsQuestion(questions));
  }
  await reviseGoal(deps, goal, { kind, intent });
  // An open Goal needs no second confirmation, because its new approval shows the change.
  if (goal.status === 'open')
    return postMessage(deps, goal, 'progress', `The objective is now: ${intent.goal}`);
  await postQuestion(deps, goal, { about: 'summary', text: formatIntentSummary(intent, timezone) });
}

async function applyReading(
  deps: Deps,
  goal: Goal,
  reading: PlannerDecision,
  ownerInput: OwnerInput,
  shown: ShownItem,
): Promise<void> {
  const postReply = (text: string): Promise<void> =>
    goal.status === 'draft' && !goal.question
      ? postQuestion(deps, goal, buildFactsQuestion(['What would you like done by phone?']))
      : postMessage(deps, goal, 'reply', text);
  switch (reading.is) {
    case 'ready':
      return applyIntent(deps, goal, reading, ownerInput, shown);
    case 'needs_more':
      await reviseGoal(deps, goal);
      return postQuestion(deps, goal, buildFactsQuestion(reading.questions));
    case 'blocked':
      await voidPlanApprovals(deps, goal.id);
      return goal.status === 'open'
        ? postReply(reading.reply)
        : postReport(deps, goal, renderReport(buildBlockedReport(reading.reply, null)));
    case 'agreement':
      if (await confirmOpenQuestion(deps, goal)) return;
      return postReply(
        shown === 'approval'
          ? NOT_AN_APPROVAL
          : (goal.question?.text ?? 'There is nothing to confirm.'),
      );
    case 'close':
      return closeGoal(deps, goal.id, 'The Goal is closed. Nothing more will be dialled for it.');
    case 'remark':
      return postReply(reading.reply);
  }
}

/** Has the planner interpret the Goal's pending messages, and applies the result. */
export async function readGoalMessages(deps: CancellableDeps, goalId: string): Promise<void> {
  const { store, clock, policy } = deps;
  await setPhase(deps, goalId, 'normalize');
  const goal = await getGoal(deps, goalId);
  const thread = await store.messages.listLatest({ goalId });
  const pending = await store.messages.listPending({ goalId });
  const texts = await listOwnerTexts(deps, goalId);
  const ownerInput = {
    texts,
    phones: [...new Set(texts.flatMap((text) => findPhoneNumbers(text, policy.homeCountry)))],
  };
  const input: PlannerInput = {
    now: toClockInput(clock.now(), goal.timezone),
    kind: goal.kind,
    phone_numbers_given: ownerInput.phones,
    current_intent: goal.intent,
    on_show: await getShownItem(deps, goal),
    earlier: toThread(thread.filter((message) => !message.pending)),
    new_messages: pending.map(({ text }) => text),
  };
  const cadence =
    goal.question?.about === 'review' && parseReviewCadence(input.new_messages.join(' '));
  const reading =
    pending.length > 0 && !cadence
      ? (await runOwnerRole(deps, goal.ownerId, planner, input)).reading
      : undefined;

  await withGoalLock(deps, goalId, async (current) => {
    if (current.status === 'closed') return;
    // A yes to a retry question answers only that question. Earlier messages stay pending.
    const confirmsRetry = reading?.is === 'agreement' && current.question?.about === 'retry';
    if (
      (cadence || reading) &&
      (await store.messages.markProcessed(confirmsRetry ? pending.slice(-1) : pending))
    ) {
      if (cadence) await setReviewCadence(deps, goalId, cadence);
      if (reading) await applyReading(deps, current, reading, ownerInput, input.on_show);
    }
    await updateGoal(deps, goalId, {
      hasUnreadMessage: (await store.messages.listPending({ goalId })).length > 0,
    });
  });
}

/** Explains an activity that ran out of retries, and asks the owner whether to try again. */
export function reportGoalFailure(
  deps: CoreDeps,
  goalId: string,
  failureCode: string,
): Promise<void> {
  return withGoalLock(deps, goalId, async (goal) => {
    if (goal.status === 'closed' || (goal.question?.about === 'retry' && !goal.hasUnreadMessage))
      return;
    // A message that could not be read may have changed the objective.
    await voidPlanApprovals(deps, goalId);
    await updateGoal(deps, goalId, { hasUnreadMessage: false });
    const explanation = describeFailureCode(failureCode);
    const nextStep = 'Nothing is lost. Shall I try again?';
    const question = { about: 'retry', text: `${explanation} ${nextStep}` } as const;
    if (goal.report) await postQuestion(deps, goal, question);
    else
      await postReport(
        deps,
        goal,
        renderReport(buildBlockedReport(explanation, nextStep)),
        question,
      );
  });
}
