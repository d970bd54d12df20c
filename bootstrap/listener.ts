import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Listener {
  server: Server;
  /** The base URL as reached from this host. */
  url: string;
}

export const LOOPBACK = '127.0.0.1';
/** Longer than the idle timeout of the usual proxies, so that they never reuse a closed socket. */
const KEEP_ALIVE_MS = 75_000;

/** Binds the port before the slow start-up steps. Responds 503 until the handler is replaced. */
export async function startListener(port: number, host = LOOPBACK): Promise<Listener> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (_request, response) => {
    response.writeHead(503, { 'retry-after': '1', 'content-type': 'application/json' });
    response.end(
      JSON.stringify({
        error: { code: 'provider_unavailable', message: 'Ringfence is starting.', details: {} },
      }),
    );
  });
  await once(server.listen(port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    if (cause.syscall === 'getaddrinfo' || cause.code === 'EADDRNOTAVAIL')
      throw new Error(`${host} is not an address of this machine. Check --host.`, { cause });
    const reason = cause.code === 'EADDRINUSE' ? 'is taken' : `cannot be used (${cause.code})`;
    throw new Error(`Port ${port} ${reason}. Choose another with --port.`, { cause });
  });
  const { address, family, port: boundPort } = server.address() as AddressInfo;
  const urlHost = family === 'IPv6' ? `[${address}]` : address;
  return {
    server,
    url: `http://${['0.0.0.0', '::'].includes(address) ? LOOPBACK : urlHost}:${boundPort}`,
  };
}
