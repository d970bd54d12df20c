import * as z from 'zod';
import { GoalStatus, Phase, Question, Report } from '../../domain/goals/goal.js';
import { GoalKind, TaskIntent } from '../../domain/goals/intent.js';
import { GoalSchemas } from '../../domain/publishing/template.js';
import { Prisma, type Goal as GoalRow, type GoalEvent } from '../generated/client.js';
import { generateId } from './ids.js';
import { buildPageQuery, type PageQuery } from './pagination.js';
import { decodeRow, Repository, toJsonColumn, type Decoded } from './repository.js';

const Columns = z.object({
  kind: GoalKind.nullable(),
  status: GoalStatus,
  phase: Phase,
  intent: TaskIntent.nullable(),
  question: Question.nullable(),
  report: Report.nullable(),
  importedSchemas: GoalSchemas.nullable(),
});
export type Goal = Decoded<GoalRow, typeof Columns>;
export type { GoalEvent };

export type NewGoal = Pick<Goal, 'ownerId' | 'objective' | 'timezone'> &
  Partial<Pick<Goal, 'kind' | 'conversationId' | 'status' | 'hasUnreadMessage'>> & {
    intent?: TaskIntent;
    importedSchemas?: GoalSchemas;
  };
export type GoalChanges = Partial<
  Omit<Goal, 'id' | 'ownerId' | 'phase' | 'importedSchemas' | 'createdAt' | 'updatedAt'>
>;
export type GoalPublication = Pick<
  Goal,
  'id' | 'ownerId' | 'kind' | 'status' | 'paused' | 'publishedSpecId'
>;

const NOT_CLOSED = { status: { not: 'closed' } };

const decodeGoal = (row: GoalRow): Goal => decodeRow(Columns, row);

export class GoalRepository extends Repository {
  async create(goal: NewGoal): Promise<Goal> {
    const data = { id: generateId('goal'), ...goal, events: { create: { phase: 'receive' } } };
    return decodeGoal(await this.db.client.goal.create({ data }));
  }

  async find(id: string, ownerId?: string): Promise<Goal | null> {
    const row = await this.db.client.goal.findUnique({ where: { id, ownerId } });
    return row && decodeGoal(row);
  }

  /** One query, because it runs for every request to start a published Run. */
  async findPublication(
    id: string,
    ownerId: string,
    phone: string,
  ): Promise<(GoalPublication & { isPhoneSuppressed: boolean }) | undefined> {
    const [row] = await this.db.client.$queryRaw<
      (GoalPublication & { isPhoneSuppressed: boolean })[]
    >`
      SELECT id, "ownerId", kind, status, paused, "publishedSpecId",
        EXISTS (SELECT FROM "Suppression" WHERE "ownerId" = ${ownerId} AND phone = ${phone}) AS "isPhoneSuppressed"
      FROM "Goal" WHERE id = ${id} AND "ownerId" = ${ownerId}`;
    return row;
  }

  list(filter: { ownerId: string; kind?: GoalKind }, page: PageQuery): Promise<Goal[]> {
    return this.findMany(buildPageQuery(filter, page));
  }

  listUnclosedInConversation(conversationId: string): Promise<Goal[]> {
    return this.findMany({ where: { conversationId, ...NOT_CLOSED } });
  }

  listRecentlyUpdated(ownerId: string, limit: number): Promise<Goal[]> {
    return this.findMany({
      where: { ownerId, ...NOT_CLOSED },
      orderBy: { updatedAt: 'desc' },
      take: limit,
    });
  }

  /** Goals with an open question, a pending approval or an incomplete report. */
  listAwaitingOwner(ownerId: string, now: Date, page: PageQuery): Promise<Goal[]> {
    const OR = [
      { question: { not: Prisma.DbNull } },
      { approvals: { some: { status: 'pending', expiresAt: { gt: now } } } },
      { report: { path: ['status'], not: 'complete' } },
    ];
    return this.findMany(
      buildPageQuery({ ownerId, ...NOT_CLOSED, hasUnreadMessage: false, OR }, page),
    );
  }

  /** Across all owners. */
  listInProgress(): Promise<Pick<Goal, 'id' | 'conversationId'>[]> {
    return this.db.client.goal.findMany({
      where: { ...NOT_CLOSED, phase: { not: 'report' } },
      select: { id: true, conversationId: true },
    });
  }

  /** Published Goals that accept Runs, oldest first, with one extra row if a next page exists. */
  listExecutable(
    ownerId: string,
    { limit, after }: PageQuery,
  ): Promise<Pick<Goal, 'id' | 'publishedSpecId'>[]> {
    return this.db.client.goal.findMany({
      where: {
        ownerId,
        kind: 'reusable',
        status: 'open',
        paused: false,
        publishedSpecId: { not: null },
        id: { gt: after },
      },
      orderBy: { id: 'asc' },
      take: limit + 1,
      select: { id: true, publishedSpecId: true },
    });
  }

  async update(id: string, { intent, question, report, ...scalars }: GoalChanges): Promise<void> {
    const data = {
      ...scalars,
      intent: toJsonColumn(intent),
      question: toJsonColumn(question),
      report: toJsonColumn(report),
    };
    await this.db.client.goal.update({ where: { id }, data, select: { id: true } });
  }

  /** Returns false, and changes nothing, if the current phase is one of `exceptFrom`. */
  async updatePhase(id: string, phase: Phase, exceptFrom: Phase[]): Promise<boolean> {
    const { count } = await this.db.client.goal.updateMany({
      where: { id, phase: { notIn: exceptFrom } },
      data: { phase },
    });
    return count > 0;
  }

  async addEvent(goalId: string, phase: Phase, note?: string): Promise<void> {
    await this.db.client.goalEvent.create({ data: { goalId, phase, note } });
  }

  /** The latest events, oldest first. */
  async listEvents(goalId: string, limit: number): Promise<GoalEvent[]> {
    const events = await this.db.client.goalEvent.findMany({
      where: { goalId },
      orderBy: { id: 'desc' },
      take: limit,
    });
    return events.reverse();
  }

  /** Marks the owner's Goals that have an approved call. Raw SQL leaves `updatedAt` unchanged. */
  async setBlockingMessage(ownerId: string, messageId: string, now: Date): Promise<void> {
    await this.db.client.$executeRaw`
      UPDATE "Goal" SET "heldBy" = ${messageId}
      WHERE "ownerId" = ${ownerId} AND id IN (
        SELECT "goalId" FROM "Approval"
        WHERE status = 'approved' AND "expiresAt" > ${now} AND tool = 'submit_voice_run'
      )`;
  }

  /** Returns the number of Goals that `messageId` was blocking. */
  clearBlockingMessage(messageId: string): Promise<number> {
    return this.db.client
      .$executeRaw`UPDATE "Goal" SET "heldBy" = NULL WHERE "heldBy" = ${messageId}`;
  }

  async addPublication(publication: {
    goalId: string;
    runSpecId: string;
    keyId: string;
    calleesConsented: boolean;
  }): Promise<void> {
    await this.db.client.publication.create({ data: { id: generateId('pub'), ...publication } });
  }

  private async findMany(
    query: Pick<Prisma.GoalFindManyArgs, 'where' | 'orderBy' | 'take'>,
  ): Promise<Goal[]> {
    return (await this.db.client.goal.findMany(query)).map(decodeGoal);
  }
}
