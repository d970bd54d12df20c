import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Connection } from '@temporalio/client';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createTwilioClient } from '../../../adapters/twilio/client.js';
import { createClient } from '../../../api/contract/client.js';
import { setReviewCadence } from '../../../api/contract/hotlines.js';
import { getRun, settleRun } from '../../../api/contract/runs.js';
import { findTemporalCli } from '../../../bootstrap/temporal/cli.js';
import { startTemporalServer, type TemporalServer } from '../../../bootstrap/temporal/server.js';
import { findFreePort } from '../../../scripts/free-port.js';
import { findPostgres } from '../../../scripts/postgres-server.js';
import { APPOINTMENTS_OBJECTIVE, createCampaignClient } from '../../support/campaigns.js';
import { TWILIO_ACCOUNT, useExternalCarrier } from '../../support/external-carrier.js';
import { BOOKING_DATE, buildTableObjective, createOwner, waitUntil } from '../../support/owner.js';
import { describeOnPostgres } from '../../support/postgres.js';
import { runCli, startProgram, useTempDirectory } from '../../support/program.js';
import { createPublisher } from '../../support/published.js';
import { allocatePhoneNumber, getDialsTo } from '../../support/sandbox.js';

// These tests share one installation, and depend on their order.
describeOnPostgres('replicas', (postgres) => {
  const [cwd, serverDirectory] = [useTempDirectory(), useTempDirectory()];
  const { carrier, getTwilioEnv } = useExternalCarrier();
  let temporal: TemporalServer;
  let api: Awaited<ReturnType<typeof startProgram>>;
  let worker: typeof api;
  let url: string;

  const getEnv = () => ({
    ...getTwilioEnv(),
    DATABASE_URL: postgres.url,
    TEMPORAL_ADDRESS: temporal.address,
    RINGFENCE_PUBLIC_URL: url,
    RINGFENCE_API_KEY: 'test-key',
    RINGFENCE_METRICS_TOKEN: 'scraper',
  });
  const runCommand = (...args: string[]) => runCli(args, { cwd, env: getEnv() });
  const runJsonCommand = async (...args: string[]) =>
    JSON.parse((await runCommand(...args, '--json')).stdout);
  const startApi = async () =>
    (api = await startProgram(['api', '--port', new URL(url).port, '--drain-delay', '0'], {
      cwd,
      env: getEnv(),
    }));
  const startWorker = async () =>
    (worker = await startProgram(['worker', '--port', '0'], { cwd, env: getEnv() }));
  const fetchMetrics = (token = 'scraper') =>
    fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  const owner = createOwner(() => createClient(url, { authorization: 'Bearer test-key' }));
  const publisher = createPublisher(owner);
  const campaigns = createCampaignClient(owner.api);
  async function listSchedules() {
    const connection = await Connection.connect({ address: temporal.address });
    const listing = connection.workflowService.listSchedules({ namespace: 'default' });
    return (await listing.finally(() => connection.close())).schedules;
  }

  beforeAll(async () => {
    url = `http://127.0.0.1:${await findFreePort()}`;
    const cli = await findTemporalCli(process.env.RINGFENCE_TEMPORAL_CLI);
    temporal = await startTemporalServer({
      cli,
      directory: serverDirectory,
      useRandomPorts: true,
      onExit() {},
    });
  });
  afterAll(() => Promise.all([api?.kill(), worker?.kill(), temporal.stop()]));

  it('refuse an unmigrated database, and need no data directory', async () => {
    expect(await runCommand('worker')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('ringfence migrate'),
    });
    expect((await runJsonCommand('migrate')).applied).toContain('0001_initial');
    await Promise.all([startApi(), startWorker()]);
    for (const replica of [api, worker])
      expect((await fetch(`${replica.url}/readyz`)).status).toBe(200);
    expect(readdirSync(cwd)).toEqual([]);
  });

  it('serve metrics only with the metrics token', async () => {
    expect((await fetchMetrics('test-key')).status).toBe(401);
    expect(await (await fetchMetrics()).text()).toContain('ringfence_runs{stage="parked"} 0');
  });

  it('redial nobody after a restore, and resume once released', async () => {
    const allocateNumber = () => allocatePhoneNumber(carrier);
    const [approved, queued, ringing, fresh] = [
      allocateNumber(),
      allocateNumber(),
      allocateNumber(),
      allocateNumber(),
    ];
    const [goal, published, appointments] = await Promise.all([
      owner.runGoalToApproval(buildTableObjective(approved)),
      publisher.createPublishedGoal(),
      publisher.createPublishedGoal(APPOINTMENTS_OBJECTIVE),
    ]);
    carrier.injectFault({ type: 'keep_ringing', phone: ringing });
    const campaign = await campaigns.launchCampaign(appointments, [
      `Ana Ruiz,${ringing},${BOOKING_DATE},9:30 AM`,
    ]);
    await waitUntil(() => expect(getDialsTo(carrier, ringing)).toHaveLength(1));
    const runPostgresTool = (program: string, ...args: string[]) =>
      execFileSync(join(findPostgres()!, program), ['--dbname', postgres.url, ...args]);
    const dump = join(serverDirectory, 'backup');

    // The backup holds a call that is ringing, and an approval and a Run that are not yet dialled.
    await worker.kill();
    await owner.submitDecision(goal);
    const accepted = await publisher.submitRun(published, queued);
    runPostgresTool('pg_dump', '--format=custom', '--file', dump);
    await startWorker();
    carrier.clearFaults();
    await owner.api(setReviewCadence, { params: published, body: { cadence: 'daily' } });
    await Promise.all([
      owner.waitUntilIdle(goal),
      publisher.waitForOutcome(accepted),
      campaigns.waitForFinalRows(campaign),
    ]);
    await waitUntil(async () => expect(await listSchedules()).toHaveLength(1));

    await Promise.all([api.kill(), worker.kill('SIGTERM')]);
    runPostgresTool('pg_restore', '--clean', '--single-transaction', dump);
    expect(await runJsonCommand('restore', '--yes')).toMatchObject({
      voided_approvals: 2,
      parked_runs: 2,
    });
    await Promise.all([startApi(), startWorker()]);

    const held = await publisher.submitRun(published, fresh);
    const stopped = await owner.waitUntilIdle(goal);
    expect(stopped).toMatchObject({ runs: [], report: { status: 'blocked' } });
    expect(stopped.messages.map(({ text }) => text).join()).toContain('restored from a backup');
    expect(await campaigns.waitForFinalRows(campaign)).toMatchObject([{ status: 'needs_review' }]);
    await waitUntil(async () => expect(await listSchedules()).toEqual([]));
    const params = { id: accepted.run_id };
    expect(await owner.api(getRun, { params })).toMatchObject({ status: 'parked' });
    // Its first workflow had already finished.
    await owner.api(settleRun, { params, body: { booked: null } });
    await publisher.waitForOutcome(accepted);
    expect(getDialsTo(carrier, fresh)).toHaveLength(0);

    expect(await runJsonCommand('restore', '--release')).toEqual({
      was_frozen: true,
      waiting_runs: 1,
    });
    expect((await publisher.waitForOutcome(held)).status).toBe('completed');
    for (const phone of [approved, queued, ringing, fresh])
      expect(getDialsTo(carrier, phone)).toHaveLength(1);
  }, 240_000);

  it('serve without Temporal, and on SIGTERM fail readiness but let a live call finish', async () => {
    const phone = allocatePhoneNumber(carrier);
    const endless = [{ type: 'say', text: 'Hello, '.repeat(200), durationMs: 200_000 } as const];
    carrier.setCallee(phone, {
      answerCall: () => ({ greeting: endless, respondToSpeech: () => [] }),
    });
    await owner.submitDecision(await owner.runGoalToApproval(buildTableObjective(phone)));
    await waitUntil(async () =>
      expect(await (await fetchMetrics()).text()).toContain('ringfence_live_calls 1'),
    );

    await temporal.stop();
    expect(await (await fetch(`${worker.url}/readyz`)).json()).toMatchObject({
      failing: ['temporal'],
    });
    expect((await fetch(`${url}/readyz`)).status).toBe(200);

    const exited = api.kill('SIGTERM');
    await waitUntil(async () => expect((await fetch(`${url}/readyz`)).status).toBe(503));
    const [call] = getDialsTo(carrier, phone);
    expect(call).toMatchObject({ status: 'in-progress', errors: [] });
    await createTwilioClient({ ...TWILIO_ACCOUNT, baseUrl: carrier.url }).endCall(
      call!.sid,
      'in-progress',
    );
    expect(await exited).toBe(0);
  });
});
