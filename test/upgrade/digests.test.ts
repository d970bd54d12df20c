import { describe, expect, it } from 'vitest';
import { computePageDigests } from '../../domain/campaigns/campaign-grant.js';
import { computeDigest } from '../../domain/common/digest.js';
import type { Database } from '../../prisma/database/database.js';
import { ApprovalRepository } from '../../prisma/repositories/approvals.js';
import { CampaignRowRepository } from '../../prisma/repositories/campaign-rows.js';
import { DialQueueRepository } from '../../prisma/repositories/dial-queue.js';
import { MaterialRepository } from '../../prisma/repositories/materials.js';
import { RunSpecRepository } from '../../prisma/repositories/run-specs.js';
import { findApiKeyBySecret } from '../../services/accounts/api-keys.js';
import type { CoreDeps } from '../../services/common/deps.js';
import STORED from './stored-values.json' with { type: 'json' };

/**
 * Release 0.1.0 computed these for the values in stored-values.json. Never update them: a mismatch
 * means that an upgrade would invalidate existing scripts, approvals or API keys.
 */
const DIGESTS = {
  runSpec: 'e1d664a5499e2ccede0739d5155eeef8ecc59cabf9c71a357db70ffacf19c4c9',
  hotlineVersion: '53e93542634013ed92686d071f1e0133ec8d631f573d80f05d8e89ccfe61c55a',
  callRequest: 'aa04736841b544e0afc18db14333dcc80dcb85625a9905d8c5ec50ef2213cc66',
  campaignRequest: 'a1db21ecb075ca468e7735d8f3b9bf10dd99da829525fa8bf163bf4250e6b394',
  bindingRequest: '07b7654939d6237985694cc63f84f7ebb773322ae21c7dd58b1a596bcc627dcf',
  material: 'b88fdd5757a7cabfb53aff5683c525794fcb6e806e6f51a0efc847b40ca641d1',
  campaignRow: '6cd901e628cf7b5bcce9cb695f8dde3e5b6a25ddb4e07b7e32d5bbfd2bfeda6e',
  campaignPage: 'fd3aba76f3bf58eddec58b1cd242eab0d2353d5fd1965161a0382b5b8192b86a',
  apiKey: '083721180fc1e42b7d720ca90bd654be30c43248512eae4a03fcdc4044cdfc23',
};

const CARD = {
  action: [],
  why: '',
  risk_level: 'high',
  risks: [],
  safest_alternative: '',
  authorises: '',
  evidence: [],
};

/** A database in which every lookup by key returns `row`. */
function createFakeDatabase(row: object) {
  const table = { findUnique: async () => row, findUniqueOrThrow: async () => row };
  return { client: new Proxy({}, { get: () => table }), subscribe() {} } as unknown as Database;
}

function readSpec(spec: object, hash: string) {
  const row = { spec, hash, conclusion: null, stoppedBy: null, scenarios: [] };
  return new RunSpecRepository(createFakeDatabase(row)).get('spec_1');
}

/** The dial claim checks the RunSpec's digest separately from `RunSpecRepository`. */
async function readSpecForDial(spec: object, hash: string) {
  const row = {
    source: 'interactive',
    stage: 'admitted',
    terms: STORED.campaignRow.terms,
    notes: null,
    outcome: null,
    receipt: null,
    verdict: null,
    bookingStatus: null,
    drift: null,
    annotations: null,
    annotationStatus: null,
    approval: null,
    goal: { status: 'open' },
    runSpec: { spec, hash },
  };
  return (await new DialQueueRepository(createFakeDatabase(row)).getRunToClaim('run_1')).runSpec;
}

function readApproval(request: object, digest: string) {
  const row = { request, digest, card: CARD, status: 'approved' };
  return new ApprovalRepository(createFakeDatabase(row)).find('apr_1');
}

function readCampaignRow(call: object, digest: string) {
  const row = { ...call, digest, cells: [], sharesWith: null, status: 'waiting', result: null };
  const repository = new CampaignRowRepository(createFakeDatabase(row));
  return repository.getByRun({ campaignId: 'camp_1', stepId: '2' });
}

function readMaterial(passages: object[], digest: string) {
  const repository = new MaterialRepository(createFakeDatabase({ passages, digest }));
  return repository.findSource('goal_1', { number: 1, digest });
}

describe.each(['runSpec', 'hotlineVersion'] as const)('a stored %s', (name) => {
  const stored = STORED[name];
  const withoutDefault = { ...stored, max_turns: undefined };
  const scenarios = stored.scenarios.map((scenario) => ({ ...scenario, removed_key: 1 }));
  const withUnknownKey = { ...stored, scenarios };

  it.each([
    ['is intact as 0.1.0 wrote it', stored, DIGESTS[name]],
    ['is intact when parsing adds a default', withoutDefault, computeDigest(withoutDefault)],
    ['is intact when parsing drops a key', withUnknownKey, computeDigest(withUnknownKey)],
  ])('%s', async (_title, spec, hash) => {
    const version = await readSpec(spec, hash);
    expect(version).toMatchObject({ isIntact: true, spec: { max_turns: expect.any(Number) } });
    expect(version.spec.scenarios[0]).not.toHaveProperty('removed_key');
    expect(await readSpecForDial(spec, hash)).toMatchObject({ isIntact: true });
  });

  it.each([
    ['changed', { ...stored, purpose: 'to sell insurance' }],
    ['removed', withoutDefault],
    ['added', withUnknownKey],
  ])('is not intact after a key is %s', async (_title, spec) => {
    expect(await readSpec(spec, DIGESTS[name])).toMatchObject({ isIntact: false });
    expect(await readSpecForDial(spec, DIGESTS[name])).toMatchObject({ isIntact: false });
  });
});

describe.each([
  ['callRequest', { max_spend_usd: 1000 }],
  ['campaignRequest', { max_dials: 3 }],
  ['bindingRequest', { phone: '+12025550100' }],
] as const)('an approval of a stored %s', (name, alteredArguments) => {
  const stored = STORED[name];
  const withUnknownKey = { ...stored, removed_key: 1 };

  it('is intact as 0.1.0 wrote it', async () => {
    expect(await readApproval(stored, DIGESTS[name])).toMatchObject({ isIntact: true });
  });

  it('is intact when parsing drops a key', async () => {
    const approval = await readApproval(withUnknownKey, computeDigest(withUnknownKey));
    expect(approval?.isIntact).toBe(true);
    expect(approval?.request).not.toHaveProperty('removed_key');
  });

  it.each([
    ['changed', { ...stored, arguments: { ...stored.arguments, ...alteredArguments } }],
    ['added', withUnknownKey],
  ])('is not intact after a key is %s', async (_title, request) => {
    expect(await readApproval(request, DIGESTS[name])).toMatchObject({ isIntact: false });
  });
});

describe('a stored campaign row', () => {
  const stored = STORED.campaignRow;
  const withUnknownKey = { ...stored, terms: { ...stored.terms, removed_key: 1 } };

  it('has the row and page digests of 0.1.0', async () => {
    const { storedDigest } = await readCampaignRow(stored, DIGESTS.campaignRow);
    expect(storedDigest).toBe(DIGESTS.campaignRow);
    expect(computePageDigests([storedDigest])).toEqual([DIGESTS.campaignPage]);
  });

  it('is split into pages as in 0.1.0', () => {
    const pages = computePageDigests(Array.from({ length: 1001 }, (_, index) => String(index)));
    expect([pages[0], pages.at(-1)]).toEqual([
      '8d57c9e378c81ed5553f931a7e2e6db6e3a2e3205ed42cdbcb364d3494ec8d6f',
      '87f71afe397c886db7bd033903aeb0fe53991295dcd6e2b6162aca0d1634fd7d',
    ]);
  });

  it('keeps its digest when parsing drops a key', async () => {
    const row = await readCampaignRow(withUnknownKey, computeDigest(withUnknownKey));
    expect(row.storedDigest).toBe(row.digest);
    expect(row.terms).not.toHaveProperty('removed_key');
  });

  it.each([
    ['row', { ...stored, row: 3 }],
    ['phone', { ...stored, phone: '+12025550100' }],
    ['group', { ...stored, group: 'other' }],
    ['terms', withUnknownKey],
  ])('has another digest after a change of %s', async (_column, call) => {
    const { storedDigest } = await readCampaignRow(call, DIGESTS.campaignRow);
    expect(storedDigest).not.toBe(DIGESTS.campaignRow);
  });
});

it('reads a material of 0.1.0, unless its passages were altered', async () => {
  const passages = STORED.material;
  expect(await readMaterial(passages, DIGESTS.material)).toMatchObject({ passages });
  expect(await readMaterial(passages.slice(1), DIGESTS.material)).toBeNull();
});

it('looks up an API key by the hash that 0.1.0 stored', async () => {
  const store = { apiKeys: { findActiveCached: async (hash: string) => ({ hash }) } };
  const key = await findApiKeyBySecret({ store } as unknown as CoreDeps, 'test-key');
  expect(key?.hash).toBe(DIGESTS.apiKey);
});
