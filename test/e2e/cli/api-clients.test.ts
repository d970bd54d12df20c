import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { getPageCode } from '../../support/docs.js';
import { buildTableObjective } from '../../support/owner.js';
import { runCli, useTempDirectory } from '../../support/program.js';
import { useSandbox, useSingleScenarioRehearsal } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, getDials } = useSandbox();
useSingleScenarioRehearsal(sandbox);
const cwd = useTempDirectory();
const getEnv = () => ({ RINGFENCE_URL: sandbox.url, RINGFENCE_API_KEY: sandbox.apiKey });

describe('the do-not-call list', () => {
  it('blocks a call whose approval was already pending', async () => {
    const phone = createCallee();
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    const unquoted = ['+1', '202', '555', phone.slice(-4), '202-555-0177'];
    expect(await runCli(['dnc', 'add', ...unquoted], { cwd, env: getEnv() })).toMatchObject({
      code: 0,
      stdout: `Added ${phone}\nAdded +12025550177\n`,
    });
    expect((await owner.approveGoal(goal)).runs).toMatchObject([{ detail_code: 'do_not_call' }]);
    expect(getDials(phone)).toEqual([]);
  });
});

const hasTools = ['bash', 'curl', 'jq'].every((tool) => !spawnSync(tool, ['--version']).error);

it.skipIf(!hasTools)("books a table by the guide's curl commands", async () => {
  const { stdout } = await promisify(execFile)(
    'bash',
    ['-eo', 'pipefail', '-c', getPageCode('api.md', 'bash')],
    { cwd, env: { PATH: process.env.PATH, ...getEnv() } },
  );
  expect(JSON.parse(stdout.trim().split('\n').at(-1)!)).toMatchObject({
    report: 'complete',
    verdict: 'ALLOW',
    booking: { appointment_time: '19:00' },
  });
});
