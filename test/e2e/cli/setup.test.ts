import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createClient } from '../../../api/contract/client.js';
import { listGoalStates } from '../../../api/contract/goals.js';
import { startFakeModel, type FakeModel } from '../../../sandbox/model/index.js';
import { findFreePort } from '../../../scripts/free-port.js';
import { TWILIO_ACCOUNT, useExternalCarrier } from '../../support/external-carrier.js';
import { createHotlineOwner } from '../../support/hotlines.js';
import { createOwner } from '../../support/owner.js';
import { describeOnPostgres } from '../../support/postgres.js';
import { runCli, startProgram, useTempDirectory } from '../../support/program.js';
import { createPublisher } from '../../support/published.js';
import { getDialsTo } from '../../support/sandbox.js';

const OWN_PHONE = '+12025550100';
const MODEL_KEY = 'sk-#1 $ecret';

describeOnPostgres('ringfence setup', (postgres) => {
  const cwd = useTempDirectory();
  const envFile = join(cwd, '.env');
  const { carrier } = useExternalCarrier();
  let model: FakeModel;
  let server: Awaited<ReturnType<typeof startProgram>> | undefined;
  let port: string;
  const owner = createOwner(() => createClient(server!.url, { authorization: 'Bearer test-key' }));

  const getFakeProviderEnv = () => ({
    ANTHROPIC_BASE_URL: model.url,
    TWILIO_BASE_URL: carrier.url,
  });
  const runSetup = (...answers: string[]) =>
    runCli(['setup', '--port', port], {
      cwd,
      env: getFakeProviderEnv(),
      input: `${answers.join('\n')}\n`,
    });

  beforeAll(async () => {
    [model, port] = [await startFakeModel({ apiKey: MODEL_KEY }), `${await findFreePort()}`];
  });
  afterAll(() => Promise.all([server?.kill(), model.close()]));

  it('stops at a failed check, and writes no .env', async () => {
    const { code, stderr } = await runSetup(
      MODEL_KEY,
      postgres.url,
      TWILIO_ACCOUNT.accountSid,
      'wrong',
      TWILIO_ACCOUNT.fromNumber,
    );
    expect([code, stderr]).toEqual([1, expect.stringContaining('TWILIO_AUTH_TOKEN')]);
    expect(existsSync(envFile)).toBe(false);
  });

  it('goes from a sandbox to an approved call, and forwards return calls', async () => {
    writeFileSync(envFile, '# Mine\nRINGFENCE_API_KEY=test-key\nDATABASE_URL=\n');
    server = await startProgram(['serve', '--port', '0'], { cwd });
    await Promise.all([
      createPublisher(owner).createPublishedGoal(),
      createHotlineOwner(owner).launchHotline(),
    ]);
    await server.kill('SIGTERM');

    const accounts = [
      MODEL_KEY,
      postgres.url,
      ...Object.values(TWILIO_ACCOUNT),
      'yes',
      `http://127.0.0.1:${port}`,
    ];
    const consents = ['yes', 'yes', 'yes'];
    const { code, stdout, stderr } = await runSetup(
      ...accounts,
      '(202) 555-0100',
      ...consents,
      'Dana Reyes',
      'yes',
      'approve',
    );
    expect(code, stdout + stderr).toBe(0);
    expect(stdout).not.toContain(MODEL_KEY);
    expect(getDialsTo(carrier, OWN_PHONE)).toHaveLength(1);
    const written = readFileSync(envFile, 'utf8');
    expect(written).toMatch(/^# Mine\nRINGFENCE_API_KEY=test-key\nDATABASE_URL=postgres/);
    expect(parseEnv(written)).toMatchObject({
      ANTHROPIC_API_KEY: MODEL_KEY,
      DATABASE_URL: postgres.url,
    });
    expect(statSync(envFile).mode & 0o077).toBe(0);

    server = await startProgram(['serve', '--port', port], { cwd, env: getFakeProviderEnv() });
    expect((await runCli(['doctor'], { cwd, env: getFakeProviderEnv() })).code).toBe(0);
    const { data } = await owner.api(listGoalStates);
    expect(data.filter(({ kind }) => kind === 'reusable')).toMatchObject([{ published: false }]);
    const hotline = await owner.waitUntilIdle(data.find(({ kind }) => kind === 'inbound')!);
    expect(hotline).toMatchObject({
      published: false,
      approvals: [],
      run_specs: [{ rehearsal: null }],
      waiting_for: { type: 'confirmation' },
    });
    expect(owner.requireApproval(await owner.confirmGoal(hotline)).text).toContain(
      'with version 2',
    );

    const { sid } = await carrier.simulateInboundCall({ from: '+12025550142' });
    expect(carrier.listCalls().filter(({ parentSid }) => parentSid === sid)).toMatchObject([
      { to: OWN_PHONE },
    ]);
    expect(
      (await fetch(`${server.url}/twilio/forward/12025550100`, { method: 'POST' })).status,
    ).toBe(403);
  }, 240_000);
});
