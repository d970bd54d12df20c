import { describe, expect, it } from 'vitest';
import * as api from '../../../api/contract/campaigns.js';
import { closeGoal } from '../../../api/contract/goals.js';
import { APPOINTMENTS_OBJECTIVE, toUpload } from '../../support/campaigns.js';
import {
  buildFreeSlot,
  buildPatientRow,
  getDateAfter,
  getStatuses,
  useCampaignFixtures,
} from '../../support/fixtures/campaigns.js';
import { BOOKING_DATE, BOOKING_DAY, waitUntil } from '../../support/owner.js';

const {
  sandbox,
  owner,
  createCallee,
  getDials,
  createPublishedGoal,
  publishVersion,
  submitRun,
  waitForOutcome,
  previewList,
  launchCampaign,
  getCampaignState,
  listRows,
  waitForFinalRows,
  goal,
  editTemplate,
  launchRingingCampaign,
} = useCampaignFixtures();

describe("a campaign's approval", () => {
  it('stops at the approved spend, and gives each Run the approved deadline', async () => {
    const phone = createCallee();
    const underfundedRows = await waitForFinalRows(
      await launchCampaign(goal, [buildPatientRow(phone)], { max_spend_usd: 0.01 }),
    );
    expect(underfundedRows).toMatchObject([
      { status: 'failed', note: expect.stringContaining('spend') },
    ]);
    const timedCampaign = await launchCampaign(goal, [buildPatientRow(phone)], {
      deadline_hours: 1,
    });
    expect(getStatuses(await waitForFinalRows(timedCampaign))).toEqual(['confirmed']);
    const { deadline } = await sandbox.deps.store.runs.get(
      (await listRows(timedCampaign))[0]!.run_id!,
    );
    expect(deadline.getTime()).toBeLessThan(Date.now() + 3600_000);
  });

  it('sets no deadline later than the appointment', async () => {
    const soon = BOOKING_DAY.minus({ days: 8 }).set({ hour: 9, minute: 30 }).startOf('minute');
    const list = [`Ana,${createCallee()},${soon.toISODate()},9:30 AM`];
    const [row] = await waitForFinalRows(await launchCampaign(goal, list, { deadline_hours: 300 }));
    expect((await sandbox.deps.store.runs.get(row!.run_id!)).deadline).toEqual(soon.toJSDate());
  });

  it('survives an edit of the next version, and ends when the Goal is closed', async () => {
    const ownGoal = await createPublishedGoal(APPOINTMENTS_OBJECTIVE);
    const { campaign, phones } = await launchRingingCampaign(ownGoal);
    await editTemplate(ownGoal, { deadline_minutes: 90 });
    expect((await getCampaignState(campaign)).status).toBe('running');
    await owner.api(closeGoal, { params: ownGoal });
    expect(new Set(getStatuses(await waitForFinalRows(campaign)))).toEqual(new Set(['canceled']));
    expect(phones.flatMap(getDials)).toHaveLength(3);
  });
});

describe('a running campaign', () => {
  it('leaves capacity for a single Run, and can be paused and resumed', async () => {
    const { campaign, phones, params } = await launchRingingCampaign(goal);
    const variables = { patient_name: 'Sam', appointment_time: `${BOOKING_DATE} 2:00 PM` };
    expect((await waitForOutcome(await submitRun(goal, createCallee(), variables))).status).toBe(
      'completed',
    );
    expect(phones.flatMap(getDials)).toHaveLength(3);

    await owner.api(api.pauseCampaign, { params });
    sandbox.carrier.clearFaults();
    await waitUntil(async () =>
      expect((await getCampaignState(campaign)).counts.confirmed).toBe(3),
    );
    expect(await getCampaignState(campaign)).toMatchObject({
      status: 'paused',
      counts: { waiting: 2, calling: 0 },
    });
    await owner.api(api.resumeCampaign, { params });
    await waitForFinalRows(campaign);
    expect(phones.map((phone) => getDials(phone).length)).toEqual([1, 1, 1, 1, 1]);
  });

  it('can be canceled, which frees the rows that were not dialled', async () => {
    const { campaign, phones, params } = await launchRingingCampaign(goal);
    expect((await owner.api(api.cancelCampaign, { params })).status).toBe('canceled');
    await waitForFinalRows(campaign);
    expect(phones.flatMap(getDials)).toHaveLength(3);
    const list = phones.map((phone) => buildPatientRow(phone));
    expect((await previewList(goal, list)).counts).toMatchObject({ waiting: 2, already_called: 3 });
  });

  it('defers rows that share a number at its daily limit, and drops none', async () => {
    const phone = createCallee();
    const campaign = await launchCampaign(
      goal,
      ['Ana', 'Bo', 'Cy', 'Di'].map((name) => buildPatientRow(phone, name)),
    );
    await waitUntil(async () =>
      expect((await getCampaignState(campaign)).counts.confirmed).toBe(3),
    );
    await waitUntil(async () => {
      const { runs } = await owner.getState(goal);
      expect(runs.at(-1)).toMatchObject({ status: 'queued', detail_code: 'number_cap' });
    });
    await owner.api(api.cancelCampaign, { params: campaign });
  });
});

describe('a free slot', () => {
  it('is offered only within its group, and freed by a call that keeps its time', async () => {
    const list = [
      `${buildPatientRow(createCallee('0128'))},Dr Lee`,
      `${buildPatientRow(createCallee())},Dr Roy`,
    ];
    const campaign = await launchCampaign(goal, [], {
      file: toUpload(['Patient,Mobile,Date,Time,Dentist', ...list].join('\n')),
      free_slots: toUpload(`Dentist,Date,Time\nDr Roy,${getDateAfter(3)},11:00 AM`),
    });
    expect(getStatuses(await waitForFinalRows(campaign))).toEqual(['declined', 'confirmed']);
    expect((await getCampaignState(campaign)).free_slots).toMatchObject([{ status: 'free' }]);
  });

  const withdrawSlot = (params: { id: string }, days: number) =>
    owner.api(api.withdrawFreeSlot, { params, body: { date: getDateAfter(days), time: '11:00' } });

  it('is not booked once it is withdrawn in mid-call', async () => {
    const phone = createCallee('0128');
    sandbox.carrier.injectFault({ type: 'keep_ringing', phone });
    const campaign = await launchCampaign(goal, [buildPatientRow(phone)], buildFreeSlot(5));
    await waitUntil(() => expect(getDials(phone)).toHaveLength(1));
    await withdrawSlot(campaign, 5);
    sandbox.carrier.clearFaults();
    const [row] = await waitForFinalRows(campaign);
    expect(row).toMatchObject({ status: 'needs_review', new_time: null });
    const { verdict } = await sandbox.deps.store.runs.get(row!.run_id!);
    expect(verdict?.reason_code).toBe('slot_lost');
  });

  it('is checked again after a YES by text', async () => {
    const ownGoal = await createPublishedGoal(APPOINTMENTS_OBJECTIVE);
    await editTemplate(ownGoal, { second_channel: true });
    await publishVersion(ownGoal, 2);
    for (const [days, status] of [
      [6, 'rescheduled'],
      [7, 'needs_review'],
    ] as const) {
      const phone = createCallee('0129');
      const campaign = await launchCampaign(ownGoal, [buildPatientRow(phone)], buildFreeSlot(days));
      await waitUntil(() =>
        expect(sandbox.carrier.listMessages().some(({ to }) => to === phone)).toBe(true),
      );
      if (status === 'needs_review') await withdrawSlot(campaign, days);
      await sandbox.carrier.simulateInboundSms(phone, 'YES');
      expect(getStatuses(await waitForFinalRows(campaign))).toEqual([status]);
    }
  });
});
