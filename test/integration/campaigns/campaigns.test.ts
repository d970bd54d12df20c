import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { decideApproval } from '../../../api/contract/approvals.js';
import * as api from '../../../api/contract/campaigns.js';
import { settleRun } from '../../../api/contract/runs.js';
import { suppressPhone } from '../../../services/accounts/suppressions.js';
import { getGoal } from '../../../services/goals/goal-access.js';
import { queueRun } from '../../../services/runs/queue-run.js';
import { toUpload } from '../../support/campaigns.js';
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
  previewList,
  approveCampaign,
  launchCampaign,
  getCampaignState,
  listRows,
  waitForFinalRows,
  goal,
  launchRingingCampaign,
} = useCampaignFixtures();

describe('an appointment list', () => {
  it('is previewed, approved once, called, exported, and not called again', async () => {
    const [family, unanswered, rescheduling, refusing, suppressed] = [
      '0100',
      '0102',
      '0124',
      '0128',
      '0100',
    ].map(createCallee);
    const { ownerId } = await getGoal(sandbox.deps, goal.id);
    await suppressPhone(sandbox.deps, ownerId, suppressed!, 'Asked');
    const list = [
      buildPatientRow(family!),
      buildPatientRow(family!, 'Leo Ruiz'),
      buildPatientRow(family!, 'ANA RUIZ', '09:30'),
      buildPatientRow(unanswered!, '=1+1'),
      buildPatientRow(rescheduling!),
      buildPatientRow(refusing!),
      buildPatientRow(suppressed!),
      buildPatientRow('555'),
      `Old,${family},2020-01-01,9:30 AM`,
    ];
    const campaign = await previewList(goal, list);
    expect(campaign).toMatchObject({ status: 'awaiting_approval', rows_to_call: 5 });
    expect(campaign.estimated_cost_usd).toBeGreaterThan(0);
    const flagged = await owner.api(api.listCampaignRows, {
      params: campaign,
      query: { status: 'flagged' },
    });
    expect(flagged.data).toMatchObject([
      { row: 2, shares_number_with: [3] },
      { row: 3, shares_number_with: [2] },
      { row: 4, status: 'duplicate', note: expect.stringContaining('row 2') },
      { row: 8, status: 'suppressed' },
      { row: 9, status: 'invalid', note: expect.stringContaining('555') },
      { row: 10, status: 'invalid', note: expect.stringContaining('has passed') },
    ]);
    expect(getDials(family!)).toEqual([]);

    await approveCampaign(await approveCampaign(campaign));
    await waitForFinalRows(campaign);
    expect(
      [family!, unanswered!, rescheduling!, suppressed!].map((phone) => getDials(phone).length),
    ).toEqual([2, 2, 1, 0]);
    const csv = await owner.api(api.exportCampaign, { params: campaign });
    expect(parse(csv, { columns: true }).slice(0, 6)).toMatchObject([
      {
        Patient: 'Ana Ruiz',
        Date: BOOKING_DATE,
        call_status: 'confirmed',
        call_booked_time: `${BOOKING_DATE} 09:30`,
      },
      { Patient: 'Leo Ruiz', call_status: 'confirmed' },
      { call_status: 'duplicate' },
      { Patient: "'=1+1", call_status: 'no_answer', call_dials: '2' },
      {
        call_status: 'new_time_requested',
        call_booked_time: '',
        call_requested_time: `${getDateAfter(1)} 17:00`,
      },
      { call_status: 'declined' },
    ]);

    const secondPreview = await previewList(goal, list);
    expect(secondPreview).toMatchObject({ approval: null, counts: { already_called: 5 } });
    expect((await previewList(goal, list, { call_again: true })).counts.already_called).toBe(2);
  });

  it('skips total and separator rows, and flags a row without a number', async () => {
    const list = await previewList(goal, [
      '-,-,-,-',
      buildPatientRow(createCallee()),
      'Leo,,,',
      'Total:,,,',
    ]);
    expect(getStatuses(await listRows(list))).toEqual(['waiting', 'invalid']);
  });

  it('remembers its column mapping and day-month order', async () => {
    const buildFile = (phone: string) =>
      toUpload(`Who;Home;Work;When\nAna;${phone};;03/04/${BOOKING_DAY.year + 1} 14:00`);
    await expect(previewList(goal, [], { file: buildFile(createCallee()) })).rejects.toMatchObject({
      status: 422,
      details: { columns: ['Who', 'Home', 'Work', 'When'] },
    });
    const mapping = { phone: 'Home', variables: { patient_name: ['Who'] } };
    expect(
      (await previewList(goal, [], { file: buildFile(createCallee()), mapping })).counts.invalid,
    ).toBe(1);
    await previewList(goal, [], { file: buildFile(createCallee()), mapping, day_first: true });
    expect(
      await listRows(await previewList(goal, [], { file: buildFile(createCallee()) })),
    ).toMatchObject([{ callee_name: 'Ana', time: `${BOOKING_DAY.year + 1}-04-03 14:00` }]);
  });
});

describe("a campaign's approval", () => {
  it('applies only to the latest preview, and a rejected preview reserves no rows', async () => {
    const list = [buildPatientRow(createCallee())];
    const [first, second] = [await previewList(goal, list), await previewList(goal, list)];
    await expect(approveCampaign(first)).rejects.toMatchObject({ status: 409 });
    const { id, digest } = second.approval!;
    await owner.api(decideApproval, { params: { id }, body: { decision: 'reject', digest } });
    expect((await previewList(goal, list)).rows_to_call).toBe(1);
    expect((await getCampaignState(second)).status).toBe('not_launched');
  });

  it('does not cover a Run that is not on the approved list', async () => {
    const { campaign, params } = await launchRingingCampaign(goal, 4);
    const { store } = sandbox.deps;
    const approvedRun = await store.runs.get((await listRows(campaign))[0]!.run_id!);
    const { ownerId, goalId, runSpecId, source, approvalId, campaignId, terms, deadline } =
      approvedRun;
    const phone = createCallee();
    const { id } = await queueRun(sandbox.deps, {
      ...{ ownerId, goalId, runSpecId, source, approvalId, campaignId, terms, deadline },
      ...{ phone, stepId: '5', attempt: 2, isSimulated: true },
    });
    sandbox.carrier.clearFaults();
    await waitUntil(async () => expect((await store.runs.get(id)).detail).toBe('no_authority'));
    expect(getDials(phone)).toEqual([]);
    await waitForFinalRows(params);
  });
});

describe('a running campaign', () => {
  it('does not redial after a dial with an unknown outcome or an inferred call id', async () => {
    const [unknown, inferred, unsent] = [createCallee(), createCallee('0102'), createCallee()];
    sandbox.carrier.injectFault({ type: 'server_error', phone: unknown });
    sandbox.carrier.injectFault({ type: 'accept_then_500', phone: inferred });
    sandbox.carrier.injectFault({ type: 'lose_webhook', phone: inferred, times: 'always' });
    sandbox.carrier.injectFault({ type: 'rate_limit', phone: unsent });
    const campaign = await launchCampaign(
      goal,
      [unknown, inferred, unsent].map((phone) => buildPatientRow(phone)),
    );
    expect(await waitForFinalRows(campaign)).toMatchObject([
      { status: 'needs_review', dials: 1 },
      { dials: 1 },
      { status: 'confirmed', dials: 1 },
    ]);
    expect([unknown, inferred, unsent].map((phone) => getDials(phone).length)).toEqual([0, 1, 1]);
  });
});

describe('a free slot', () => {
  it('is booked by one row, and not offered in a later campaign', async () => {
    const buildReschedulingRows = () =>
      [createCallee('0128'), createCallee('0128')].map((phone) => buildPatientRow(phone));
    const campaign = await launchCampaign(goal, buildReschedulingRows(), buildFreeSlot(2));
    const moved = (await waitForFinalRows(campaign)).filter(
      ({ status }) => status === 'rescheduled',
    );
    expect(moved).toMatchObject([{ new_time: `${getDateAfter(2)} 11:00` }]);
    const later = await launchCampaign(goal, buildReschedulingRows(), buildFreeSlot(2));
    expect(later.free_slots).toMatchObject([{ status: 'booked' }]);
    expect(getStatuses(await waitForFinalRows(later))).toEqual(['declined', 'declined']);
  });

  it('stays held until a BLOCK is settled', async () => {
    const campaign = await launchCampaign(
      goal,
      [buildPatientRow(createCallee('0129'))],
      buildFreeSlot(4),
    );
    const [row] = await waitForFinalRows(campaign);
    expect(row!.status).toBe('needs_review');
    expect((await getCampaignState(campaign)).free_slots).toMatchObject([{ status: 'held' }]);
    await owner.api(settleRun, { params: { id: row!.run_id! }, body: { booked: null } });
    expect((await getCampaignState(campaign)).free_slots).toMatchObject([{ status: 'free' }]);
  });
});
