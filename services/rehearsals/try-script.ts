import { startTextCall } from '../../agents/voice/text-call.js';
import { ZERO_USAGE } from '../../domain/accounts/model-usage.js';
import { computeLiveTestVerdict } from '../../domain/bookings/booking-status.js';
import type { Turn } from '../../domain/common/transcript.js';
import { buildSampleTerms } from '../../domain/publishing/run-request.js';
import type { CallNotes } from '../../domain/runs/call-notes.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import { checkDailySpendCap } from '../accounts/model-budget.js';
import type { Deps } from '../common/deps.js';
import { loadKnowledgeBase } from '../run-specs/knowledge.js';
import { getSpecVersion } from '../run-specs/versions.js';

/** The client holds this between turns. */
interface TrialState {
  version: number;
  turns: Turn[];
  notes: CallNotes;
}

export interface TrialTurn {
  state: TrialState;
  agentLines: string[];
  hasEnded: boolean;
  verdict: ReturnType<typeof computeLiveTestVerdict> | null;
}

/** Plays one turn of a text call in which the owner is the other party. */
export async function playTrialTurn(
  deps: Deps,
  goal: Goal,
  request: { version?: number; state?: TrialState; text?: string },
): Promise<TrialTurn> {
  const { store, clock, model } = deps;
  const { spec, version } = await getSpecVersion(
    deps,
    goal.id,
    request.state?.version ?? request.version,
  );
  await checkDailySpendCap(deps, goal.ownerId);
  const previous = request.state?.turns.length ? request.state : undefined;
  const call = startTextCall(spec, model, {
    // Usage restarts at zero, so that the charge does not depend on what the client sent.
    resume: previous && {
      ...previous,
      notes: { ...previous.notes, usage: ZERO_USAGE },
      after: 'pause',
    },
    knowledge: await loadKnowledgeBase(deps, { goalId: goal.id, spec }),
  });
  await call.sendUtterance();
  await call.sendUtterance(request.text);
  const { turns, notes } = call.close();
  const now = clock.now();
  await store.tallies.addSpend(goal.ownerId, notes.usage.cost_usd, now);
  return {
    state: { version, turns, notes },
    agentLines: turns
      .slice(previous?.turns.length)
      .flatMap(({ speaker, text }) => (speaker === 'bot' ? [text] : [])),
    hasEnded: call.hasEnded,
    verdict: call.hasEnded
      ? computeLiveTestVerdict({
          spec,
          terms: buildSampleTerms(spec, now),
          turns,
          notes,
          startedAt: now,
        })
      : null,
  };
}
