import type { ConsoleSession } from '../generated/client.js';
import { Repository } from './repository.js';

export class ConsoleSessionRepository extends Repository {
  async create(data: ConsoleSession): Promise<void> {
    await this.db.client.consoleSession.create({ data });
  }

  findSession(hash: string, now: Date): Promise<ConsoleSession | null> {
    return this.db.client.consoleSession.findUnique({
      where: { hash, isLink: false, expiresAt: { gt: now } },
    });
  }

  /** Expires the link and returns it. Of two concurrent callers, only one gets the row. */
  async consumeLink(hash: string, now: Date): Promise<ConsoleSession | undefined> {
    const [link] = await this.db.client.consoleSession.updateManyAndReturn({
      where: { hash, isLink: true, expiresAt: { gt: now } },
      data: { expiresAt: new Date(0) },
    });
    return link;
  }

  async delete(hash: string): Promise<void> {
    await this.db.client.consoleSession.deleteMany({ where: { hash } });
  }

  async deleteExpired(now: Date): Promise<void> {
    await this.db.client.consoleSession.deleteMany({ where: { expiresAt: { lt: now } } });
  }
}
