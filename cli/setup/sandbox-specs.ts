import { existsSync } from 'node:fs';
import type { ApiClient } from '../../api/contract/client.js';
import { ApiError } from '../../api/contract/errors.js';
import { importGoal } from '../../api/contract/publishing.js';
import { createCoreDeps } from '../../bootstrap/core-deps.js';
import type { DataDirectory } from '../../bootstrap/data-directory.js';
import { openStore } from '../../bootstrap/store.js';
import { computeDigest } from '../../domain/common/digest.js';
import type { RunSpec } from '../../domain/run-specs/run-spec.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import { FIRST_OWNER_ID } from '../../services/accounts/api-keys.js';
import type { CoreDeps } from '../../services/common/deps.js';
import { listGoals } from '../../services/goals/goal-access.js';
import {
  exportHotline,
  importHotline,
  type HotlineCopy,
} from '../../services/hotlines/copy-hotline.js';
import { listSpecVersions } from '../../services/run-specs/versions.js';
import { exitWithError, truncateToLine } from '../output.js';
import type { Prompter } from './prompter.js';

const MAX_GOALS = 10_000;

export interface SandboxSpecs {
  reusable: RunSpec[];
  hotlines: HotlineCopy[];
  /** The number of one-off Goals, which are not imported. */
  oneOffCount: number;
}

async function listOpenGoals(deps: CoreDeps): Promise<Goal[]> {
  const goals = await listGoals(deps, { ownerId: FIRST_OWNER_ID }, { limit: MAX_GOALS });
  return goals.filter(({ status }) => status !== 'closed');
}

async function readOpenGoalSpecs(deps: CoreDeps): Promise<SandboxSpecs> {
  const specs: SandboxSpecs = { reusable: [], hotlines: [], oneOffCount: 0 };
  for (const goal of await listOpenGoals(deps)) {
    const versions = await listSpecVersions(deps, goal.id);
    const { spec } =
      versions.find(({ id }) => id === goal.publishedSpecId) ?? versions.at(-1) ?? {};
    if (!spec) continue;
    if (goal.kind === 'reusable') specs.reusable.push(spec);
    else if (goal.kind === 'inbound') specs.hotlines.push(await exportHotline(deps, goal, spec));
    else specs.oneOffCount++;
  }
  return specs;
}

/**
 * Reads each open Goal's published or live version, else its latest. Returns null if there is no
 * sandbox database.
 */
export async function readSandboxSpecs(
  dataDirectory: DataDirectory,
  databaseUrl: string | undefined,
): Promise<SandboxSpecs | null> {
  if (!databaseUrl && !existsSync(dataDirectory.resolvePath('database'))) return null;
  const releaseLock = await dataDirectory.lock(exitWithError).catch((cause: unknown) => {
    throw new Error(`Stop the Ringfence that is using ${dataDirectory.path} first.`, { cause });
  });
  try {
    const store = await openStore(databaseUrl, dataDirectory);
    return await readOpenGoalSpecs(createCoreDeps(store)).finally(() => store.close());
  } finally {
    await releaseLock();
  }
}

async function importReusableGoal(api: ApiClient, document: RunSpec): Promise<string> {
  try {
    const { id } = await api(importGoal, {
      body: { document },
      idempotencyKey: computeDigest(document),
    });
    return `is now ${id}, unpublished.`;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return `was refused: ${error.message}`;
  }
}

async function importSandboxHotline(deps: CoreDeps, copy: HotlineCopy): Promise<string> {
  const existingGoal = (await listOpenGoals(deps)).find(
    ({ kind, objective }) => kind === 'inbound' && objective === copy.objective,
  );
  if (existingGoal) return `is already ${existingGoal.id}.`;
  const { id } = await importHotline(deps, FIRST_OWNER_ID, copy);
  return `is now ${id}, with its files. See that its numbers are real ones, and confirm it: ringfence goals show ${id}`;
}

/**
 * Imports only RunSpecs and knowledge files, never the sandbox's rehearsals, approvals or
 * publications.
 */
export async function importSandboxSpecs(
  prompter: Prompter,
  { api, deps }: { api: ApiClient; deps: CoreDeps },
  { reusable, hotlines, oneOffCount }: SandboxSpecs,
): Promise<void> {
  prompter.printInfo(
    [
      "The sandbox's calls, approvals, keys, webhooks and do-not-call list stay behind.",
      ...(oneOffCount > 0
        ? [
            `So do its one-off Goals (${oneOffCount}): each is for one number and date, and would be rung for real. Ask again for any that you want.`,
          ]
        : []),
    ].join('\n'),
  );
  const items = [
    ...reusable.map((spec) => ({ spec, runImport: () => importReusableGoal(api, spec) })),
    ...hotlines.map((copy) => ({
      spec: copy.spec,
      runImport: () => importSandboxHotline(deps, copy),
    })),
  ];
  if (items.length === 0) return;
  const titles = items.map(({ spec }) => truncateToLine(spec.title));
  prompter.printInfo(['It has these reusable Goals and hotlines:', ...titles].join('\n- '));
  const question = 'Carry them over as candidates? Claude rehearses each again, at your cost.';
  if (!(await prompter.askConfirmation(question))) return;
  for (const { spec, runImport } of items)
    prompter.printInfo(`"${truncateToLine(spec.title)}" ${await runImport()}`);
}
