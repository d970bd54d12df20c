import twilio from 'twilio';
import { buildRelayPath, buildSocketUrl } from '../../adapters/twilio/callback-urls.js';
import { TABLE_INTENT, TABLE_SPEC } from '../../agents/evals/fixtures.js';
import { PHONE_TIMINGS } from '../../agents/voice/session.js';
import type { Instance } from '../../bootstrap/instance.js';
import { Teardown } from '../../bootstrap/teardown.js';
import { FIRST_OWNER_ID } from '../../services/accounts/api-keys.js';
import { closeGoal } from '../../services/goals/goal-lifecycle.js';
import { createGoalFromSpec } from '../../services/publishing/import-goal.js';
import { getSpecVersion } from '../../services/run-specs/versions.js';
import { serveParentRpc } from '../support/child.js';
import { startInstance } from '../support/instance.js';

export interface RelayEndpoint {
  url: string;
  signature: string;
  callSid: string;
}

const teardown = new Teardown();
const runIds: string[] = [];
let instance: Instance;

async function start(modelUrl: string): Promise<boolean> {
  const started = await startInstance({ ANTHROPIC_BASE_URL: modelUrl }, teardown);
  instance = started;
  instance.deps.voiceTimings = PHONE_TIMINGS;
  return !!started.databaseUrl;
}

/**
 * Creates Runs in the state that follows an answered call. The benchmark then opens their relay
 * sockets.
 */
async function createAnsweredCalls(count: number): Promise<RelayEndpoint[]> {
  const { store, publicUrl } = instance.deps;
  const owner = {
    ownerId: FIRST_OWNER_ID,
    objective: TABLE_INTENT.goal,
    timezone: TABLE_SPEC.timezone,
  };
  const goal = await createGoalFromSpec(
    instance.deps,
    { ...owner, intent: TABLE_INTENT },
    TABLE_SPEC,
  );
  await closeGoal(instance.deps, goal.id, 'It only holds the version.');
  const { id: runSpecId } = await getSpecVersion(instance.deps, goal.id);
  const terms = { callee_name: null, acceptable: TABLE_INTENT.times, variables: {} };
  const endpoints: RelayEndpoint[] = [];
  while (endpoints.length < count) {
    const callSid = `CA${String(runIds.length).padStart(32, '0')}`;
    const placed = {
      stage: 'placed',
      carrierCallId: callSid,
      isSimulated: true,
      deadline: new Date(),
    };
    const run = await store.runs.create({
      ...placed,
      ownerId: FIRST_OWNER_ID,
      goalId: goal.id,
      runSpecId,
      source: 'published',
      phone: '+12025550100',
      terms,
    });
    runIds.push(run.id);
    const url = buildSocketUrl(publicUrl, buildRelayPath(run.token, 0));
    const signature = twilio.getExpectedTwilioSignature(
      instance.dataDirectory.read('sandbox-carrier-token') ?? '',
      url,
      {},
    );
    endpoints.push({ url, signature, callSid });
  }
  return endpoints;
}

function measureMemoryBytes(): number {
  global.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function countStoredTurns(): Promise<number> {
  let turns = 0;
  for (const id of runIds) turns += (await instance.deps.store.transcripts.listTurns(id)).length;
  return turns;
}

export const served = serveParentRpc(
  { start, createAnsweredCalls, measureMemoryBytes, countStoredTurns },
  () => teardown.run(),
);
