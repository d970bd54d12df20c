import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { buildSocketUrl, parseRelayPath } from '../../adapters/twilio/callback-urls.js';
import { acceptRelaySocket } from '../../adapters/twilio/relay-transport.js';
import { runLiveCall } from '../../services/runs/live-call.js';
import { findRun, type RunWithRelations } from '../../services/runs/run-queries.js';
import type { ApiDeps } from '../deps.js';

export interface RelayServer {
  readonly liveCallCount: number;
  /** Closes every socket and waits for the transcripts. Twilio then reconnects to another process. */
  terminateCalls(): Promise<void>;
}

const MAX_FRAME_BYTES = 64 * 1024;

/** Returns the Run if the request is signed and its URL has not been used. */
async function authenticateUpgrade(
  { url = '', headers }: IncomingMessage,
  deps: ApiDeps,
): Promise<RunWithRelations | null> {
  const path = parseRelayPath(url);
  const signature = String(headers['x-twilio-signature'] ?? '');
  if (!path || !deps.twilio.isSigned(buildSocketUrl(deps.publicUrl, url), signature)) return null;
  const run = await findRun(deps, { token: path.token });
  return run?.stage === 'placed' && run.session === path.session ? run : null;
}

async function serveCall(socket: WebSocket, run: RunWithRelations, deps: ApiDeps): Promise<void> {
  const logError = (error: unknown): void =>
    deps.log.warn({ err: error, runId: run.id }, 'live call error');
  const connection = await acceptRelaySocket(socket, logError);
  if (!connection) return;
  const { transport, ...setup } = connection;
  await runLiveCall(deps, run, setup, transport).catch((error: unknown) => {
    logError(error);
    transport.close('rejected');
    return transport.closed;
  });
}

export function attachRelayServer(server: Server, deps: ApiDeps): RelayServer {
  const socketServer = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  const liveCalls = new Set<Promise<void>>();

  async function handleUpgrade(
    request: IncomingMessage,
    stream: Duplex,
    head: Buffer,
  ): Promise<void> {
    const run = await authenticateUpgrade(request, deps);
    if (!run) return void stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    socketServer.handleUpgrade(request, stream, head, (socket) => {
      const call = serveCall(socket, run, deps).finally(() => liveCalls.delete(call));
      liveCalls.add(call);
    });
  }

  server.on('upgrade', (request, stream: Duplex, head: Buffer) => {
    stream.on('error', () => stream.destroy());
    handleUpgrade(request, stream, head).catch((error: unknown) => {
      deps.log.warn({ err: error }, 'relay socket upgrade failed');
      stream.destroy();
    });
  });

  return {
    get liveCallCount() {
      return liveCalls.size;
    },
    async terminateCalls() {
      for (const socket of socketServer.clients) socket.terminate();
      await Promise.all(liveCalls);
    },
  };
}
