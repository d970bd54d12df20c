import * as z from 'zod';
import { computeDigest } from '../../domain/common/digest.js';
import {
  ChunkAnnotations,
  Passage,
  type KnowledgeSource,
} from '../../domain/hotlines/knowledge.js';
import type { Material as MaterialRow, Prisma } from '../generated/client.js';
import { generateId } from './ids.js';
import { Repository } from './repository.js';

export type Material = Omit<MaterialRow, 'passages'>;
/** Includes the passages, as unparsed JSON. */
export type MaterialWithContent = MaterialRow;
type NewMaterial = Omit<Material, 'id' | 'number' | 'digest' | 'inUse' | 'createdAt'> & {
  passages: Passage[];
};

const omit = { passages: true } as const;

export class MaterialRepository extends Repository {
  /** Requires the Goal lock, because it assigns the next file number. */
  async create(material: NewMaterial): Promise<Material> {
    const number =
      (await this.db.client.material.count({ where: { goalId: material.goalId } })) + 1;
    return this.db.client.material.create({
      data: {
        ...material,
        id: generateId('mat'),
        number,
        digest: computeDigest(material.passages),
      },
      omit,
    });
  }

  async createCopy(goalId: string, material: MaterialWithContent): Promise<void> {
    const passages = material.passages as Prisma.InputJsonValue;
    await this.db.client.material.create({
      data: { ...material, passages, id: generateId('mat'), goalId },
      select: { id: true },
    });
  }

  /** Returns null unless the stored passages match `digest`. */
  async findSource(
    goalId: string,
    { number, digest }: Pick<Material, 'number' | 'digest'>,
  ): Promise<KnowledgeSource | null> {
    const row = await this.db.client.material.findUnique({
      where: { goalId_number: { goalId, number } },
    });
    if (!row || computeDigest(row.passages) !== digest) return null;
    return { number, filename: row.filename, passages: z.array(Passage).parse(row.passages) };
  }

  listInUse(goalId: string): Promise<Material[]> {
    return this.db.client.material.findMany({
      where: { goalId, inUse: true },
      omit,
      orderBy: { number: 'asc' },
    });
  }

  listAllWithContent(goalId: string): Promise<MaterialWithContent[]> {
    return this.db.client.material.findMany({ where: { goalId } });
  }

  async markUnused(id: string): Promise<void> {
    await this.db.client.material.updateMany({ where: { id }, data: { inUse: false } });
  }

  async addReading(materialId: string, part: number, reading: ChunkAnnotations): Promise<void> {
    await this.db.client.materialReading.createMany({
      data: { materialId, part, reading },
      skipDuplicates: true,
    });
  }

  async listReadings(goalId: string): Promise<ChunkAnnotations[]> {
    const rows = await this.db.client.materialReading.findMany({
      where: { material: { goalId, inUse: true } },
      orderBy: [{ materialId: 'asc' }, { part: 'asc' }],
    });
    return rows.map(({ reading }) => ChunkAnnotations.parse(reading));
  }

  listReadParts(goalId: string): Promise<{ materialId: string; part: number }[]> {
    return this.db.client.materialReading.findMany({
      where: { material: { goalId, inUse: true } },
      select: { materialId: true, part: true },
    });
  }
}
