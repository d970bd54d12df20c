import * as z from 'zod';
import { ReviewCadence, ReviewFinding, ReviewStatus } from '../../domain/hotlines/review.js';
import type { Review as ReviewRow } from '../generated/client.js';
import { generateId } from './ids.js';
import { buildPageQuery, type PageQuery } from './pagination.js';
import { decodeRow, Repository, type Decoded } from './repository.js';

const Columns = z.object({ status: ReviewStatus, findings: z.array(ReviewFinding) });
export type Review = Decoded<ReviewRow, typeof Columns>;

const decodeReview = (row: ReviewRow): Review => decodeRow(Columns, row);

export class ReviewRepository extends Repository {
  async create(goalId: string): Promise<Review> {
    return decodeReview(
      await this.db.client.review.create({ data: { id: generateId('rev'), goalId } }),
    );
  }

  async get(id: string): Promise<Review> {
    return decodeReview(await this.db.client.review.findUniqueOrThrow({ where: { id } }));
  }

  async findLatest(goalId: string, status: Review['status']): Promise<Review | null> {
    const row = await this.db.client.review.findFirst({
      where: { goalId, status },
      orderBy: { id: 'desc' },
    });
    return row && decodeReview(row);
  }

  async list(goalId: string, page: PageQuery): Promise<Review[]> {
    return (await this.db.client.review.findMany(buildPageQuery({ goalId }, page))).map(
      decodeReview,
    );
  }

  async update(
    id: string,
    data: Partial<Omit<Review, 'id' | 'goalId' | 'createdAt'>>,
  ): Promise<void> {
    await this.db.client.review.update({ where: { id }, data });
  }

  async getCadence(goalId: string): Promise<ReviewCadence> {
    const row = await this.db.client.reviewSchedule.findUnique({ where: { goalId } });
    return ReviewCadence.parse(row?.cadence ?? 'off');
  }

  async setCadence(goalId: string, cadence: ReviewCadence): Promise<void> {
    await this.db.client.reviewSchedule.upsert({
      where: { goalId },
      create: { goalId, cadence },
      update: { cadence },
    });
  }

  /** Stores the cadence `off`. Returns false if the Goal already has a cadence. */
  async initializeCadence(goalId: string): Promise<boolean> {
    const { count } = await this.db.client.reviewSchedule.createMany({
      data: { goalId, cadence: 'off' },
      skipDuplicates: true,
    });
    return count > 0;
  }
}
