import { AsyncLocalStorage } from 'node:async_hooks';
import { EventEmitter } from 'node:events';
import { PrismaClient, type Prisma } from '../generated/client.js';
import type { Peers } from './peers.js';

/** Raw SQL access, for migrations. */
export interface SqlExecutor {
  /** Runs a script of one or more statements atomically. */
  execute(sql: string): Promise<void>;
  /** Runs one statement and returns its rows. */
  query<Row extends object>(sql: string, parameters?: unknown[]): Promise<Row[]>;
}

/** What differs between the embedded database and a PostgreSQL server. */
export interface Driver extends SqlExecutor {
  adapter: NonNullable<Prisma.PrismaClientOptions['adapter']>;
  /** Commits if `work` resolves, and rolls back otherwise. Has no timeout. */
  withTransaction<T>(work: (transaction: SqlExecutor) => Promise<T>): Promise<T>;
  /** Undefined for the embedded database, which no other process can open. */
  connectPeers?(onTopic: (topic: string) => void): Promise<Peers>;
  close(): Promise<void>;
}

interface Transaction {
  client: Prisma.TransactionClient;
  /** Topics to publish after the commit. */
  topics: Set<string>;
}

const TRANSACTION_LIMITS = { maxWait: 60_000, timeout: 60_000 };

export class Database {
  private readonly rootClient: PrismaClient;
  private readonly transactionStorage = new AsyncLocalStorage<Partial<Transaction>>();
  private readonly topics = new EventEmitter().setMaxListeners(0);
  private peers?: Peers;

  private constructor(private readonly driver: Driver) {
    this.rootClient = new PrismaClient({ adapter: driver.adapter, errorFormat: 'minimal' });
  }

  static async open(driver: Driver): Promise<Database> {
    const database = new Database(driver);
    database.peers = await driver.connectPeers?.((topic) => database.topics.emit(topic));
    return database;
  }

  /** The caller's transaction, or the root client outside one. */
  get client(): Prisma.TransactionClient {
    return this.transactionStorage.getStore()?.client ?? this.rootClient;
  }

  /** Joins the caller's transaction, or starts one. Never wait on the network inside it. */
  async transaction<T>(work: () => Promise<T>): Promise<T> {
    if (this.transactionStorage.getStore()?.client) return work();
    const topics = new Set<string>();
    const result = await this.rootClient.$transaction(async (client) => {
      const scope: Partial<Transaction> = { client, topics };
      try {
        return await this.transactionStorage.run(scope, work);
      } finally {
        // Timers and sockets created in `work` inherit `scope`, and must not use the finished
        // transaction.
        delete scope.client;
        delete scope.topics;
      }
    }, TRANSACTION_LIMITS);
    for (const topic of topics) this.notify(topic);
    return result;
  }

  /** Runs `work` in a transaction that holds the advisory lock `name`, across all processes. */
  withAdvisoryLock<T>(name: string, work: () => Promise<T>): Promise<T> {
    return this.transaction(async () => {
      await this.client.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
      return work();
    });
  }

  /** Publishes `topic` to every process, after the commit. Best effort: subscribers also poll. */
  notify(topic: string): void {
    const pendingTopics = this.transactionStorage.getStore()?.topics;
    if (pendingTopics) return void pendingTopics.add(topic);
    this.topics.emit(topic);
    this.peers?.publish(topic);
  }

  subscribe(topic: string, listener: () => void): () => void {
    const runOutsideTransaction = (): void => this.transactionStorage.run({}, listener);
    this.topics.on(topic, runOutsideTransaction);
    return () => this.topics.off(topic, runOutsideTransaction);
  }

  async close(): Promise<void> {
    await this.peers?.close();
    await this.rootClient.$disconnect();
    await this.driver.close();
    // An enabled AsyncLocalStorage slows every promise in the process.
    this.transactionStorage.disable();
  }
}
