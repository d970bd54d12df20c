import { getNationalNumber } from '../../domain/common/phone.js';
import { Prisma } from '../generated/client.js';
import { Repository } from './repository.js';
import type { RunRef } from './run-row.js';

export interface PersonalData {
  runIds: string[];
  /** Outbound Goals that are about the person. */
  goalIds: string[];
}

export const ERASED_TEXT = 'Erased';

/** A regular expression for `phone` with any punctuation, with or without its country code. */
const buildPhonePattern = (phone: string): string =>
  [...getNationalNumber(phone)].join('[^0-9A-Za-z]{0,3}');

/** Finds and deletes one person's data across all tables. */
export class PersonalDataRepository extends Repository {
  async find(ownerId: string, phone: string): Promise<PersonalData> {
    const runs = await this.db.client.run.findMany({
      where: { ownerId, phone },
      select: { id: true },
    });
    const goals = await this.db.client.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Goal" goal
      WHERE "ownerId" = ${ownerId} AND coalesce(kind, 'outbound') = 'outbound' AND (
        intent::text LIKE ${`%${phone}%`}
        OR EXISTS (SELECT FROM "Run" WHERE "goalId" = goal.id AND phone = ${phone})
        OR EXISTS (SELECT FROM "Message" WHERE "goalId" = goal.id AND text ~ ${buildPhonePattern(phone)})
      )`;
    return { runIds: runs.map(({ id }) => id), goalIds: goals.map(({ id }) => id) };
  }

  async hasActiveRuns({ runIds, goalIds }: PersonalData): Promise<boolean> {
    const related = [{ id: { in: runIds } }, { goalId: { in: goalIds } }];
    const active = [{ stage: { notIn: ['done', 'parked'] } }, { bookingStatus: 'texting' }];
    return (
      (await this.db.client.run.count({ where: { AND: [{ OR: related }, { OR: active }] } })) > 0
    );
  }

  listParkedRuns({ runIds }: PersonalData): Promise<RunRef[]> {
    return this.db.client.run.findMany({
      where: { id: { in: runIds }, stage: 'parked' },
      select: { id: true, goalId: true },
    });
  }

  async deleteRunDetails({ runIds }: PersonalData): Promise<void> {
    const { client } = this.db;
    const where = { runId: { in: runIds } };
    await client.turn.deleteMany({ where });
    await client.booking.deleteMany({ where });
    await client.textQuestion.deleteMany({ where });
    await client.callerMessage.deleteMany({ where });
  }

  async eraseGoals(ownerId: string, { goalIds }: PersonalData): Promise<void> {
    const { client } = this.db;
    const where = { goalId: { in: goalIds } };
    // A chat message that was routed to a Goal has a copy in the conversation.
    await client.$executeRaw`
      DELETE FROM "Message"
      WHERE "conversationId" IN (SELECT id FROM "Conversation" WHERE "ownerId" = ${ownerId})
        AND text IN (SELECT text FROM "Message" WHERE "goalId" = ANY(${goalIds}) AND kind = 'owner')`;
    await client.message.deleteMany({ where });
    await client.plan.deleteMany({ where });
    await client.approval.deleteMany({ where });
    await client.goalEvent.updateMany({ where, data: { note: null } });
    await client.goal.updateMany({
      where: { id: { in: goalIds } },
      data: { objective: ERASED_TEXT, intent: Prisma.DbNull, report: Prisma.DbNull },
    });
  }

  /** Erases the owner's other rows that contain `phone`, or the id of an erased Run or Goal. */
  async eraseMentions(
    ownerId: string,
    phone: string,
    { runIds, goalIds }: PersonalData,
  ): Promise<void> {
    const { client } = this.db;
    const pattern = [buildPhonePattern(phone), ...runIds, ...goalIds].join('|');
    const ownerGoalIds = Prisma.sql`SELECT id FROM "Goal" WHERE "ownerId" = ${ownerId}`;
    await client.$executeRaw`
      DELETE FROM "Message" WHERE text ~ ${pattern} AND (
        "goalId" IN (${ownerGoalIds})
        OR "conversationId" IN (SELECT id FROM "Conversation" WHERE "ownerId" = ${ownerId})
      )`;
    await client.$executeRaw`
      DELETE FROM "Approval"
      WHERE "goalId" IN (${ownerGoalIds}) AND "planId" IS NULL AND tool = 'submit_voice_run' AND request::text ~ ${pattern}`;
    await client.$executeRaw`
      DELETE FROM "CallerMessage" WHERE "goalId" IN (${ownerGoalIds}) AND callback ~ ${pattern}`;
    await client.$executeRaw`
      UPDATE "Review" SET findings = '[]' WHERE "goalId" IN (${ownerGoalIds}) AND findings::text ~ ${pattern}`;
    await client.$executeRaw`
      UPDATE "Goal" SET report = NULL WHERE "ownerId" = ${ownerId} AND kind <> 'outbound' AND report::text ~ ${pattern}`;
    await client.$executeRaw`
      DELETE FROM "WebhookDelivery" WHERE "ownerId" = ${ownerId} AND body ~ ${pattern}`;
    await client.$executeRaw`
      UPDATE "IdempotentRequest" SET response = '{"erased": true}'
      WHERE "ownerId" = ${ownerId} AND response::text ~ ${pattern}`;
    await client.$executeRaw`
      UPDATE "CampaignRow"
      SET cells = '[]', phone = NULL, terms = NULL, result = NULL, note = ${ERASED_TEXT}, "newTime" = NULL,
        status = CASE status WHEN 'waiting' THEN 'canceled' ELSE status END
      WHERE "campaignId" IN (SELECT id FROM "Campaign" WHERE "ownerId" = ${ownerId})
        AND (phone = ${phone} OR cells::text ~ ${pattern})`;
  }
}
