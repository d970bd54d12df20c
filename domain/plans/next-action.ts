import { getEarliestDate } from '../common/date-time.js';
import type { PlanSnapshot } from './plan-snapshot.js';
import { computeStepStates } from './step-state.js';

export type PlanAction =
  | { type: 'verify'; runIds: string[] }
  | { type: 'ask_approval' }
  | { type: 'dial' }
  /** `ms` is the timeout. It is null if only a signal can end the wait. */
  | { type: 'wait'; on: 'approval' | 'call' | 'redial'; ms: number | null }
  | { type: 'report' };

/** Selects a Plan's next action from its stored state. */
export function selectNextAction(snapshot: PlanSnapshot): PlanAction {
  const unreportedRuns = snapshot.runs.filter(
    ({ stage, resultReported }) => stage === 'done' && !resultReported,
  );
  if (unreportedRuns.length > 0)
    return { type: 'verify', runIds: unreportedRuns.map(({ id }) => id) };

  const states = [...computeStepStates(snapshot).values()];
  const dueTimes = states.flatMap((state) => (state.status === 'due' ? [state.dueAt] : []));
  const expiries = states.flatMap((state) =>
    state.status === 'awaiting_approval' ? [state.approval.expiresAt] : [],
  );
  if (dueTimes.some((dueAt) => dueAt <= snapshot.now)) return { type: 'dial' };
  // Only one approval may be pending at a time.
  if (expiries.length === 0 && states.some(({ status }) => status === 'needs_approval'))
    return { type: 'ask_approval' };

  const wakeTimes = [...dueTimes, ...expiries];
  const timeoutMs =
    wakeTimes.length > 0 ? getEarliestDate(...wakeTimes).getTime() - snapshot.now.getTime() : null;
  if (expiries.length > 0) return { type: 'wait', on: 'approval', ms: timeoutMs };
  const isCallInProgress = states.some(
    (state) =>
      state.status === 'calling' ||
      (state.status === 'halted' && state.run.bookingStatus === 'texting'),
  );
  if (isCallInProgress) return { type: 'wait', on: 'call', ms: timeoutMs };
  return dueTimes.length > 0 ? { type: 'wait', on: 'redial', ms: timeoutMs } : { type: 'report' };
}
