import * as z from 'zod';
import { Slot } from '../../domain/bookings/slot.js';
import { Verdict } from '../../domain/bookings/verdict.js';
import { Annotations } from '../../domain/common/annotations.js';
import { DriftCard } from '../../domain/drift/index.js';
import { AnnotationStatus } from '../../domain/runs/call-annotations.js';
import { Prisma, type CalleCall as CalleCallRow } from '../generated/client.js';
import { decodeRow, Repository, toJsonColumn, type Decoded } from './repository.js';

const Columns = z.object({
  verdict: Verdict,
  drift: DriftCard,
  booking: Slot.nullable(),
  annotations: Annotations.nullable(),
  annotationStatus: AnnotationStatus.nullable(),
});
export type CalleCall = Decoded<CalleCallRow, typeof Columns>;

export type CalleCallFilter = { phone: string } | { createdBefore: Date };

const SCAN_BATCH_SIZE = 200;

export class CalleCallRepository extends Repository {
  async createIfAbsent(call: Omit<CalleCall, 'createdAt'>): Promise<void> {
    await this.db.client.calleCall.createMany({
      data: {
        ...call,
        booking: toJsonColumn(call.booking),
        annotations: toJsonColumn(call.annotations),
      },
      skipDuplicates: true,
    });
  }

  async listAnnotated(filter: CalleCallFilter): Promise<CalleCall[]> {
    const rows = await this.db.client.calleCall.findMany({
      where: {
        annotations: { not: Prisma.DbNull },
        ...('phone' in filter
          ? { phones: { has: filter.phone } }
          : { createdAt: { lt: filter.createdBefore } }),
      },
      take: SCAN_BATCH_SIZE,
    });
    return rows.map((row) => decodeRow(Columns, row));
  }

  async deleteAnnotations(id: string, redactedVerdict: Verdict): Promise<void> {
    await this.db.client.calleCall.update({
      where: { id },
      data: { verdict: redactedVerdict, annotations: Prisma.DbNull, phones: [] },
    });
  }

  async find(id: string): Promise<CalleCall | null> {
    const row = await this.db.client.calleCall.findUnique({ where: { id } });
    return row && decodeRow(Columns, row);
  }
}
