import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { startChild } from './support/child.js';
import { computePercentile, roundMetrics } from './support/metrics.js';
import type * as baseline from './voice/baseline-server.js';
import type * as model from './voice/model-server.js';
import type * as ringfence from './voice/ringfence-server.js';

const TURN_INTERVAL_MS = 5000;
const PARTIAL_INTERVAL_MS = 250;
const PAUSE_MS = 400;
const FINAL_TRANSCRIPT_DELAY_MS = 600;
const TURN_COUNT = 10;
const WORDS = 'could you tell me a little more about'.split(' ');
/**
 * No fixed phrase contains this word, so a holding phrase is never mistaken for the model's first
 * token.
 */
const FIRST_WORD = 'Certainly';

/** The carrier's end of one relay socket. */
class RelayClient {
  private onToken?: () => void;

  private constructor(private readonly socket: WebSocket) {
    socket.on('message', (data: Buffer) => data.includes(FIRST_WORD) && this.onToken?.());
  }

  static async openCall({
    url,
    signature,
    callSid,
  }: ringfence.RelayEndpoint): Promise<RelayClient> {
    const socket = new WebSocket(url, { headers: { 'x-twilio-signature': signature } });
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'setup', callSid, accountSid: 'AC' }));
    const client = new RelayClient(socket);
    await client.measureFinalPrompt('Hello?');
    return client;
  }

  private sendPrompt(voicePrompt: string, last: boolean): void {
    this.socket.send(JSON.stringify({ type: 'prompt', voicePrompt, last }));
  }

  /** Returns the milliseconds from the final prompt to the model's first token. */
  async measureFinalPrompt(text: string): Promise<number> {
    const start = performance.now();
    const token = new Promise<number>(
      (resolve) => (this.onToken = () => resolve(performance.now())),
    );
    this.sendPrompt(text, true);
    return (
      (await Promise.race([
        token,
        sleep(TURN_INTERVAL_MS, start + TURN_INTERVAL_MS, { ref: false }),
      ])) - start
    );
  }

  /**
   * Sends partial transcripts, then the final one. One utterance in five pauses midway, and another
   * one in five has a different final transcript.
   */
  async measureUtterance(utteranceIndex: number): Promise<number> {
    for (let count = 1; count <= WORDS.length; count++) {
      this.sendPrompt(WORDS.slice(0, count).join(' '), false);
      await sleep(
        count === WORDS.length
          ? FINAL_TRANSCRIPT_DELAY_MS
          : count === 4 && utteranceIndex % 5 === 1
            ? PAUSE_MS
            : PARTIAL_INTERVAL_MS,
      );
    }
    return this.measureFinalPrompt(
      (utteranceIndex % 5 === 3 ? WORDS.with(-1, 'aloud') : WORDS).join(' '),
    );
  }

  hangUp(): void {
    this.socket.close();
  }
}

async function openCalls(endpoints: ringfence.RelayEndpoint[]): Promise<RelayClient[]> {
  return Promise.all(
    endpoints.map(async (endpoint, index) =>
      sleep((index * TURN_INTERVAL_MS) / endpoints.length).then(() =>
        RelayClient.openCall(endpoint),
      ),
    ),
  );
}

/**
 * Each call takes one turn per `TURN_INTERVAL_MS`, and the calls are spread evenly over that
 * interval.
 */
async function measureTurns(
  clients: RelayClient[],
  sendsPartials: boolean,
  phase: number,
): Promise<number[]> {
  const start = performance.now();
  const latenciesMs: number[] = [];
  await Promise.all(
    clients.map(async (client, index) => {
      for (let turn = 0; turn < TURN_COUNT; turn++) {
        await sleep(
          Math.max(
            0,
            start +
              (turn + (index + phase) / clients.length) * TURN_INTERVAL_MS -
              performance.now(),
          ),
        );
        latenciesMs.push(
          await (sendsPartials
            ? client.measureUtterance(index + turn)
            : client.measureFinalPrompt(WORDS.join(' '))),
        );
      }
    }),
  );
  return latenciesMs;
}

export async function runBenchmark(): Promise<Record<string, number>> {
  const [models, relay, server] = await Promise.all([
    startChild<typeof model.served>(new URL('voice/model-server.ts', import.meta.url)),
    startChild<typeof baseline.served>(new URL('voice/baseline-server.ts', import.meta.url)),
    startChild<typeof ringfence.served>(new URL('voice/ringfence-server.ts', import.meta.url)),
  ]);
  try {
    const reply = `${FIRST_WORD}, go on.`;
    const [ringfenceModelUrl, baselineModelUrl] = [
      await models.call('start', reply),
      await models.call('start', reply),
    ];
    const baselineEndpoint = {
      url: await relay.call('start', baselineModelUrl),
      signature: '',
      callSid: '',
    };
    const isPostgres = await server.call('start', ringfenceModelUrl);

    /** Runs Ringfence and the baseline concurrently, so that system noise affects both equally. */
    async function compareLatencies(
      count: number,
      sendsPartials: boolean,
    ): Promise<{ ringfenceMs: number[]; baselineMs: number[]; since: number; bytes: number }> {
      const endpoints = await server.call('createAnsweredCalls', count);
      const idleBytes = await server.call('measureMemoryBytes');
      const clients = await Promise.all([
        openCalls(endpoints),
        openCalls(endpoints.map(() => baselineEndpoint)),
      ]);
      const since = Date.now();
      const [ringfenceMs = [], baselineMs = []] = await Promise.all(
        clients.map((clientGroup, index) => measureTurns(clientGroup, sendsPartials, index / 2)),
      );
      const bytes = ((await server.call('measureMemoryBytes')) - idleBytes) / count;
      for (const client of clients.flat()) client.hangUp();
      return { ringfenceMs, baselineMs, since, bytes };
    }

    const lightLoad = await compareLatencies(20, true);
    const requestCounts = [
      await models.call('countRequestsSince', ringfenceModelUrl, lightLoad.since),
      await models.call('countRequestsSince', baselineModelUrl, lightLoad.since),
    ] as const;
    const heavyLoad = await compareLatencies(200, false);
    const [p50, baselineP50] = [
      computePercentile(lightLoad.ringfenceMs, 0.5),
      computePercentile(lightLoad.baselineMs, 0.5),
    ];
    const [p99, baselineP99] = [
      computePercentile(heavyLoad.ringfenceMs, 0.99),
      computePercentile(heavyLoad.baselineMs, 0.99),
    ];
    return roundMetrics({
      p50_ratio: p50 / baselineP50,
      model_requests_ratio: requestCounts[0] / requestCounts[1],
      loaded_p99_ratio: p99 / baselineP99,
      p50_ms: p50,
      plain_p50_ms: baselineP50,
      loaded_p99_ms: p99,
      plain_loaded_p99_ms: baselineP99,
      mb_per_live_call: heavyLoad.bytes / 2 ** 20,
      turns_stored: await server.call('countStoredTurns'),
      on_postgres: Number(isPostgres),
    });
  } finally {
    await Promise.all([models.stop(), relay.stop(), server.stop()]);
  }
}
