import { isSlotAcceptable, toExactTimeRange, type Slot } from '../../domain/bookings/slot.js';
import type { FreeSlot } from '../../domain/campaigns/campaign.js';
import { addMilliseconds, getSlotStart, toInstant } from '../../domain/common/date-time.js';
import { ConflictError } from '../../domain/common/errors.js';
import type { Hold } from '../../domain/gate/index.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { SlotHold } from '../../prisma/repositories/slot-holds.js';
import type { CoreDeps } from '../common/deps.js';

export type SlotState = FreeSlot & { startsAt: Date; status: SlotHold['status'] | 'free' };

/** More options than this are hard to follow on the phone. */
const MAX_OFFERED_SLOTS = 3;
const MIN_NOTICE_MS = 3600_000;

/** A campaign Run's first acceptable time is its row's own appointment. */
const isRescheduling = (run: Run, slot: Slot): boolean =>
  !!run.campaignId && !isSlotAcceptable(slot, run.terms.acceptable.slice(0, 1));

/**
 * Guards a check of a hold together with the write that depends on it. Holds span all of an owner's
 * campaigns. Other Runs have none, and need only a transaction.
 */
export function withSlotLock<T>(
  { store }: CoreDeps,
  { ownerId, campaignId }: Pick<Run, 'ownerId' | 'campaignId'>,
  work: () => Promise<T>,
): Promise<T> {
  return campaignId ? store.withAdvisoryLock(`slots/${ownerId}`, work) : store.transaction(work);
}

export async function getSlotStates(
  { store }: CoreDeps,
  ownerId: string,
  slots: FreeSlot[],
  zone: string,
): Promise<SlotState[]> {
  if (slots.length === 0) return [];
  const timedSlots = slots.map((slot) => ({
    ...slot,
    startsAt: toInstant(slot.date, slot.time, zone),
  }));
  const holds = await store.slotHolds.listByStartTimes(
    ownerId,
    timedSlots.map(({ startsAt }) => startsAt),
  );
  return timedSlots.map((slot) => {
    const hold = holds.find(
      ({ startsAt, group }) =>
        +startsAt === +slot.startsAt && (!group || !slot.group || group === slot.group),
    );
    return { ...slot, status: hold?.status ?? 'free' };
  });
}

/**
 * Holds the free slots nearest to the row's own time, and adds them to the Run's terms. Takes only
 * its share if `lineCount` calls may run at once.
 */
export async function holdFreeSlots(
  deps: CoreDeps,
  run: Run,
  slots: FreeSlot[],
  zone: string,
  lineCount: number,
): Promise<void> {
  const { store, clock } = deps;
  const { ownerId, terms } = run;
  const [ownTime] = terms.acceptable;
  if (slots.length === 0 || !ownTime || terms.window_end) return;
  await withSlotLock(deps, run, async () => {
    const ownStartMs = +toInstant(ownTime.date, ownTime.earliest, zone);
    const getDistanceMs = ({ startsAt }: SlotState): number => Math.abs(+startsAt - ownStartMs);
    const earliestStart = addMilliseconds(clock.now(), MIN_NOTICE_MS);
    const freeSlots = (await getSlotStates(deps, ownerId, slots, zone))
      .filter(
        (slot) =>
          slot.status === 'free' && getDistanceMs(slot) > 0 && slot.startsAt > earliestStart,
      )
      .sort((a, b) => getDistanceMs(a) - getDistanceMs(b));
    const offered = freeSlots.slice(
      0,
      Math.min(MAX_OFFERED_SLOTS, Math.ceil(freeSlots.length / lineCount)),
    );
    await store.slotHolds.createMany(
      offered.map(({ startsAt, group }) => ({
        ownerId,
        startsAt,
        group,
        status: 'held',
        runId: run.id,
      })),
    );
    const offeredTimes = offered.map(({ date, time }) =>
      toExactTimeRange({ appointment_date: date, appointment_time: time }),
    );
    await store.runs.update(run.id, {
      terms: { ...terms, acceptable: [ownTime, ...offeredTimes] },
    });
  });
}

/** The input of the gate's check E6. Undefined for a time that needs no hold. */
export async function recheckSlotHold(
  { store, clock }: CoreDeps,
  run: Run,
  slot: Slot,
): Promise<Hold | undefined> {
  if (!isRescheduling(run, slot)) return undefined;
  const startsAt = getSlotStart(slot);
  const isHeld = await store.slotHolds.isHeldByRun(run.id, startsAt);
  return {
    expires_at: startsAt.toISOString(),
    recheck: { status: isHeld ? 'held' : 'lost', checked_at: clock.now().toISOString() },
  };
}

/** Call it only when the Run certainly booked none of its slots. A BLOCK keeps all of them held. */
export async function releaseSlotHolds({ store }: CoreDeps, run: Run): Promise<void> {
  if (run.campaignId) await store.slotHolds.deleteUnbooked(run.id);
}

/** Overrides another Run's hold, but not a booking. */
async function takeSlot({ store }: CoreDeps, hold: SlotHold): Promise<void> {
  const booked = await store.slotHolds.findBookedOverlap(hold);
  if (booked) throw new ConflictError(`That slot is already booked, by the call ${booked.runId}.`);
  await store.slotHolds.replaceOverlapping(hold);
}

/** Marks `slot` as booked, and releases the Run's other holds. Requires the slot lock. */
export async function bookHeldSlot(deps: CoreDeps, run: Run, slot: Slot): Promise<void> {
  if (isRescheduling(run, slot)) {
    const { group } = await deps.store.campaignRows.getByRun(run);
    await takeSlot(deps, {
      ownerId: run.ownerId,
      startsAt: getSlotStart(slot),
      group,
      status: 'booked',
      runId: run.id,
    });
  }
  await releaseSlotHolds(deps, run);
}

export function withdrawSlot(
  deps: CoreDeps,
  { id: campaignId, ownerId }: { id: string; ownerId: string },
  { date, time, group }: FreeSlot,
  zone: string,
): Promise<void> {
  return withSlotLock(deps, { ownerId, campaignId }, () =>
    takeSlot(deps, {
      ownerId,
      startsAt: toInstant(date, time, zone),
      group,
      status: 'withdrawn',
      runId: null,
    }),
  );
}
