import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

/** Publishes topics to the other processes on the same database, with LISTEN/NOTIFY. */
export interface Peers {
  publish(topic: string): void;
  close(): Promise<void>;
}

const CHANNEL = 'ringfence';
const RECONNECT_DELAY_MS = 1000;
/** The delay after each NOTIFY statement, during which topics are batched for the next. */
const BATCH_DELAY_MS = 25;

/**
 * Notifies outside any transaction, because PostgreSQL serializes commits that contain a NOTIFY.
 */
export async function connectPeers(
  config: pg.ClientConfig,
  pool: pg.Pool,
  onTopic: (topic: string) => void,
): Promise<Peers> {
  const senderId = randomUUID();
  const pendingTopics = new Set<string>();
  let flushPromise: Promise<void> | undefined;
  let listener: pg.Client | undefined;
  let isClosed = false;

  async function startListening(): Promise<void> {
    if (isClosed) return;
    listener = new pg.Client(config);
    listener.on('notification', ({ payload = '' }) => {
      if (!payload.startsWith(senderId)) onTopic(payload.slice(senderId.length));
    });
    listener.on('error', () => undefined);
    listener.once('end', () => {
      setTimeout(() => void startListening().catch(() => undefined), RECONNECT_DELAY_MS).unref();
    });
    await listener.connect();
    await listener.query(`LISTEN ${CHANNEL}`);
  }

  async function flushTopics(): Promise<void> {
    while (pendingTopics.size > 0) {
      const payloads = [...pendingTopics].map((topic) => senderId + topic);
      pendingTopics.clear();
      await pool
        .query('SELECT pg_notify($1, unnest($2::text[]))', [CHANNEL, payloads])
        .catch(() => undefined);
      await sleep(BATCH_DELAY_MS);
    }
    flushPromise = undefined;
  }

  await startListening().catch((error: unknown) => {
    isClosed = true;
    throw error;
  });
  return {
    publish(topic) {
      pendingTopics.add(topic);
      flushPromise ??= flushTopics();
    },
    async close() {
      isClosed = true;
      await Promise.all([flushPromise, listener?.end()]);
    },
  };
}
