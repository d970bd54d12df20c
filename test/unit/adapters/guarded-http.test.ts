import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIP, type AddressInfo, type LookupFunction } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import {
  createAddressFilter,
  createGuardedHttp,
  isPrivateDestinationError,
} from '../../../adapters/http/guarded-http.js';

async function startLoopbackServer() {
  const state = { port: 0, connectionCount: 0 };
  const server = createServer((_, response) => response.writeHead(500).end());
  server.on('connection', () => state.connectionCount++).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(state, { port: (server.address() as AddressInfo).port });
}

function createResolver(address: string): LookupFunction {
  const family = isIP(address);
  return (_hostname, { all }, callback) =>
    all ? callback(null, [{ address, family }]) : callback(null, address, family);
}

it.each([
  ['127.0.0.1', [], true],
  ['127.0.0.1', ['127.0.0.2', '::/0'], true],
  ['127.0.0.1', ['127.0.0.1'], false],
  ['127.0.0.1', ['127.0.0.0/8'], false],
  ['::ffff:7f00:1', [], true],
  ['::ffff:7f00:1', ['127.0.0.1', '127.0.0.0/8'], true],
  ['::ffff:7f00:1', ['::ffff:0:0/96'], false],
])(
  'checks %s against the allow list %j (blocked: %s)',
  async (address, allowedAddresses, isBlocked) => {
    const server = await startLoopbackServer();
    const http = createGuardedHttp({ allowedAddresses, lookup: createResolver(address) });
    const literalHost = isIP(address) === 6 ? `[${address}]` : address;
    const urls = [literalHost, 'receiver.test'].map((host) => `http://${host}:${server.port}`);

    for (const url of urls) expect(await http.isBlockedUrl(url)).toBe(isBlocked);
    expect(server.connectionCount).toBe(0);

    for (const url of urls)
      expect(await http.get(url).catch(isPrivateDestinationError)).toBe(isBlocked);
    if (isBlocked) expect(server.connectionCount).toBe(0);
  },
);

it('accepts a unicast address, but not its IPv4-mapped form or an unspecified address', () => {
  const filter = createAddressFilter([]);
  const checkAddress = (raw: string, range: 'unicast' | 'unspecified') =>
    filter(raw, { raw, range, family: 4, host: undefined });
  expect(checkAddress('192.0.2.1', 'unicast')).toBe(true);
  expect(() => checkAddress('::ffff:192.0.2.1', 'unicast')).toThrow(/not allowed/);
  expect(() => checkAddress('0.0.0.0', 'unspecified')).toThrow(/not allowed/);
});
