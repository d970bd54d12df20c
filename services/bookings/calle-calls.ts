import { redactVerdictQuotes } from '../../domain/bookings/verdict-redaction.js';
import { NotFoundError } from '../../domain/common/errors.js';
import type { CalleCall, CalleCallFilter } from '../../prisma/repositories/calle-calls.js';
import { FIRST_OWNER_ID } from '../accounts/api-keys.js';
import type { CoreDeps } from '../common/deps.js';

/** Keeps the first verdict, so a repeated webhook books nothing twice. */
export function recordCalleCall(
  { store }: CoreDeps,
  call: Omit<CalleCall, 'createdAt'>,
): Promise<void> {
  return store.calleCalls.createIfAbsent(call);
}

export async function isCalleCallRecorded({ store }: CoreDeps, id: string): Promise<boolean> {
  return (await store.calleCalls.find(id)) !== null;
}

/** Deletes the annotations of the matching calls, and the quotes in their verdicts. */
export async function deleteCalleAnnotations(
  { store }: CoreDeps,
  filter: CalleCallFilter,
): Promise<void> {
  let calls: CalleCall[];
  while ((calls = await store.calleCalls.listAnnotated(filter)).length > 0) {
    for (const { id, verdict } of calls)
      await store.calleCalls.deleteAnnotations(id, redactVerdictQuotes(verdict));
  }
}

/** The CALL-E key belongs to the installation, so only the first owner can read its calls. */
export async function getCalleCall(
  { store }: CoreDeps,
  id: string,
  ownerId: string,
): Promise<CalleCall> {
  const call = ownerId === FIRST_OWNER_ID ? await store.calleCalls.find(id) : null;
  if (!call) throw new NotFoundError('CALL-E call');
  return call;
}
