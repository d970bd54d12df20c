import * as z from 'zod';
import { BindingState, VoiceRouting } from '../../domain/hotlines/binding.js';
import type { Binding as BindingRow } from '../generated/client.js';
import { generateId } from './ids.js';
import { decodeRow, Repository, type Decoded } from './repository.js';

const Columns = z.object({ state: BindingState, previousRouting: VoiceRouting });
export type Binding = Decoded<BindingRow, typeof Columns>;

export class BindingRepository extends Repository {
  async find(
    where: { id: string } | { goalId: string } | { phone: string },
  ): Promise<Binding | null> {
    const row = await this.db.client.binding.findUnique({ where });
    return row && decodeRow(Columns, row);
  }

  async listConnectedToOtherUrl(publicUrl: string): Promise<Binding[]> {
    const rows = await this.db.client.binding.findMany({
      where: { state: 'connected', publicUrl: { not: publicUrl } },
    });
    return rows.map((row) => decodeRow(Columns, row));
  }

  /** Returns the binding's id. */
  async upsert(
    goalId: string,
    phone: string,
    data: Pick<Binding, 'state' | 'approvalId' | 'previousRouting'>,
  ): Promise<string> {
    const row = await this.db.client.binding.upsert({
      where: { goalId },
      create: { id: generateId('bind'), goalId, phone, ...data },
      update: data,
    });
    return row.id;
  }

  async update(
    id: string,
    data: Partial<Pick<Binding, 'state' | 'approvalId' | 'publicUrl'>>,
  ): Promise<void> {
    await this.db.client.binding.update({ where: { id }, data });
  }

  async delete(id: string): Promise<boolean> {
    return (await this.db.client.binding.deleteMany({ where: { id } })).count > 0;
  }
}
