import type { Message } from '../../services/common/records.js';
import {
  getCallStatistics,
  type CallStatistics,
} from '../../services/dashboard/call-statistics.js';
import { dismissAlert, getOwnerInbox } from '../../services/dashboard/inbox.js';
import { listGoals } from '../../services/goals/goal-access.js';
import * as api from '../contract/console.js';
import { defineRoute } from '../http/route.js';
import { loadGoalSummaryPage, toGoalSummary } from '../responses/goals.js';
import { toCallerMessageResponse } from '../responses/hotlines.js';
import { toRunResponse } from '../responses/runs.js';

const toCallMetrics = (statistics: CallStatistics): api.CallMetrics => ({
  calls: statistics.callCount,
  outcomes: statistics.outcomeCounts,
  verified: statistics.verifiedCount,
  prevented: statistics.preventedCount,
  seconds: statistics.seconds,
  mean_latency_ms: statistics.meanLatencyMs,
  slowest_latency_ms: statistics.maxLatencyMs,
  spend_usd: statistics.spendUsd,
});

function toAlertResponse({ id, goalId, runId, text, createdAt }: Message): api.AlertResponse {
  return { id, goal_id: goalId, run_id: runId, text, created_at: createdAt.toISOString() };
}

export const consoleRoutes = [
  defineRoute(api.getInbox, async ({ ownerId }, deps) => {
    const { alerts, callerMessages, goals, runs, hasMore } = await getOwnerInbox(deps, ownerId);
    return {
      alerts: alerts.map(toAlertResponse),
      caller_messages: callerMessages.map(toCallerMessageResponse),
      // A Goal that only waits for a Run to be settled is shown as that Run.
      goals: goals
        .map((overview) => toGoalSummary(overview, deps.clock.now()))
        .filter(({ id, waiting_for }) => waiting_for || !runs.some(({ goalId }) => goalId === id)),
      runs: runs.map(toRunResponse),
      has_more: hasMore,
    };
  }),
  defineRoute(api.dismissAlert, async ({ ownerId, params }, deps) => {
    await dismissAlert(deps, ownerId, params.id);
    return { ok: true as const };
  }),
  defineRoute(api.listHotlines, async ({ ownerId, query }, deps) =>
    loadGoalSummaryPage(
      deps,
      await listGoals(deps, { ownerId, kind: 'inbound' }, query),
      query.limit,
    ),
  ),
  defineRoute(api.getOverview, async ({ ownerId, query }, deps) => {
    const { total, days } = await getCallStatistics(deps, ownerId, query.days, query.timezone);
    return {
      total: toCallMetrics(total),
      days: days.map((day) => ({ day: day.date, ...toCallMetrics(day) })),
    };
  }),
];
