import { NotFoundError } from '../../domain/common/errors.js';
import type { StoredCallerMessage } from '../../prisma/repositories/caller-messages.js';
import type { Message } from '../../prisma/repositories/messages.js';
import type { CoreDeps } from '../common/deps.js';
import { getGoal } from '../goals/goal-access.js';
import { loadRunRelations, type RunWithRelations } from '../runs/run-queries.js';
import { loadGoalOverviews, type GoalOverview } from './goal-details.js';

export interface OwnerInbox {
  alerts: Message[];
  callerMessages: StoredCallerMessage[];
  goals: GoalOverview[];
  /** Parked Runs, then unsettled bookings. */
  runs: RunWithRelations[];
  hasMore: boolean;
}

const MAX_ITEMS_PER_LIST = 25;

const truncateList = <Item>(items: Item[]): Item[] => items.slice(0, MAX_ITEMS_PER_LIST);

export async function getOwnerInbox(deps: CoreDeps, ownerId: string): Promise<OwnerInbox> {
  const { store, clock } = deps;
  const page = { limit: MAX_ITEMS_PER_LIST };
  const alerts = await store.messages.listInboxAlerts(ownerId, MAX_ITEMS_PER_LIST + 1);
  const callerMessages = await store.callerMessages.list({ ownerId, handled: false }, page);
  const parkedRuns = await store.runs.list({ ownerId, stage: 'parked' }, page);
  const unsettledRuns = await store.runs.list({ ownerId, bookingStatus: 'unsettled' }, page);
  const runs = [...new Map([...parkedRuns, ...unsettledRuns].map((run) => [run.id, run])).values()];
  const goals = await store.goals.listAwaitingOwner(ownerId, clock.now(), page);
  return {
    alerts: truncateList(alerts),
    callerMessages: truncateList(callerMessages),
    goals: await loadGoalOverviews(deps, truncateList(goals)),
    runs: await loadRunRelations(deps, truncateList(runs)),
    hasMore: [alerts, callerMessages, goals, runs].some(
      ({ length }) => length > MAX_ITEMS_PER_LIST,
    ),
  };
}

/** The alert stays in its Goal's thread. */
export async function dismissAlert(
  deps: CoreDeps,
  ownerId: string,
  messageId: string,
): Promise<void> {
  const message = await deps.store.messages.find(messageId);
  if (
    message?.kind !== 'alert' ||
    !message.goalId ||
    (await getGoal(deps, message.goalId)).ownerId !== ownerId
  )
    throw new NotFoundError('alert');
  await deps.store.messages.removeFromInbox(messageId);
}
