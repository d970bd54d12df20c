import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { buildTableObjective, ON_BOOKING_DAY, TIME_ZONE } from '../../support/owner.js';
import { runCli, startProgram, useTempDirectory } from '../../support/program.js';

const TWILIO = {
  TWILIO_ACCOUNT_SID: `AC${'1'.repeat(32)}`,
  TWILIO_AUTH_TOKEN: 'token',
  TWILIO_FROM_NUMBER: '+12025550199',
};

describe('against a running server', () => {
  const cwd = useTempDirectory();
  const runCommand = (args: string[], input?: string) =>
    runCli(args, { cwd, input, env: { TZ: TIME_ZONE } });
  const runJsonCommand = async (...args: string[]) =>
    JSON.parse((await runCommand([...args, '--json'])).stdout);
  let server: Awaited<ReturnType<typeof startProgram>>;
  beforeAll(
    async () =>
      void (server = await startProgram(['serve', '--port', '0'], {
        cwd,
        env: { TZ: 'Asia/Kolkata' },
      })),
  );
  afterAll(async () => expect(await server.kill('SIGTERM')).toBe(0));

  it('books in chat, across two invocations', async () => {
    const first = await runCommand(
      ['chat'],
      `book a haircut at Sharp Cuts ${ON_BOOKING_DAY} at 10:30am for Imran Qureshi\n202.555.0100\nyes\nyes\n`,
    );
    expect(first.stdout).toMatch(/Approval needed[^]*not an approval/);
    expect(await runJsonCommand('calls')).toMatchObject({ data: [] });

    const second = await runCommand(['chat'], '/approve\n');
    expect(second.stdout).toMatch(/Booked with Sharp Cuts.*10:30 AM/);
    expect(second.code).toBe(0);
  });

  it('books with goals and approve, and approves only a named digest', async () => {
    const { id } = await runJsonCommand('goals', 'new', buildTableObjective('202-555-0100'));
    const { waiting_for } = await runJsonCommand('goals', 'confirm', id);
    expect((await runCommand(['try', id], "Luigi's, hello.\n")).stdout).toContain('AI assistant');

    expect((await runCommand(['approve', id], 'approve\n')).stdout).toContain('is pending');
    expect(await runCommand(['approve', id, '--digest', 'stale'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('digest'),
    });
    const { runs, created_at } = await runJsonCommand(
      'approve',
      id,
      '--digest',
      waiting_for.digest,
    );
    expect((await runCommand(['calls', 'show', runs[0].id])).stdout).toMatch(/ALLOW[^]*E7/);
    // The server's TZ must not shift timestamps.
    expect(Math.abs(Date.parse(created_at) - Date.now())).toBeLessThan(3600_000);
  });

  it('serves the Temporal Web UI', async () => {
    expect((await fetch(server.temporal_ui_url)).status).toBe(200);
  });

  it.each([
    [
      'a taken port',
      () => ['--port', new URL(server.url).port, '--data-dir', 'other'],
      /is taken.*--port/,
    ],
    ['a locked data directory', () => ['--port', '0'], /Another Ringfence.*--data-dir/],
  ])('prints a remedy for %s', async (_, args, expectedMessage) => {
    const { code, stderr } = await runCommand(['serve', ...args()]);
    expect([code, stderr.trim().split('\n')]).toEqual([
      1,
      [expect.stringMatching(expectedMessage)],
    ]);
  });
});

describe('start-up', () => {
  const cwd = useTempDirectory();

  it.each([
    [{ RINGFENCE_TEMPORAL_CLI: 'no-such-program' }, /RINGFENCE_TEMPORAL_CLI/],
    [{ TWILIO_AUTH_TOKEN: 'token' }, /Set TWILIO_ACCOUNT_SID and TWILIO_FROM_NUMBER/],
    [TWILIO, /ANTHROPIC_API_KEY.*DATABASE_URL.*RINGFENCE_PUBLIC_URL/],
    [{ RINGFENCE_CALLING_HOURS: '9pm' }, /RINGFENCE_CALLING_HOURS: Expected/],
  ])('refuses %j in one line', async (env, expectedMessage) => {
    const { code, stderr } = await runCli(['serve', '--port', '0'], { cwd, env });
    expect([code, stderr.trim().split('\n')]).toEqual([
      1,
      [expect.stringMatching(expectedMessage)],
    ]);
  });

  it('reads a .env as Windows saves it', async () => {
    const cwd = envDirectory;
    writeFileSync(
      join(cwd, '.env'),
      '\uFEFF# Twilio\r\n  \r\nTWILIO_AUTH_TOKEN="token"\r\nANTHROPIC_API_KEY=\r\n',
    );
    const { code, stdout } = await runCli(['doctor'], { cwd });
    expect([code, stdout]).toEqual([
      1,
      expect.stringContaining('Set TWILIO_ACCOUNT_SID and TWILIO_FROM_NUMBER'),
    ]);
  });
  const envDirectory = useTempDirectory();
});

describe('with no server', () => {
  const cwd = useTempDirectory();

  it.each(['outbound', 'errand', 'published'])(
    'completes the %s demo, ignoring provider settings in the environment',
    async (journey) => {
      const env = { ...TWILIO, DATABASE_URL: 'not even a URL' };
      const { code, stdout } = await runCli(['demo', journey, '--json'], { cwd, env });
      expect([code, JSON.parse(stdout)]).toMatchObject([0, { ok: true }]);
    },
  );

  it('evaluates every role, and says that a score on the stand-in means nothing', async () => {
    const { stdout } = await runCli(['eval'], { cwd });
    for (const role of [
      'main',
      'planner',
      'goal',
      'judge',
      'persona',
      'materializer',
      'annotator',
      'voice',
    ])
      expect(stdout).toMatch(new RegExp(`✓ +${role}`));
    expect(stdout).toContain('means nothing');
  });

  it('passes doctor in a sandbox', async () => {
    expect((await runCli(['doctor'], { cwd })).code).toBe(0);
  });

  it('prints its version', async () => {
    expect((await runCli(['--version'], { cwd })).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  });

  it('tells the user to start a server', async () => {
    expect(await runCli(['goals'], { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('ringfence serve'),
    });
  });
});

it('has a migration that matches the schema', () => {
  expect(() =>
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/write-migration.ts', '--check']),
  ).not.toThrow();
});
