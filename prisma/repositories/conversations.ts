import type { Conversation } from '../generated/client.js';
import { generateId } from './ids.js';
import { Repository } from './repository.js';

export type { Conversation };

export class ConversationRepository extends Repository {
  create(ownerId: string, timezone: string): Promise<Conversation> {
    return this.db.client.conversation.create({
      data: { id: generateId('conv'), ownerId, timezone },
    });
  }

  find(id: string, ownerId?: string): Promise<Conversation | null> {
    return this.db.client.conversation.findUnique({ where: { id, ownerId } });
  }

  listRecent(ownerId: string, limit: number): Promise<Conversation[]> {
    return this.db.client.conversation.findMany({
      where: { ownerId },
      orderBy: { id: 'desc' },
      take: limit,
    });
  }
}
