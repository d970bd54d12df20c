import * as z from 'zod';
import { Slot } from '../../domain/bookings/slot.js';
import type { Booking as BookingRow } from '../generated/client.js';
import { decodeRow, Repository, type Decoded } from './repository.js';

const Columns = z.object({ slot: Slot });
export type Booking = Decoded<BookingRow, typeof Columns>;

export class BookingRepository extends Repository {
  async create(data: Omit<Booking, 'createdAt'>): Promise<void> {
    await this.db.client.booking.create({ data });
  }

  async listByRunIds(runIds: string[]): Promise<Booking[]> {
    if (runIds.length === 0) return [];
    const rows = await this.db.client.booking.findMany({ where: { runId: { in: runIds } } });
    return rows.map((row) => decodeRow(Columns, row));
  }
}
