import { decideApproval } from '../../api/contract/approvals.js';
import { createGoal } from '../../api/contract/goals.js';
import { addMaterial, getHotline } from '../../api/contract/hotlines.js';
import { publishGoal } from '../../api/contract/publishing.js';
import { CALLEE_TIME_ZONE } from '../../sandbox/callees/index.js';
import type { FakeProviders } from './fake-providers.js';
import { confirmPendingPrompts, type OwnerClient } from './owner-client.js';

/** Fixtures shared by the scenarios, created before fault injection starts. */
export interface ScenarioContext extends OwnerClient {
  fakeProviders: FakeProviders;
  publishedGoalId: string;
  hotlineGoalId: string;
}

const timezone = CALLEE_TIME_ZONE;
const POLICIES = `# Harbor Goods

## Shipping times
Standard shipping takes 3 to 5 business days.

## Returns
Unused items can be returned within 30 days of delivery.
`;

async function createPublishedGoal(owner: OwnerClient): Promise<string> {
  const { api } = owner;
  const objective =
    'Call a customer to confirm the delivery window for their order, or collect a preferred alternative, on behalf of Harbor Goods';
  const { id } = await api(createGoal, { body: { objective, timezone, kind: 'reusable' } });
  await confirmPendingPrompts(owner, id);
  await api(publishGoal, { params: { id }, body: { version: 1, callees_consented: true } });
  return id;
}

/** Binds a hotline to the carrier's `fromNumber`. */
async function createHotline(owner: OwnerClient): Promise<string> {
  const { api } = owner;
  const objective =
    'Set up a support line for Harbor Goods that answers shipping and return questions, and hands over to a person when unsure. Transfer to 202-555-0130. Never discuss staff salaries.';
  const { id } = await api(createGoal, { body: { objective, timezone, kind: 'inbound' } });
  const params = { id };
  const content_base64 = Buffer.from(POLICIES).toString('base64');
  await api(addMaterial, { params, body: { filename: 'policies.md', content_base64 } });
  const { waiting_for: approval, messages } = await confirmPendingPrompts(owner, id);
  if (approval?.type !== 'approval')
    throw new Error(
      `Hotline Goal ${id} is not waiting for an approval. Last message: ${messages.at(-1)?.text}`,
    );
  const body = { decision: 'approve', digest: approval.digest } as const;
  await api(decideApproval, { params: { id: approval.id }, body });
  await owner.timeout.waitUntil(
    async () => (await api(getHotline, { params })).live_version ?? undefined,
  );
  return id;
}

export async function createScenarioContext(
  owner: OwnerClient,
  fakeProviders: FakeProviders,
): Promise<ScenarioContext> {
  const [publishedGoalId, hotlineGoalId] = await Promise.all([
    createPublishedGoal(owner),
    createHotline(owner),
  ]);
  return { ...owner, fakeProviders, publishedGoalId, hotlineGoalId };
}
