import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, Connection, WorkflowClient } from '@temporalio/client';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { createLogger } from '../../adapters/logging/logger.js';
import { parseSettings } from '../../bootstrap/settings.js';
import { openMigratedStore } from '../../bootstrap/store.js';
import { findTemporalCli } from '../../bootstrap/temporal/cli.js';
import { startTemporalServer, type TemporalServer } from '../../bootstrap/temporal/server.js';
import { upgradeInstallation } from '../../bootstrap/upgrade.js';
import { WORKFLOW_GENERATION } from '../../bootstrap/workflow-generation.js';
import { registerSearchAttributes } from '../../workers/search-attributes.js';
import { buildStartOptions } from '../../workers/start-options.js';
import { useExternalCarrier } from '../support/external-carrier.js';
import { describeOnPostgres } from '../support/postgres.js';
import { runCli, useTempDirectory } from '../support/program.js';
import { RELEASES_DIRECTORY, runSql } from './release.js';

const TASK_QUEUE = 'ringfence';

// These tests upgrade one 0.1.0 database, and run in order. No worker runs any workflow.
describeOnPostgres('upgrading replicas', (postgres) => {
  const cwd = useTempDirectory();
  const { getTwilioEnv } = useExternalCarrier();
  let server: TemporalServer;
  let client: Client;
  let goalId: string;

  const query = (sql: string) => runSql(postgres.url, sql);
  const readGeneration = async () =>
    (await query(`SELECT value FROM "Setting" WHERE key = 'workflow_generation'`))[0]?.value;
  const setGeneration = (generation: number) =>
    query(`UPDATE "Setting" SET value = '${generation}' WHERE key = 'workflow_generation'`);
  const readTables = (...tables: string[]) =>
    Promise.all(tables.map((table) => query(`SELECT * FROM "${table}" ORDER BY 1`)));

  const runUpgrade = (env: object = { TEMPORAL_ADDRESS: server.address }) =>
    upgradeInstallation(postgres.url, {
      settings: parseSettings({ DATABASE_URL: postgres.url, ...env }),
      log: createLogger('silent', process.stderr),
    });
  const runCommand = (args: string[]) =>
    runCli(args, {
      cwd,
      env: {
        ...getTwilioEnv(),
        DATABASE_URL: postgres.url,
        TEMPORAL_ADDRESS: server.address,
        RINGFENCE_PUBLIC_URL: getTwilioEnv().TWILIO_BASE_URL,
        RINGFENCE_API_KEY: 'test-key',
      },
    });

  async function startWorkflow(type: string, id: string, workflowId = `${type}/${id}`) {
    const options = buildStartOptions(TASK_QUEUE, { workflowId, type, id, goalId });
    const { firstExecutionRunId } = await client.workflow.start(type, options);
    return { workflowId, id, runId: firstExecutionRunId };
  }
  async function expectRestarted({ workflowId, id, runId }) {
    const handle = client.workflow.getHandle(workflowId);
    const description = await handle.describe();
    expect(description.status.name, workflowId).toBe('RUNNING');
    expect(description.runId, workflowId).not.toBe(runId);
    const [started] = (await handle.fetchHistory()).events!;
    const [argument] = started!.workflowExecutionStartedEventAttributes!.input!.payloads!;
    expect(JSON.parse(Buffer.from(argument!.data!).toString())).toBe(id);
  }

  beforeAll(async () => {
    const cli = await findTemporalCli(process.env.RINGFENCE_TEMPORAL_CLI);
    server = await startTemporalServer({ cli, directory: cwd, useRandomPorts: true, onExit() {} });
    const connection = await Connection.connect({ address: server.address });
    await registerSearchAttributes(connection, 'default');
    client = new Client({ connection });
    const readRecording = (name) => readFileSync(join(RELEASES_DIRECTORY, '0.1.0', name), 'utf8');
    await query(readRecording('database.sql'));
    goalId = JSON.parse(readRecording('expected.json')).goals.published.id;
  });
  afterEach(() => void vi.restoreAllMocks());
  afterAll(async () => {
    await client?.connection.close();
    await server?.stop();
  });

  it('refuses while a worker polls, and changes nothing', async () => {
    const before = await readTables('_migrations', 'Setting');
    const poll = client.withDeadline(Date.now() + 60_000, () =>
      client.workflowService.pollWorkflowTaskQueue({
        namespace: 'default',
        taskQueue: { name: TASK_QUEUE },
        identity: 'old-worker',
      }),
    );
    await expect(runUpgrade()).rejects.toThrow(/old-worker is still polling.*Stop every worker/);
    await poll;
    expect(await readTables('_migrations', 'Setting')).toEqual(before);
  });

  it('migrates with only DATABASE_URL, and then replicas refuse the older generation', async () => {
    expect(await runUpgrade({})).toMatchObject({
      appliedMigrations: expect.arrayContaining(['0002_workflow_generation']),
      needsWorkflowRestart: true,
    });
    await expect(openMigratedStore(postgres.url)).rejects.toThrow(/migrate.*TEMPORAL_ADDRESS/);
  });

  it('keeps the carrier account, under a key that makes 0.1.0 refuse to start', async () => {
    expect(await query(`SELECT * FROM "Setting" WHERE key LIKE 'carrier%' ORDER BY key`)).toEqual([
      { key: 'carrier', value: 'Ringfence 0.2.0 or later' },
      { key: 'carrier_account', value: 'the sandbox' },
    ]);
  });

  it('resumes after a failure, and restarts once when run concurrently', async () => {
    const [deferredRun] = await query(`SELECT id FROM "Run" WHERE stage = 'queued'`);
    const unlisted = [
      await startWorkflow('goal', goalId),
      await startWorkflow('run', deferredRun.id),
      await startWorkflow('reviews', goalId),
    ];
    const scheduled = await startWorkflow(
      'review',
      goalId,
      `review/${goalId}-2027-01-04T07:00:00Z`,
    );
    const completed = await startWorkflow('reply', 'msg_completed');
    await client.workflow.getHandle(completed.workflowId).terminate();
    // A lagging list omits running workflows, and includes closed and deleted ones.
    vi.spyOn(WorkflowClient.prototype, 'list').mockReturnValue([
      scheduled,
      completed,
      { workflowId: 'reply/msg_deleted' },
    ] as never);
    const before = await readTables('Run', 'Approval', 'Outbox');

    const { start } = WorkflowClient.prototype;
    const startSpy = vi.spyOn(WorkflowClient.prototype, 'start');
    startSpy.mockImplementation(function (this: WorkflowClient, type, options) {
      return type === 'run' ? Promise.reject(new Error('crash')) : start.call(this, type, options);
    });
    await expect(runUpgrade()).rejects.toThrow('crash');
    expect(await readGeneration()).toBe('1');
    startSpy.mockRestore();

    const results = await Promise.all([runUpgrade(), runUpgrade()]);
    expect(results.filter(({ restartedWorkflowCount }) => restartedWorkflowCount)).toHaveLength(1);
    expect(await readGeneration()).toBe(String(WORKFLOW_GENERATION));
    for (const workflow of [...unlisted, scheduled]) await expectRestarted(workflow);
    const { status } = await client.workflow.getHandle(completed.workflowId).describe();
    expect(status.name).toBe('TERMINATED');
    expect(await readTables('Run', 'Approval', 'Outbox')).toEqual(before);
  });

  it('does not connect to Temporal once the generation is current', async () => {
    const connectSpy = vi.spyOn(Connection, 'connect');
    expect(await runUpgrade()).toEqual({
      appliedMigrations: [],
      restartedWorkflowCount: 0,
      needsWorkflowRestart: false,
    });
    expect(connectSpy).not.toHaveBeenCalled();
  });

  it('refuses a task queue other than that of the workflows', async () => {
    await setGeneration(1);
    const env = { TEMPORAL_ADDRESS: server.address, RINGFENCE_TASK_QUEUE: 'other' };
    await expect(runUpgrade(env)).rejects.toThrow('Set RINGFENCE_TASK_QUEUE');
  });

  it('refuses a newer generation', async () => {
    await setGeneration(WORKFLOW_GENERATION + 1);
    const message = `generation ${WORKFLOW_GENERATION + 1}`;
    await expect(runUpgrade()).rejects.toThrow(message);
    await expect(openMigratedStore(postgres.url)).rejects.toThrow(message);
  });

  it('refuses a newer migration in every command, and changes nothing', async () => {
    await setGeneration(WORKFLOW_GENERATION);
    await query(`INSERT INTO _migrations VALUES ('9999_future', '')`);
    const before = await readTables('_migrations', 'Setting', 'Approval');
    const commands = [
      'serve --port 0',
      'api --port 0',
      'worker',
      'migrate',
      'restore --yes',
      'doctor',
    ];
    for (const command of commands) {
      const { code, stdout, stderr } = await runCommand(command.split(' '));
      expect(stdout + stderr, command).toContain('9999_future, from a newer release. Upgrade');
      expect(code, command).toBe(1);
    }
    expect(await readTables('_migrations', 'Setting', 'Approval')).toEqual(before);
  });
});
