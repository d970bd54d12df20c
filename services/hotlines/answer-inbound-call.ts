import { setTimeout as sleep } from 'node:timers/promises';
import { addMilliseconds } from '../../domain/common/date-time.js';
import { computeMaxCallCost } from '../../domain/runs/run.js';
import type { CallInstruction } from '../../ports/carrier.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { SpecVersion } from '../../prisma/repositories/run-specs.js';
import type { Deps } from '../common/deps.js';
import { signalRuns } from '../common/outbox.js';
import { getGoal } from '../goals/goal-access.js';
import { postInboxAlert } from '../goals/owner-notices.js';
import { loadKnowledgeBase } from '../run-specs/knowledge.js';
import { connectAgent } from '../runs/call-control.js';
import { findRun, type RunWithRelations } from '../runs/run-queries.js';

export interface InboundCall {
  carrierCallId: string;
  from: string;
  to: string;
}

const HOUR_MS = 3600_000;
/** Keeps one caller's redial loop from using up the daily spend cap. */
const MAX_CALLS_PER_CALLER_PER_HOUR = 20;
/** Below the carrier's webhook timeout of 15 seconds. The caller hears ringing meanwhile. */
const INDEXING_WAIT_MS = 8000;
const SPEND_CAP_ALERT =
  "Callers are getting a busy tone, because today's spend cap is reached. Raise RINGFENCE_DAILY_SPEND_USD, or wait until midnight UTC.";

const BUSY: CallInstruction = { type: 'busy' };

/** Returns the call's Run, which keeps `version` to the end, or undefined if a limit refuses the call. */
function createInboundRun(
  deps: Deps,
  goal: Goal,
  version: SpecVersion,
  { carrierCallId, from }: InboundCall,
): Promise<RunWithRelations | undefined> {
  const { store, clock, policy, isSimulated } = deps;
  const { id: goalId, ownerId } = goal;
  const phone = from.slice(0, 64) || 'anonymous';
  return store.withAdvisoryLock(`incoming/${ownerId}`, async () => {
    const existing = await findRun(deps, { carrierCallId });
    if (existing) return existing;
    const now = clock.now();
    const hourAgo = addMilliseconds(now, -HOUR_MS);
    const costUsd = computeMaxCallCost(version.spec, policy.usdPerMinute);
    if ((await store.tallies.sumSpendToday(ownerId, now)) + costUsd > policy.dailySpendUsd) {
      if (!(await store.messages.hasTextSince(goalId, SPEND_CAP_ALERT, hourAgo)))
        await postInboxAlert(deps, goal, SPEND_CAP_ALERT);
      return undefined;
    }
    if (
      (await store.runs.countByCallerSince(goalId, phone, hourAgo)) >= MAX_CALLS_PER_CALLER_PER_HOUR
    )
      return undefined;
    const run = await store.runs.createInbound({
      ownerId,
      goalId,
      runSpecId: version.id,
      source: 'inbound',
      phone,
      terms: { callee_name: null, acceptable: [], variables: {} },
      deadline: now,
      isSimulated: isSimulated.carrier,
      carrierCallId,
      costUsd,
    });
    await store.tallies.addSpend(ownerId, costUsd, now);
    await signalRuns(deps, [run], 'callChanged');
    return { ...run, runSpec: version, booking: null, text: null };
  });
}

/** Answers with the version that is live now. Needs the database, but not Temporal. */
export async function answerInboundCall(
  deps: Deps,
  bindingId: string,
  call: InboundCall,
): Promise<CallInstruction> {
  const { store } = deps;
  const binding = await store.bindings.find({ id: bindingId });
  if (binding?.phone !== call.to) return BUSY;
  const goal = await getGoal(deps, binding.goalId);
  // Between the carrier update and the first live version, calls go to their previous destination.
  if (!goal.publishedSpecId) return { type: 'use_routing', routing: binding.previousRouting };
  const version = await store.runSpecs.getCached(goal.publishedSpecId);
  await Promise.race([
    loadKnowledgeBase(deps, version),
    sleep(INDEXING_WAIT_MS, undefined, { ref: false }),
  ]);
  const run = await createInboundRun(deps, goal, version, call);
  return run ? connectAgent(deps, run) : BUSY;
}
