import { createServer, request } from 'node:http';
import { afterAll, expect, it } from 'vitest';
import { createTwilioClient } from '../../../adapters/twilio/client.js';
import { createClient } from '../../../api/contract/client.js';
import { unbindHotline } from '../../../api/contract/hotlines.js';
import { findFreePort } from '../../../scripts/free-port.js';
import { TWILIO_ACCOUNT, useExternalCarrier } from '../../support/external-carrier.js';
import { createHotlineOwner } from '../../support/hotlines.js';
import { createOwner, waitUntil } from '../../support/owner.js';
import { startProgram, useTempDirectory } from '../../support/program.js';

const cwd = useTempDirectory();
const { carrier, getTwilioEnv } = useExternalCarrier();
let server: Awaited<ReturnType<typeof startProgram>>;
let onUpdated: (() => Promise<unknown>) | undefined;

/**
 * Proxies the carrier, to run `onUpdated` after it has applied an update and before its response is
 * delivered.
 */
const proxy = createServer((incoming, outgoing) => {
  const { method, headers, url } = incoming;
  incoming.pipe(
    request(carrier.url + url, { method, headers }, async (response) => {
      if (method === 'POST') await onUpdated?.();
      response.pipe(outgoing.writeHead(response.statusCode!, response.headers));
    }),
  );
});
afterAll(async () => {
  await server.kill();
  proxy.close();
});

it('goes live after kill -9 between the carrier update and the publish, and restores the number on unbind', async () => {
  const [port, proxyPort] = [await findFreePort(), await findFreePort()];
  proxy.listen(proxyPort, '127.0.0.1');
  const env = {
    RINGFENCE_API_KEY: 'test-key',
    ...getTwilioEnv(),
    TWILIO_BASE_URL: `http://127.0.0.1:${proxyPort}`,
  };
  const startServer = async () =>
    void (server = await startProgram(['serve', '--port', `${port}`], { cwd, env }));
  const owner = createHotlineOwner(
    createOwner(() => createClient(server.url, { authorization: 'Bearer test-key' })),
  );
  const twilio = createTwilioClient({ ...TWILIO_ACCOUNT, baseUrl: carrier.url });
  const getNumber = async () => (await twilio.findNumber(TWILIO_ACCOUNT.fromNumber))!;
  await twilio.updateNumber((await getNumber()).sid, { voiceUrl: 'http://127.0.0.1:9/old-menu' });
  const before = await getNumber();

  await startServer();
  const goal = await owner.buildHotline();
  const killed = new Promise((resolve) => (onUpdated = () => server.kill().then(resolve)));
  await owner.submitDecision(goal);
  await killed;
  onUpdated = undefined;
  expect((await getNumber()).voiceUrl).toContain('/twilio/hotlines/');

  await startServer();
  const { messages } = await owner.waitForState(goal, ({ published }) => published);
  expect(messages.filter(({ text }) => text.includes('is live on'))).toHaveLength(1);
  await owner.api(unbindHotline, { params: goal });
  await waitUntil(async () => expect(await getNumber()).toEqual(before));
});
