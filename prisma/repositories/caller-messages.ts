import type { CallerMessage as StoredCallerMessage } from '../generated/client.js';
import { generateId } from './ids.js';
import { buildPageQuery, type PageQuery } from './pagination.js';
import { Repository } from './repository.js';

export type { StoredCallerMessage };

export class CallerMessageRepository extends Repository {
  /** Returns only the messages that were not stored before. */
  createMissing(
    messages: Omit<StoredCallerMessage, 'id' | 'handled' | 'createdAt'>[],
  ): Promise<StoredCallerMessage[]> {
    const data = messages.map((message) => ({ id: generateId('cmsg'), ...message }));
    return this.db.client.callerMessage.createManyAndReturn({ data, skipDuplicates: true });
  }

  list(
    filter: { goalId: string } | { ownerId: string; handled: false },
    page: PageQuery,
  ): Promise<StoredCallerMessage[]> {
    return this.db.client.callerMessage.findMany(buildPageQuery(filter, page));
  }

  countUnhandled(goalId: string): Promise<number> {
    return this.db.client.callerMessage.count({ where: { goalId, handled: false } });
  }

  async markHandled(goalId: string, id: string): Promise<StoredCallerMessage | undefined> {
    const [message] = await this.db.client.callerMessage.updateManyAndReturn({
      where: { goalId, id },
      data: { handled: true },
    });
    return message;
  }
}
