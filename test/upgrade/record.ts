// `npm run record-release` runs this. It leaves a workflow at each kind of wait, and writes the
// histories, the database, the carrier's ledger and the API's responses for later releases to test.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { historyToJSON } from '@temporalio/common/proto-utils';
import { expect, it, onTestFinished } from 'vitest';
import { createConversation, sendChatMessage } from '../../api/contract/conversations.js';
import { createWebhook } from '../../api/contract/webhooks.js';
import { WORKFLOW_GENERATION } from '../../bootstrap/workflow-generation.js';
import { runReviewNow } from '../../cli/commands/hotline.js';
import manifest from '../../package.json' with { type: 'json' };
import { findPostgres, startPostgres } from '../../scripts/postgres-server.js';
import { APPOINTMENTS_OBJECTIVE, createCampaignClient } from '../support/campaigns.js';
import { createHotlineOwner, HOTLINE_OBJECTIVE } from '../support/hotlines.js';
import { startLoopbackServer } from '../support/loopback.js';
import {
  BOOKING_DATE,
  buildTableObjective,
  ON_BOOKING_DAY,
  TIME_ZONE,
  waitUntil,
} from '../support/owner.js';
import { useTempDirectory } from '../support/program.js';
import { createPublisher } from '../support/published.js';
import { allocatePhoneNumber, getDialsTo } from '../support/sandbox.js';
import {
  CARRIER_LEDGER_FILE,
  FORTY_YEARS_MS,
  RELEASES_DIRECTORY,
  startInstallation,
  type Installation,
} from './release.js';

const dataDirectory = useTempDirectory();
const outputDirectory = join(RELEASES_DIRECTORY, manifest.version);

const buildPriceObjective = (phone: string) =>
  `Ask Ace Plumbing (${phone}) the price. My name is Dana Reyes.`;

/** Creates Goals that stay unchanged until their owner acts. */
async function createIdleGoals({ owner, carrier, deps }: Installation) {
  const allocateNumber = (character?: string) => allocatePhoneNumber(carrier, character);
  const { createCandidateGoal, createPublishedGoal, submitRun, waitForOutcome } =
    createPublisher(owner);
  const hotlines = createHotlineOwner(owner);

  const redial = await owner.runGoalToApproval(
    `${buildPriceObjective(allocateNumber('0102'))} If nobody answers, ring again.`,
  );
  await owner.submitDecision(redial);
  await owner.waitForState(redial, ({ transitions }) => transitions.at(-2)?.phase === 'verify');
  // Only the redial timer needs the very long `minuteMs`.
  deps.timing.getRedialDelayMs = (minutes) => minutes * 50;
  const unknownOutcomePhone = allocateNumber();
  carrier.injectFault({ type: 'server_error', phone: unknownOutcomePhone });
  const publishedGoal = await createPublishedGoal();
  await waitForOutcome(await submitRun(publishedGoal, allocateNumber()));
  const hotline = await owner.sendMessage(await hotlines.launchHotline(), 'weekly');
  await carrier.simulateInboundCall({
    from: allocateNumber(),
    lines: ['How much is a puncture repair?', "No, that's all."],
  });
  await owner.waitForState(hotline, ({ runs }) => runs[0]?.completed_at);
  await runReviewNow(owner.api, hotline.id);

  return {
    answer: await owner.startGoal('Ask Ace Plumbing the price. My name is Dana Reyes.'),
    confirmation: await owner.startGoal(buildPriceObjective(allocateNumber())),
    approval: await owner.runGoalToApproval(buildPriceObjective('+12025550100')),
    redial,
    suggestion: await owner.runGoalToCompletion(buildTableObjective(allocateNumber('0101'))),
    booked: await owner.runGoalToCompletion(buildTableObjective(allocateNumber())),
    unsettled: await owner.runGoalToCompletion(buildTableObjective(allocateNumber('0105'))),
    parked: await owner.runGoalToCompletion(buildPriceObjective(unknownOutcomePhone)),
    candidate: await createCandidateGoal(),
    published: publishedGoal,
    files: await owner.runGoalToApproval(HOTLINE_OBJECTIVE),
    hotline,
  };
}

/** Starts work that proceeds without its owner, and returns while each item is waiting. */
async function startActiveWork({ owner, carrier, deps }: Installation) {
  const startApprovedGoal = async (objective: string) => {
    const goal = await owner.runGoalToApproval(objective);
    await owner.submitDecision(goal);
    return goal;
  };
  const chat = await owner.api(createConversation, { body: { timezone: TIME_ZONE } });
  await owner.api(sendChatMessage, { params: chat, body: { text: 'hello' } });
  await createHotlineOwner(owner).buildHotline();

  const campaignClient = createCampaignClient(owner.api);
  const campaignGoal = await createPublisher(owner).createPublishedGoal(APPOINTMENTS_OBJECTIVE);
  const ringingPhone = allocatePhoneNumber(carrier);
  const textedPhone = allocatePhoneNumber(carrier, '0126');
  const campaignPhone = allocatePhoneNumber(carrier);
  for (const phone of [ringingPhone, campaignPhone])
    carrier.injectFault({ type: 'keep_ringing', phone });
  await campaignClient.previewList(campaignGoal, [
    `Ana,${allocatePhoneNumber(carrier)},${BOOKING_DATE},10:00`,
  ]);
  const campaign = await campaignClient.launchCampaign(campaignGoal, [
    `Ben,${campaignPhone},${BOOKING_DATE},11:00`,
  ]);
  deps.timing.textReplyTimeoutMs = FORTY_YEARS_MS;
  const ringing = await startApprovedGoal(buildPriceObjective(ringingPhone));
  const texting = await startApprovedGoal(
    `Book a table for two at Luigi's (${textedPhone}) ${ON_BOOKING_DAY} at 7 pm, under Dana Reyes`,
  );
  await owner.waitForState(texting, ({ runs }) => runs[0]?.text_question);
  await waitUntil(() => {
    for (const phone of [ringingPhone, campaignPhone])
      expect(getDialsTo(carrier, phone)).toHaveLength(1);
  });

  const receiver = await startLoopbackServer((_request, response) => response.writeHead(500).end());
  onTestFinished(receiver.close);
  await owner.api(createWebhook, { body: { url: receiver.url, events: ['goal.awaiting_owner'] } });
  deps.policy.dailySpendUsd = (await deps.store.tallies.sumSpendToday('owner', new Date())) + 0.5;
  const deferred = await startApprovedGoal(buildPriceObjective(allocatePhoneNumber(carrier)));
  await owner.waitForState(deferred, ({ runs }) => runs[0]?.detail_code === 'daily_spend');
  return { ringing, texting, deferred, campaign };
}

/** Writes a file of the recording, without this machine's name or paths. */
function writeRecordingFile(name: string, content: string) {
  const path = join(outputDirectory, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content.replaceAll(process.cwd(), '.').replaceAll(`@${hostname()}`, '@host'));
}

/** Returns plain SQL that any client and any supported PostgreSQL version can run. */
function dumpDatabase(databaseUrl: string) {
  const flags = ['--inserts', '--no-owner', '--no-privileges', '--dbname', databaseUrl];
  const options = { encoding: 'utf8', maxBuffer: Infinity } as const;
  return execFileSync(join(findPostgres()!, 'pg_dump'), flags, options).replace(
    /^(\\(un)?restrict |SET transaction_timeout |-- Dumped ).*\n/gm,
    '',
  );
}

it(`records release ${manifest.version}`, async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const installation = await startInstallation(dataDirectory, postgres.url);
  onTestFinished(() => installation.stop());
  const { temporal, getJson } = installation;
  const goals = await createIdleGoals(installation);
  const { data: idleRuns } = await getJson('/v1/runs?limit=100');
  const activeWork = await startActiveWork(installation);

  rmSync(outputDirectory, { recursive: true, force: true });
  for await (const { workflowId, runId } of temporal.workflow.list()) {
    if (workflowId.startsWith('temporal-sys')) continue;
    const history = await temporal.workflow.getHandle(workflowId, runId).fetchHistory();
    writeRecordingFile(`histories/${workflowId}.json`, historyToJSON(history));
  }
  writeRecordingFile('database.sql', dumpDatabase(postgres.url));
  writeRecordingFile(
    CARRIER_LEDGER_FILE,
    readFileSync(join(dataDirectory, CARRIER_LEDGER_FILE), 'utf8'),
  );

  const paths = [
    ...Object.values(goals).map(({ id }) => `/v1/goals/${id}/state`),
    ...idleRuns.map(({ id }: { id: string }) => `/v1/runs/${id}`),
    `/v1/goals/${goals.published.id}`,
  ];
  const toIds = (items: Record<string, { id: string }>) =>
    Object.fromEntries(Object.entries(items).map(([name, { id }]) => [name, { id }]));
  const expected = {
    generation: WORKFLOW_GENERATION,
    goals: toIds(goals),
    activeWork: toIds(activeWork),
    answers: Object.fromEntries(
      await Promise.all(paths.map(async (path) => [path, await getJson(path)])),
    ),
  };
  writeRecordingFile('expected.json', `${JSON.stringify(expected, null, 2)}\n`);
});
