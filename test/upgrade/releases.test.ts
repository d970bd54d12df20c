import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from '@temporalio/client';
import { Worker } from '@temporalio/worker';
import JSZip from 'jszip';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { resolvePackagePath } from '../../adapters/package-files.js';
import { settleRun } from '../../api/contract/runs.js';
import { DataDirectory } from '../../bootstrap/data-directory.js';
import { createDriver } from '../../bootstrap/store.js';
import { WORKFLOW_GENERATION } from '../../bootstrap/workflow-generation.js';
import { SIGNALS } from '../../domain/common/workflow-signals.js';
import { createCampaignClient } from '../support/campaigns.js';
import { startLoopbackServer } from '../support/loopback.js';
import { waitUntil } from '../support/owner.js';
import { describeOnPostgres } from '../support/postgres.js';
import { useTempDirectory } from '../support/program.js';
import { createPublisher } from '../support/published.js';
import { getDialsTo } from '../support/sandbox.js';
import {
  CARRIER_LEDGER_FILE,
  RELEASES_DIRECTORY,
  runSql,
  startInstallation,
  type Installation,
} from './release.js';

const VERSIONS = readdirSync(RELEASES_DIRECTORY).filter((name) => !name.endsWith('.zip'));

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** A Run's `summary` is prose that each release derives from the stored facts. */
const ignoreSummaryWording = (response: unknown) =>
  JSON.parse(JSON.stringify(response), (_key, value) =>
    value?.run_spec && typeof value.summary === 'string'
      ? { ...value, summary: expect.any(String) }
      : value,
  );

async function extractZip(zipPath: string, outputDirectory: string) {
  const zip = await JSZip.loadAsync(readFileSync(zipPath));
  for (const entry of Object.values(zip.files)) {
    const path = join(outputDirectory, entry.name);
    if (entry.dir) mkdirSync(path, { recursive: true, mode: 0o700 });
    else writeFileSync(path, await entry.async('nodebuffer'));
  }
}

/** Times out if a workflow cannot replay, because its workflow task then stays pending. */
const waitUntilWorkflowsIdle = (temporal: Client) =>
  waitUntil(async () => {
    const query = 'TaskQueue = "ringfence" AND ExecutionStatus = "Running"';
    for await (const { workflowId } of temporal.workflow.list({ query })) {
      const { raw } = await temporal.workflow.getHandle(workflowId).describe();
      expect(raw.pendingWorkflowTask ?? raw.pendingActivities?.[0], workflowId).toBeUndefined();
    }
  });

interface LoadedRecording {
  expected;
  dataDirectory: string;
  databaseUrl?: string;
}

/** Opens a recording with this release. The tests share it, and run in order. */
function testRecording(loadRecording: () => Promise<LoadedRecording>, hasActiveWork: boolean) {
  let installation: Installation;
  let receiver: Awaited<ReturnType<typeof startLoopbackServer>>;
  let expected;
  let recorded: { approvals; dialledRuns; deliveries };
  const receivedWebhookIds: unknown[] = [];

  beforeAll(async () => {
    const { dataDirectory, databaseUrl, ...recording } = await loadRecording();
    expected = recording.expected;
    receiver = await startLoopbackServer((request, response) => {
      receivedWebhookIds.push(request.headers['webhook-id']);
      response.end();
    });
    const driver = await createDriver(databaseUrl ?? new DataDirectory(dataDirectory));
    // The recorded URL has a port that this test does not own.
    await driver.query('UPDATE "Webhook" SET url = $1', [receiver.url]);
    recorded = {
      approvals: await driver.query('SELECT id, status, digest FROM "Approval"'),
      dialledRuns: await driver.query(
        `SELECT id, phone, "callSid" FROM "Run"
         WHERE "claimedAt" IS NOT NULL AND source <> 'inbound'`,
      ),
      deliveries: await driver.query(`SELECT id FROM "WebhookDelivery" WHERE status = 'pending'`),
    };
    await driver.close();
    installation = await startInstallation(dataDirectory, databaseUrl);
    await waitUntilWorkflowsIdle(installation.temporal);
  });
  afterAll(async () => {
    await installation?.stop();
    receiver?.close();
  });

  it('returns the recorded API responses', async () => {
    for (const [path, answer] of Object.entries(expected.answers))
      expect(await installation.getJson(path), path).toMatchObject(ignoreSummaryWording(answer));
  });

  it('voids no approval', async () => {
    expect(recorded.approvals.map(({ status }) => status)).toEqual(
      expect.arrayContaining(['pending', 'approved']),
    );
    for (const approval of recorded.approvals)
      expect(await installation.deps.store.approvals.find(approval.id)).toMatchObject(approval);
  });

  it('recreates the review Schedule', async () => {
    const schedule = installation.temporal.schedule.getHandle(
      `review/${expected.goals.hotline.id}`,
    );
    await waitUntil(async () =>
      expect((await schedule.describe()).action).toMatchObject({ workflowType: 'review' }),
    );
  });

  if (hasActiveWork) {
    it('resumes the calls, the text question, the campaign and the webhook retries', async () => {
      const { owner } = installation;
      const { ringing, texting, campaign } = expected.activeWork;
      await owner.waitForState(ringing, ({ runs }) => runs[0]?.completed_at);
      expect(await createCampaignClient(owner.api).waitForFinalRows(campaign)).toHaveLength(1);
      const params = (await owner.getState(texting)).runs[0]!;
      await owner.api(settleRun, { params, body: { booked: null } });
      await owner.waitForState(texting, ({ report }) => report);
      expect(installation.carrier.listMessages()).toHaveLength(1);

      expect(recorded.deliveries).not.toEqual([]);
      await waitUntil(() =>
        expect(receivedWebhookIds).toEqual(
          expect.arrayContaining(recorded.deliveries.map(({ id }) => id)),
        ),
      );
    });
  }

  it('continues each Goal from where it was waiting', async () => {
    const { owner, carrier } = installation;
    const { answer, confirmation, approval, parked, candidate, hotline } = expected.goals;
    const { publishVersion, submitRun, waitForOutcome } = createPublisher(owner);
    // Not in the recording, so that the last test counts only dials of the recorded Runs.
    const phone = '+12025559001';
    carrier.setCallee(phone, '+12025550100');
    expect((await owner.sendMessage(answer, '202-555-0100')).waiting_for?.type).toBe(
      'confirmation',
    );
    expect((await owner.confirmGoal(confirmation)).waiting_for?.type).toBe('approval');
    expect((await owner.approveGoal(await owner.getState(approval))).report?.status).toBe(
      'complete',
    );

    await owner.api(settleRun, {
      params: (await owner.getState(parked)).runs[0]!,
      body: { booked: null },
    });
    await owner.waitForState(parked, ({ runs, report }) => runs[0]?.status === 'failed' && report);
    const run = await submitRun(await publishVersion(candidate), phone);
    expect((await waitForOutcome(run)).result).not.toBeNull();
    const call = await carrier.simulateInboundCall({
      from: '+12025559002',
      lines: ['How much is a puncture repair?'],
    });
    expect(JSON.stringify(call.speech)).toContain('$12');
    await owner.waitForState(hotline, ({ runs }) => runs[1]?.completed_at);
  });

  it('dials no recorded Run again, and parks none', async () => {
    expect(recorded.dialledRuns.length).toBeGreaterThan(5);
    for (const { id, phone, callSid } of recorded.dialledRuns) {
      const callSids = getDialsTo(installation.carrier, phone).map(({ sid }) => sid);
      expect(callSids, id).toEqual(callSid ? [callSid] : []);
      expect((await installation.deps.store.runs.get(id)).stage, id).not.toBe('parked');
    }
  });
}

describe('the data directory of release 0.1.0', () => {
  const directory = useTempDirectory();
  testRecording(async () => {
    await extractZip(join(RELEASES_DIRECTORY, '0.1.0.zip'), directory);
    return {
      expected: readJson(directory, 'expected.json'),
      dataDirectory: join(directory, 'data'),
    };
  }, false);
});

for (const version of VERSIONS) {
  const recordingDirectory = join(RELEASES_DIRECTORY, version);
  const expected = readJson(recordingDirectory, 'expected.json');

  describeOnPostgres(`the PostgreSQL database of release ${version}`, (postgres) => {
    const dataDirectory = useTempDirectory();
    testRecording(async () => {
      await runSql(postgres.url, readFileSync(join(recordingDirectory, 'database.sql'), 'utf8'));
      // A dump has no Temporal state, so even the current generation's workflows need a restart.
      await runSql(
        postgres.url,
        `UPDATE "Setting" SET value = '1' WHERE key = 'workflow_generation'`,
      );
      copyFileSync(
        join(recordingDirectory, CARRIER_LEDGER_FILE),
        join(dataDirectory, CARRIER_LEDGER_FILE),
      );
      return { expected, dataDirectory, databaseUrl: postgres.url };
    }, true);
  });

  if (expected.generation === WORKFLOW_GENERATION)
    describe(`the workflow histories of release ${version}`, () => testReplay(recordingDirectory));
}

function testReplay(recordingDirectory: string) {
  const directory = join(recordingDirectory, 'histories');
  const readHistories = () =>
    readdirSync(directory, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.json'))
      .map((path) => ({
        workflowId: path.replace(/\.json$/, ''),
        history: readJson(directory, path),
      }));
  const getWorkflowType = ({ history }) =>
    history.events[0].workflowExecutionStartedEventAttributes.workflowType;

  async function collectReplayErrors(histories) {
    const workflowBundle = { codePath: resolvePackagePath('dist/workflows.cjs') };
    const errors: string[] = [];
    for await (const result of Worker.runReplayHistories({ workflowBundle }, histories))
      if (result.error) errors.push(`${result.workflowId}: ${result.error.message}`);
    return errors;
  }

  it('replay, for every workflow type', async () => {
    const histories = readHistories();
    expect(histories.map((history) => getWorkflowType(history).name)).toEqual(
      expect.arrayContaining(Object.keys(SIGNALS)),
    );
    expect(await collectReplayErrors(histories)).toEqual([]);
  });

  it('fail to replay against different workflow code', async () => {
    const history = readHistories().find((history) => getWorkflowType(history).name === 'run')!;
    getWorkflowType(history).name = 'reply';
    expect(await collectReplayErrors([history])).toHaveLength(1);
  });
}
