import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

const host = '127.0.0.1';

/**
 * A round-robin TCP load balancer over the running API replicas, for HTTP and WebSocket
 * connections.
 */
export async function startProxy(
  getServingPorts: () => number[],
): Promise<{ url: string; close(): void }> {
  let connectionCount = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const ports = getServingPorts();
    const port = ports[connectionCount++ % ports.length];
    if (!port) return void client.destroy();
    pipeline(client, connect({ host, port, noDelay: true }), client, () => client.destroy());
  });
  await once(server.listen(0, host), 'listening');
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    close: () => void server.close(),
  };
}
