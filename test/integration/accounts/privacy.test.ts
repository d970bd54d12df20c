import pg from 'pg';
import { expect, it } from 'vitest';
import { createConversation, sendChatMessage } from '../../../api/contract/conversations.js';
import { erasePerson } from '../../../api/contract/privacy.js';
import { getRun } from '../../../api/contract/runs.js';
import { deleteExpiredTranscripts } from '../../../services/privacy/retention.js';
import { buildTableObjective, ON_BOOKING_DAY, TIME_ZONE, waitUntil } from '../../support/owner.js';
import { describeOnPostgres } from '../../support/postgres.js';
import { createPublisher, VARIABLES } from '../../support/published.js';
import { useSandbox } from '../../support/sandbox.js';

describeOnPostgres('personal data', (postgres) => {
  const { sandbox, owner, createCallee, getDials, sendRequest } = useSandbox(() => ({
    timing: { pollIntervalMs: 300 },
    env: { DATABASE_URL: postgres.url },
  }));
  const { createPublishedGoal, submitRun, waitForOutcome } = createPublisher(owner);

  async function findTablesMatching(pattern: string) {
    const client = new pg.Client(postgres.url);
    await client.connect();
    const { rows } = await client.query(
      `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`,
    );
    const found = [];
    for (const { name } of rows) {
      if (
        (await client.query(`SELECT FROM "${name}" whole WHERE whole::text ~* $1`, [pattern]))
          .rowCount
      )
        found.push(name);
    }
    await client.end();
    return found;
  }

  it('is erased from every table but the do-not-call list, without affecting other people', async () => {
    const [phone, other] = [createCallee('0105'), createCallee()];
    const formattedPhone = `(202) 555-${phone.slice(-4)}`;
    const objective = `Confirm Ysolde Quill's cleaning ${ON_BOOKING_DAY} at 3 pm, any time between 3 and 4 pm is fine, on behalf of Larkmoor Dental`;
    const chat = await owner.api(createConversation, { body: { timezone: TIME_ZONE } });
    await owner.api(sendChatMessage, { params: chat, body: { text: objective } });
    const draft = await waitUntil(
      async () =>
        (await sendRequest('GET', `/v1/conversations/${chat.id}`)).body.goals[0] ??
        Promise.reject(new Error('No Goal yet')),
    );
    await owner.waitUntilIdle(draft);
    await owner.approveGoal(
      await owner.confirmGoal(await owner.sendMessage(draft, formattedPhone)),
    );
    await sendRequest(
      'POST',
      '/v1/goals',
      { objective: `${objective}, ${formattedPhone}`, timezone: TIME_ZONE },
      { 'idempotency-key': 'draft' },
    );

    const goal = await createPublishedGoal();
    const variables = { ...VARIABLES, customer_name: 'Ysolde Quill' };
    const csv = `phone,customer_name,order_reference,delivery_window\n${formattedPhone},Ysolde Quill,A-1,"${VARIABLES.delivery_window}"\n`;
    const file = { filename: 'list.csv', content_base64: Buffer.from(csv).toString('base64') };
    expect((await sendRequest('POST', '/v1/campaigns', { goal_id: goal.id, file })).status).toBe(
      201,
    );
    const kept = await waitForOutcome(await submitRun(goal, other));
    sandbox.carrier.injectFault({ type: 'keep_ringing', phone });
    const ringing = await submitRun(goal, phone, variables, 'order');
    await waitUntil(() => expect(getDials(phone)).toHaveLength(2));

    const personalDataPattern = `Ysolde|555\\D?${phone.slice(-4)}`;
    expect(
      await owner.api(erasePerson, { body: { phone: formattedPhone, dry_run: true } }),
    ).toMatchObject({
      erased: false,
      calls: 2,
    });
    expect(await findTablesMatching(personalDataPattern)).toEqual(
      expect.arrayContaining(['CampaignRow', 'Message', 'Run', 'RunSpec', 'Turn']),
    );

    sandbox.model.enqueueReply('MainMove', { status: 529 }, 100);
    const unanswered = await owner.api(sendChatMessage, {
      params: chat,
      body: { text: formattedPhone },
    });
    expect(
      (await owner.api(erasePerson, { body: { phone: formattedPhone } })).goal_ids,
    ).toHaveLength(2);
    // The reply workflow of the erased message must finish.
    await waitUntil(() => sandbox.temporal.workflow.getHandle(`reply/${unanswered.id}`).result());
    expect(await findTablesMatching(personalDataPattern)).toEqual(['Suppression']);
    await expect
      .poll(() => owner.getState(draft))
      .toMatchObject({ status: 'closed', objective: 'Erased', runs: [{ title: 'Erased' }] });
    expect((await submitRun(goal, phone, variables, 'order')).id).toBe(ringing.id);
    await expect(submitRun(goal, phone)).rejects.toMatchObject({ code: 'recipient_blocked' });
    expect(await waitForOutcome(kept)).toEqual(kept);
  });

  it('expires old transcripts, but keeps results and the transcripts of unsettled Runs', async () => {
    const done = await waitForOutcome(await submitRun(await createPublishedGoal(), createCallee()));
    const [unsettled] = (await owner.runGoalToCompletion(buildTableObjective(createCallee('0105'))))
      .runs;
    const getTranscript = async (id: string) =>
      (await owner.api(getRun, { params: { id } })).transcript;

    await deleteExpiredTranscripts(sandbox.deps, 1);
    expect(await getTranscript(done.run_id)).not.toEqual([]);
    await deleteExpiredTranscripts(sandbox.deps, 0);
    expect(await getTranscript(done.run_id)).toEqual([]);
    expect((await sendRequest('GET', `/v1/runs/${done.run_id}`)).text).not.toContain(
      "that's right",
    );
    expect(await waitForOutcome(done)).toEqual(done);
    expect(await getTranscript(unsettled!.id)).not.toEqual([]);
  });
});
