import * as z from 'zod';
import { Slot } from '../../domain/bookings/slot.js';
import { TextStatus } from '../../domain/bookings/text-status.js';
import type { TextQuestion as TextQuestionRow } from '../generated/client.js';
import { decodeRow, Repository, toStorableText, type Decoded } from './repository.js';

const Columns = z.object({ slot: Slot, status: TextStatus });
export type TextQuestion = Decoded<TextQuestionRow, typeof Columns>;

const decodeQuestion = (row: TextQuestionRow): TextQuestion => decodeRow(Columns, row);

export class TextQuestionRepository extends Repository {
  /** Returns null if the Run already has a question, or its number has an open one. */
  async createOpen(
    question: Pick<TextQuestion, 'runId' | 'phone' | 'slot' | 'code' | 'expiresAt'>,
  ): Promise<TextQuestion | null> {
    const [row] = await this.db.client.textQuestion.createManyAndReturn({
      data: { ...question, openPhone: question.phone, status: 'open' },
      skipDuplicates: true,
    });
    return row ? decodeQuestion(row) : null;
  }

  async find(runId: string): Promise<TextQuestion | null> {
    const row = await this.db.client.textQuestion.findUnique({ where: { runId } });
    return row && decodeQuestion(row);
  }

  async findOpen(ownerId: string, phone: string): Promise<TextQuestion | null> {
    const row = await this.db.client.textQuestion.findUnique({
      where: { openPhone: phone, run: { ownerId } },
    });
    return row && decodeQuestion(row);
  }

  async findLatestSince(phone: string, since: Date): Promise<TextQuestion | null> {
    const row = await this.db.client.textQuestion.findFirst({
      where: { phone, createdAt: { gt: since } },
      orderBy: { createdAt: 'desc' },
    });
    return row && decodeQuestion(row);
  }

  async listByRunIds(runIds: string[]): Promise<TextQuestion[]> {
    if (runIds.length === 0) return [];
    return (await this.db.client.textQuestion.findMany({ where: { runId: { in: runIds } } })).map(
      decodeQuestion,
    );
  }

  async update(
    runId: string,
    {
      reply,
      ...changes
    }: Partial<Pick<TextQuestion, 'carrierMessageId' | 'reply' | 'lateReplyCount'>>,
  ): Promise<void> {
    await this.db.client.textQuestion.update({
      where: { runId },
      data: { ...changes, reply: reply && toStorableText(reply) },
    });
  }

  /** Returns false if the question is not open. */
  async close(runId: string, status: Exclude<TextStatus, 'open'>): Promise<boolean> {
    const { count } = await this.db.client.textQuestion.updateMany({
      where: { runId, status: 'open' },
      data: { status, openPhone: null },
    });
    return count > 0;
  }

  /** Returns false if the carrier has delivered this message before. */
  async addReplyId(carrierMessageId: string): Promise<boolean> {
    return (
      (
        await this.db.client.textReply.createMany({
          data: { carrierMessageId },
          skipDuplicates: true,
        })
      ).count > 0
    );
  }
}
