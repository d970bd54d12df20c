import * as z from 'zod';
import { Plan } from '../../domain/plans/plan.js';
import type { Plan as PlanRow } from '../generated/client.js';
import { generateId } from './ids.js';
import { decodeRow, Repository, type Decoded } from './repository.js';

const Columns = z.object({ plan: Plan });
export type StoredPlan = Decoded<PlanRow, typeof Columns>;

export class PlanRepository extends Repository {
  async create(goalId: string, revision: number, plan: Plan): Promise<void> {
    await this.db.client.plan.create({ data: { id: generateId('plan'), goalId, revision, plan } });
  }

  /** The Plan of the Goal's current revision. */
  async findCurrent({
    id: goalId,
    revision,
  }: {
    id: string;
    revision: number;
  }): Promise<StoredPlan | null> {
    const row = await this.db.client.plan.findUnique({
      where: { goalId_revision: { goalId, revision } },
    });
    return row && decodeRow(Columns, row);
  }

  async update(id: string, data: Partial<Pick<StoredPlan, 'plan' | 'reportedKey'>>): Promise<void> {
    await this.db.client.plan.update({ where: { id }, data });
  }
}
