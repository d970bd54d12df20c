import { runRole, type ModelContext, type Role } from '../../agents/roles/role.js';
import { AppError } from '../../domain/common/errors.js';
import type { Deps } from '../common/deps.js';

/** Adds the signal that cancels the calling activity's model requests. */
export type CancellableDeps = Deps & { abortSignal?: AbortSignal };

export async function isDailySpendCapReached(
  { store, clock, policy }: Deps,
  ownerId: string,
): Promise<boolean> {
  return (await store.tallies.sumSpendToday(ownerId, clock.now())) >= policy.dailySpendUsd;
}

export async function checkDailySpendCap(deps: Deps, ownerId: string): Promise<void> {
  if (await isDailySpendCapReached(deps, ownerId))
    throw new AppError('insufficient_balance', "Today's spend cap is reached.");
}

/** Charges the model usage of `work` to the owner, also if it fails. Throws past the daily cap. */
export async function withModelBudget<T>(
  deps: CancellableDeps,
  ownerId: string,
  work: (context: ModelContext) => Promise<T>,
): Promise<T> {
  await checkDailySpendCap(deps, ownerId);
  let costUsd = 0;
  try {
    return await work({
      model: deps.model,
      signal: deps.abortSignal,
      onUsage: (usage) => void (costUsd += usage.cost_usd),
    });
  } finally {
    await deps.store.tallies.addSpend(ownerId, costUsd, deps.clock.now());
  }
}

export function runOwnerRole<Input, Output>(
  deps: CancellableDeps,
  ownerId: string,
  role: Role<Input, Output>,
  input: Input,
): Promise<Output> {
  return withModelBudget(deps, ownerId, (context) => runRole(role, input, context));
}
