import { AppError, NotFoundError } from '../../domain/common/errors.js';
import { parsePhone } from '../../domain/common/phone.js';
import type { PageQuery } from '../../prisma/repositories/pagination.js';
import type { Suppression } from '../../prisma/repositories/suppressions.js';
import type { CoreDeps, Deps } from '../common/deps.js';

export function requirePhone({ policy }: Deps, text: string): string {
  const phone = parsePhone(text, policy.homeCountry);
  if (!phone) throw new AppError('malformed_phone', 'That is not a valid phone number.');
  return phone;
}

export async function suppressPhone(
  { store, clock }: CoreDeps,
  ownerId: string,
  phone: string,
  reason: string,
): Promise<void> {
  await store.suppressions.add(ownerId, [phone], reason, clock.now());
}

/** Owners share the sending number, so a STOP applies to every owner who has called `phone`. */
export async function suppressPhoneForAllCallers(
  deps: CoreDeps,
  phone: string,
  reason: string,
): Promise<void> {
  for (const ownerId of await deps.store.runs.listOwnerIdsByPhone(phone))
    await suppressPhone(deps, ownerId, phone, reason);
}

/** `entries` are numbers as the owner typed them. */
export async function importSuppressions(
  { store, clock, policy }: Deps,
  ownerId: string,
  entries: string[],
  reason: string,
): Promise<Record<'added' | 'alreadyListed' | 'unreadable', string[]>> {
  const parsed = entries.map((entry) => parsePhone(entry, policy.homeCountry));
  const phones = [...new Set(parsed.filter((phone) => phone !== null))];
  if (phones.length === 0)
    throw new AppError(
      'malformed_phone',
      `None of these is a valid phone number: ${entries.slice(0, 3).join('; ')}`,
    );
  const added = new Set(await store.suppressions.add(ownerId, phones, reason, clock.now()));
  return {
    added: [...added],
    alreadyListed: phones.filter((phone) => !added.has(phone)),
    unreadable: entries.filter((_, index) => parsed[index] === null),
  };
}

export function listSuppressions(
  { store }: CoreDeps,
  ownerId: string,
  page: PageQuery,
  phone?: string,
): Promise<Suppression[]> {
  return store.suppressions.list(ownerId, page, phone);
}

export async function removeSuppression(
  { store }: CoreDeps,
  ownerId: string,
  phone: string,
): Promise<void> {
  if (!(await store.suppressions.delete(ownerId, phone)))
    throw new NotFoundError('number on the do-not-call list');
}
