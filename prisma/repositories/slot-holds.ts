import * as z from 'zod';
import type { Prisma, SlotHold as SlotHoldRow } from '../generated/client.js';
import { decodeRow, Repository, type Decoded } from './repository.js';

const Columns = z.object({ status: z.enum(['held', 'booked', 'withdrawn']) });
export type SlotHold = Decoded<SlotHoldRow, typeof Columns>;
type SlotKey = Pick<SlotHold, 'ownerId' | 'startsAt' | 'group'>;

/** A slot with an empty `group` overlaps every slot at its time. */
const toOverlapWhere = ({ ownerId, startsAt, group }: SlotKey): Prisma.SlotHoldWhereInput => ({
  ownerId,
  startsAt,
  ...(group && { group: { in: [group, ''] } }),
});

export class SlotHoldRepository extends Repository {
  async createMany(data: SlotHold[]): Promise<void> {
    await this.db.client.slotHold.createMany({ data });
  }

  async listByStartTimes(ownerId: string, startTimes: Date[]): Promise<SlotHold[]> {
    const rows = await this.db.client.slotHold.findMany({
      where: { ownerId, startsAt: { in: startTimes } },
    });
    return rows.map((row) => decodeRow(Columns, row));
  }

  async isHeldByRun(runId: string, startsAt: Date): Promise<boolean> {
    return (await this.db.client.slotHold.count({ where: { runId, startsAt } })) > 0;
  }

  findBookedOverlap(slot: SlotKey): Promise<Pick<SlotHold, 'runId'> | null> {
    return this.db.client.slotHold.findFirst({
      where: { ...toOverlapWhere(slot), status: 'booked' },
    });
  }

  async replaceOverlapping(hold: SlotHold): Promise<void> {
    await this.db.client.slotHold.deleteMany({ where: toOverlapWhere(hold) });
    await this.db.client.slotHold.create({ data: hold });
  }

  async deleteUnbooked(runId: string): Promise<void> {
    await this.db.client.slotHold.deleteMany({ where: { runId, status: 'held' } });
  }
}
