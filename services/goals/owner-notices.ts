import {
  buildFactsQuestion,
  type MessageKind,
  type Question,
  type Report,
} from '../../domain/goals/goal.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { CoreDeps } from '../common/deps.js';
import { publishWebhookEvent } from '../webhooks/deliveries.js';
import { withCurrentRevision, type GoalRevisionRef } from './goal-access.js';
import { setPhase, updateGoal } from './goal-updates.js';

/** Stores a message to the owner, in the Goal's thread and in its conversation. */
export async function postMessage(
  { store }: CoreDeps,
  { id, conversationId }: Pick<Goal, 'id' | 'conversationId'>,
  kind: MessageKind,
  text: string,
): Promise<void> {
  await store.messages.create({ goalId: id, conversationId, kind, text });
}

/** Stores a message that also stays in the owner's inbox until it is dismissed. */
export async function postInboxAlert(
  { store }: CoreDeps,
  { id, conversationId, ownerId }: Goal,
  text: string,
  runId?: string,
): Promise<void> {
  await store.messages.create({
    goalId: id,
    conversationId,
    kind: 'alert',
    text,
    runId,
    inboxOwnerId: ownerId,
  });
}

export function publishAwaitingOwner(
  deps: CoreDeps,
  { id, ownerId, objective }: Goal,
  awaits: string,
): Promise<void> {
  return publishWebhookEvent(deps, ownerId, 'goal.awaiting_owner', () => ({
    goal_id: id,
    objective,
    awaits,
  }));
}

export async function postQuestion(deps: CoreDeps, goal: Goal, question: Question): Promise<void> {
  await updateGoal(deps, goal.id, { question });
  await postMessage(
    deps,
    goal,
    question.about === 'summary' ? 'summary' : 'question',
    question.text,
  );
  await publishAwaitingOwner(deps, goal, question.about);
}

/** Asks for missing facts, unless the Goal has been closed or revised since `ref`. */
export async function askForFacts(
  deps: CoreDeps,
  ref: GoalRevisionRef,
  questions: string[],
): Promise<void> {
  await withCurrentRevision(deps, ref, (goal) =>
    postQuestion(deps, goal, buildFactsQuestion(questions)),
  );
}

export async function postReport(
  deps: CoreDeps,
  goal: Goal,
  report: Report,
  question: Question | null = null,
): Promise<void> {
  await setPhase(deps, goal.id, 'report');
  await updateGoal(deps, goal.id, { report, question });
  await postMessage(deps, goal, 'report', report.text);
  if (report.status !== 'complete')
    await publishAwaitingOwner(deps, goal, question?.about ?? 'decision');
}
