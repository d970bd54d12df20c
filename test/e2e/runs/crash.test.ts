import { afterAll, beforeAll, expect, it } from 'vitest';
import { createClient } from '../../../api/contract/client.js';
import { findFreePort } from '../../../scripts/free-port.js';
import { useExternalCarrier } from '../../support/external-carrier.js';
import { buildTableObjective, createOwner, waitUntil } from '../../support/owner.js';
import { startProgram, useTempDirectory } from '../../support/program.js';
import { allocatePhoneNumber, getDialsTo } from '../../support/sandbox.js';

const cwd = useTempDirectory();
const { carrier, getTwilioEnv } = useExternalCarrier();
let server: Awaited<ReturnType<typeof startProgram>>;
let port: number;

const owner = createOwner(() => createClient(server.url, { authorization: 'Bearer test-key' }));

async function startServer() {
  const env = { RINGFENCE_API_KEY: 'test-key', ...getTwilioEnv() };
  server = await startProgram(['serve', '--port', `${port}`], { cwd, env });
}

beforeAll(async () => {
  port = await findFreePort();
  await startServer();
});
afterAll(() => server.kill());

it('keeps a pending approval and the redial count after kill -9', async () => {
  const [answeringPhone, unansweredPhone] = [
    allocatePhoneNumber(carrier),
    allocatePhoneNumber(carrier, '0102'),
  ];
  const pendingGoal = await owner.runGoalToApproval(buildTableObjective(answeringPhone));
  const redialGoal = await owner.runGoalToApproval(
    `${buildTableObjective(unansweredPhone)}. If nobody answers, ring again every 60 minutes, three times at most.`,
  );
  await owner.submitDecision(redialGoal);
  await owner.waitForState(redialGoal, ({ runs }) => runs[0]?.status === 'failed');

  await server.kill();
  await startServer();

  expect((await owner.approveGoal(pendingGoal)).runs).toMatchObject([
    { verification: { decision: 'ALLOW' } },
  ]);
  expect(getDialsTo(carrier, answeringPhone)).toHaveLength(1);
  expect((await owner.waitUntilIdle(redialGoal)).runs.map(({ attempt }) => attempt)).toEqual([
    1, 2, 3,
  ]);
  expect(getDialsTo(carrier, unansweredPhone)).toHaveLength(3);
});

it('dials once after kill -9 between the carrier accepting the call and responding', async () => {
  const phone = allocatePhoneNumber(carrier);
  const goal = await owner.runGoalToApproval(buildTableObjective(phone));
  carrier.injectFault({ type: 'keep_ringing', phone });
  const killed = new Promise((resolve) => carrier.onCall(() => server.kill().then(resolve)));
  await owner.submitDecision(goal);
  await killed;

  await startServer();
  carrier.clearFaults();
  await waitUntil(async () => expect((await owner.getState(goal)).report?.status).toBe('complete'));
  expect((await owner.getState(goal)).runs).toMatchObject([
    { verification: { decision: 'ALLOW' } },
  ]);
  expect(getDialsTo(carrier, phone)).toHaveLength(1);
});
