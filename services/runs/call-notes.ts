import type { CallNotes } from '../../domain/runs/call-notes.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { SessionLease } from '../../prisma/repositories/transcripts.js';
import { suppressPhone } from '../accounts/suppressions.js';
import type { CoreDeps } from '../common/deps.js';
import { getGoal } from '../goals/goal-access.js';
import { postInboxAlert, postMessage, publishAwaitingOwner } from '../goals/owner-notices.js';

/** `notes.messages` has all of the call's messages so far. The owner is told of each one once. */
async function saveCallerMessages(deps: CoreDeps, run: Run, notes: CallNotes): Promise<void> {
  const { ownerId, goalId, id: runId } = run;
  const created = await deps.store.callerMessages.createMissing(
    notes.messages.map(({ name, callback, text }, position) => ({
      ownerId,
      goalId,
      runId,
      position,
      name,
      callback: callback ?? run.phone,
      text,
    })),
  );
  for (const { name, callback, text } of created) {
    const goal = await getGoal(deps, goalId);
    await postMessage(
      deps,
      goal,
      'alert',
      `Message from ${name ?? 'a caller'} (${callback}): ${JSON.stringify(text)} (${runId})`,
    );
    await publishAwaitingOwner(deps, goal, 'message');
  }
}

async function postEmergencyAlert(deps: CoreDeps, run: Run): Promise<void> {
  const speaker = run.terms.callee_name ?? 'The person on the line';
  const text = `Urgent: ${speaker} (${run.phone}) said something that may be an emergency, and was pointed to emergency help. Read the call now: ${run.id}.`;
  const goal = await getGoal(deps, run.goalId);
  await postInboxAlert(deps, goal, text, run.id);
  await publishAwaitingOwner(deps, goal, 'urgent');
}

/** An opt-out, an emergency or a message takes effect immediately, during the call. */
export function saveCallNotes(
  deps: CoreDeps,
  { runId, session }: SessionLease,
  notes: CallNotes,
): Promise<void> {
  const { store } = deps;
  return store.transaction(async () => {
    if (notes.opted_out || notes.urgent || notes.messages.length > 0) {
      const run = await store.runs.get(runId);
      await saveCallerMessages(deps, run, notes);
      if (notes.opted_out) await suppressPhone(deps, run.ownerId, run.phone, 'Asked on a call');
      if (notes.urgent && !run.notes?.urgent) await postEmergencyAlert(deps, run);
    }
    await store.runs.update(runId, { notes }, { session });
  });
}
