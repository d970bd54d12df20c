import { setTimeout as sleep } from 'node:timers/promises';
import { addMilliseconds } from '../../domain/common/date-time.js';
import { AppError } from '../../domain/common/errors.js';
import { RunSpec, type CallTerms } from '../../domain/run-specs/run-spec.js';
import { ERASED_TEXT, type PersonalData } from '../../prisma/repositories/personal-data.js';
import { FIRST_OWNER_ID } from '../accounts/api-keys.js';
import { suppressPhone } from '../accounts/suppressions.js';
import { deleteCalleAnnotations } from '../bookings/calle-calls.js';
import { closeTextQuestion } from '../bookings/text-questions.js';
import type { CoreDeps } from '../common/deps.js';
import { signalRuns } from '../common/outbox.js';
import { closeGoal } from '../goals/goal-lifecycle.js';
import { cancelRuns } from '../runs/end-run.js';

/** Long enough for a live call to be hung up and stored. */
const CALL_END_TIMEOUT_MS = 20_000;
const POLL_INTERVAL_MS = 200;

const BLANK_TERMS: CallTerms = { callee_name: ERASED_TEXT, acceptable: [], variables: {} };
const BLANK_SPEC = RunSpec.parse({
  title: ERASED_TEXT,
  purpose: ERASED_TEXT,
  on_behalf_of: ERASED_TEXT,
  ask_for_person: null,
  language: 'en',
  timezone: 'UTC',
  talking_points: [ERASED_TEXT],
  facts: [],
  agreement: null,
  result_fields: [],
  voicemail: null,
  scenarios: [{ name: ERASED_TEXT, persona: ERASED_TEXT, expectation: ERASED_TEXT }],
});

export function findPersonalData(
  { store }: CoreDeps,
  ownerId: string,
  phone: string,
): Promise<PersonalData> {
  return store.personalData.find(ownerId, phone);
}

/**
 * Suppresses `phone`, and waits for its calls to end. Call it outside the transaction of
 * `erasePersonalData`, so that it holds even if the erasure must be retried.
 */
export async function stopCallingPerson(
  deps: CoreDeps,
  ownerId: string,
  phone: string,
): Promise<void> {
  const { store, clock } = deps;
  const data = await findPersonalData(deps, ownerId, phone);
  await suppressPhone(deps, ownerId, phone, 'Asked to be erased');
  for (const goalId of data.goalIds)
    await closeGoal(deps, goalId, 'The Goal is closed, since a person in it is being erased.');
  await cancelRuns(deps, { ownerId, phone }, { hangUp: true });
  const question = await store.textQuestions.findOpen(ownerId, phone);
  if (question) await closeTextQuestion(deps, question.runId, 'withdrawn');

  const deadline = addMilliseconds(clock.now(), CALL_END_TIMEOUT_MS);
  while (clock.now() < deadline && (await store.personalData.hasActiveRuns(data)))
    await sleep(POLL_INTERVAL_MS);
}

export function erasePersonalData(
  deps: CoreDeps,
  ownerId: string,
  phone: string,
): Promise<PersonalData> {
  const { store } = deps;
  return store.transaction(async () => {
    const data = await findPersonalData(deps, ownerId, phone);
    // An active Run would write its transcript and receipt after the erasure.
    if (await store.personalData.hasActiveRuns(data))
      throw new AppError(
        'call_not_ready',
        'The number is suppressed, and a call is being ended. Erase it again in a minute.',
      );
    await store.personalData.eraseGoals(ownerId, data);
    await store.runSpecs.erase(data.goalIds, BLANK_SPEC);
    await store.personalData.deleteRunDetails(data);
    // Their workflows wait for a settlement that is no longer possible.
    await signalRuns(deps, await store.personalData.listParkedRuns(data), 'canceled');
    await store.runStages.erase(data.runIds, { phone: ERASED_TEXT, terms: BLANK_TERMS });
    await store.personalData.eraseMentions(ownerId, phone, data);
    if (ownerId === FIRST_OWNER_ID) await deleteCalleAnnotations(deps, { phone });
    return data;
  });
}
