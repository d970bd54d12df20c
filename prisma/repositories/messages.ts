import * as z from 'zod';
import { MessageKind } from '../../domain/goals/goal.js';
import type { Message as MessageRow } from '../generated/client.js';
import { generateId } from './ids.js';
import { decodeRow, Repository, type Decoded } from './repository.js';

const Columns = z.object({ kind: MessageKind });
export type Message = Decoded<MessageRow, typeof Columns>;

type NewMessage = Pick<Message, 'kind' | 'text'> &
  Partial<Pick<Message, 'conversationId' | 'goalId' | 'pending' | 'inboxOwnerId' | 'runId'>>;
type ThreadKey = { goalId: string } | { conversationId: string };

/** Limits what clients show and what a model reads. */
const MAX_THREAD_LENGTH = 100;

const decodeMessage = (row: MessageRow): Message => decodeRow(Columns, row);

export class MessageRepository extends Repository {
  async create(message: NewMessage): Promise<Message> {
    return decodeMessage(
      await this.db.client.message.create({ data: { id: generateId('msg'), ...message } }),
    );
  }

  async find(id: string): Promise<Message | null> {
    const row = await this.db.client.message.findUnique({ where: { id } });
    return row && decodeMessage(row);
  }

  async findFirstText(conversationId: string): Promise<string | null> {
    const row = await this.db.client.message.findFirst({
      where: { conversationId },
      orderBy: { seq: 'asc' },
    });
    return row?.text ?? null;
  }

  /** The latest messages of a thread, oldest first. */
  async listLatest(thread: ThreadKey, kind?: MessageKind): Promise<Message[]> {
    const rows = await this.db.client.message.findMany({
      where: { ...thread, kind },
      orderBy: { seq: 'desc' },
      take: MAX_THREAD_LENGTH,
    });
    return rows.map(decodeMessage).reverse();
  }

  /** The oldest unprocessed messages of a thread. */
  async listPending(thread: ThreadKey): Promise<Message[]> {
    const rows = await this.db.client.message.findMany({
      where: { ...thread, pending: true },
      orderBy: { seq: 'asc' },
      take: MAX_THREAD_LENGTH,
    });
    return rows.map(decodeMessage);
  }

  async listInboxAlerts(ownerId: string, limit: number): Promise<Message[]> {
    const rows = await this.db.client.message.findMany({
      where: { inboxOwnerId: ownerId },
      orderBy: { seq: 'desc' },
      take: limit,
    });
    return rows.map(decodeMessage);
  }

  async hasTextSince(goalId: string, text: string, since: Date): Promise<boolean> {
    return (
      (await this.db.client.message.count({ where: { goalId, text, createdAt: { gt: since } } })) >
      0
    );
  }

  /** Returns false if another process has already processed all of `messages`. */
  async markProcessed(messages: Message[]): Promise<boolean> {
    const where = { id: { in: messages.map(({ id }) => id) }, pending: true };
    return (await this.db.client.message.updateMany({ where, data: { pending: false } })).count > 0;
  }

  async removeFromInbox(id: string): Promise<void> {
    await this.db.client.message.updateMany({ where: { id }, data: { inboxOwnerId: null } });
  }
}
