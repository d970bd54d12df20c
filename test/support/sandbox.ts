import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, beforeEach, inject, onTestFinished } from 'vitest';
import { createLogger } from '../../adapters/logging/logger.js';
import {
  startEphemeralInstance,
  type EphemeralInstance,
  type EphemeralInstanceOptions,
} from '../../bootstrap/ephemeral-instance.js';
import { getSimulatedCallee } from '../../sandbox/callees/index.js';
import type { FakeCarrier } from '../../sandbox/carrier/index.js';
import { getGoal } from '../../services/goals/goal-access.js';
import { createOwner } from './owner.js';
import { createDatabase } from './postgres.js';

/** Counted for each carrier, so that a file's numbers do not depend on which files ran before it. */
const lastNumbers = new WeakMap<FakeCarrier, number>();

/** Returns an unused number, answered by the simulated callee of +1 202 555 `character`. */
export function allocatePhoneNumber(carrier: FakeCarrier, character = '0100') {
  const number = (lastNumbers.get(carrier) ?? 2000) + 1;
  lastNumbers.set(carrier, number);
  const phone = `+1202555${number}`;
  carrier.setCallee(phone, getSimulatedCallee(`+1202555${character}`));
  return phone;
}

export const getDialsTo = (carrier: FakeCarrier, phone: string) =>
  carrier.listCalls().filter(({ to, direction }) => to === phone && direction === 'outbound-api');

/**
 * Rehearses only each script's first scenario, to speed up tests that do not assert on rehearsal.
 */
export function useSingleScenarioRehearsal(sandbox: EphemeralInstance) {
  const keepFirstScenario = ({ scripts }) =>
    scripts.forEach(({ script }) => script.scenarios.splice(1));
  beforeEach(() =>
    sandbox.model.enqueueReply('PlanProposal', { output: keepFirstScenario }, Infinity),
  );
}

/** The phases in which a Goal is never idle, unless it has a question or a report. */
const BUSY_PHASES = ['plan', 'rehearse', 'execute', 'verify'];

/** One query, where the Goal's state takes a dozen. False only means that it may be idle. */
async function isGoalBusy({ deps }: EphemeralInstance, goalId: string) {
  const { status, phase, hasUnreadMessage, question, report } = await getGoal(deps, goalId);
  return (
    status !== 'closed' &&
    (hasUnreadMessage || (BUSY_PHASES.includes(phase) && !question && !report))
  );
}

export interface SandboxOptions extends EphemeralInstanceOptions {
  /** Uses the embedded database even if PostgreSQL, which costs less CPU time, is installed. */
  isEmbedded?: boolean;
}

/** The settings for a new task queue and database on the servers of `global-setup.ts`. */
async function createServerEnv(isEmbedded: boolean) {
  const { temporalAddress, temporalUiUrl, postgresUrl } = inject('sharedServers');
  return {
    TEMPORAL_ADDRESS: temporalAddress,
    RINGFENCE_TEMPORAL_UI_URL: temporalUiUrl,
    RINGFENCE_TASK_QUEUE: `test-${randomUUID()}`,
    DATABASE_URL: postgresUrl && !isEmbedded ? await createDatabase(postgresUrl) : undefined,
  };
}

/** Runs the product for the enclosing suite, on real Temporal, a real database and fake providers. */
export function useSandbox(options: SandboxOptions | (() => SandboxOptions) = {}) {
  const logs: string[] = [];
  const sandbox = {} as EphemeralInstance;
  beforeAll(async () => {
    const log = createLogger('info', {
      write(line) {
        logs.push(line);
        if (process.env.TEST_LOGS) process.stderr.write(line);
      },
    });
    const { isEmbedded = false, ...scratchOptions } =
      typeof options === 'function' ? options() : options;
    const env = { ...(await createServerEnv(isEmbedded)), ...scratchOptions.env };
    Object.assign(sandbox, await startEphemeralInstance({ log, ...scratchOptions, env }));
    // A loaded machine must not add holding phrases to transcripts, or retries to model requests.
    sandbox.deps.voiceTimings = {
      ...sandbox.deps.voiceTimings,
      holdingPhraseDelayMs: Infinity,
      modelStallTimeoutMs: 60_000,
    };
  });
  afterEach(() => {
    sandbox.model.resetState();
    sandbox.carrier.clearFaults();
  });
  afterAll(async () => {
    await sandbox.stop?.();
    // Frees the instance for garbage collection, because the worker process runs other files next.
    for (const key of Object.keys(sandbox)) delete sandbox[key];
  });

  return {
    sandbox,
    logs,
    owner: createOwner(
      () => sandbox.api,
      (id) => isGoalBusy(sandbox, id),
    ),
    createCallee: (character?: string) => allocatePhoneNumber(sandbox.carrier, character),
    getDials: (phone: string) => getDialsTo(sandbox.carrier, phone),
    /** Sends a raw HTTP request with the owner's key. A string `body` is sent unchanged. */
    async sendRequest(
      method: string,
      path: string,
      body?: unknown,
      headers: Record<string, string> = {},
    ) {
      const response = await fetch(sandbox.url + path, {
        method,
        headers: { authorization: `Bearer ${sandbox.apiKey}`, ...headers },
        body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
      });
      const text = await response.text();
      const isJson = response.headers.get('content-type')?.includes('json');
      return {
        status: response.status,
        headers: response.headers,
        text,
        body: isJson ? JSON.parse(text) : undefined,
      };
    },
  };
}

/** Applies `overrides` until the test finishes. The API and the worker share the `settings` object. */
export function overrideSettings<T extends object>(settings: T, overrides: Partial<T>) {
  const original = { ...settings };
  Object.assign(settings, overrides);
  onTestFinished(() => void Object.assign(settings, original));
}
