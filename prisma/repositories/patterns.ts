import * as z from 'zod';
import { Pattern } from '../../domain/gate/index.js';
import type { Pattern as PatternRow } from '../generated/client.js';
import { generateId } from './ids.js';
import { decodeRow, Repository, type Decoded } from './repository.js';

const Columns = z.object({ pattern: Pattern });
export type SavedPattern = Decoded<PatternRow, typeof Columns>;

export class PatternRepository extends Repository {
  async create(ownerId: string, pattern: Pattern): Promise<SavedPattern> {
    return decodeRow(
      Columns,
      await this.db.client.pattern.create({ data: { id: generateId('pat'), ownerId, pattern } }),
    );
  }

  async list(ownerId: string): Promise<SavedPattern[]> {
    const rows = await this.db.client.pattern.findMany({
      where: { ownerId },
      orderBy: { id: 'asc' },
    });
    return rows.map((row) => decodeRow(Columns, row));
  }

  async delete(ownerId: string, id: string): Promise<boolean> {
    return (await this.db.client.pattern.deleteMany({ where: { ownerId, id } })).count > 0;
  }
}
