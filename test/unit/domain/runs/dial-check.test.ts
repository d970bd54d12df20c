import { describe, expect, it } from 'vitest';
import type { ToolRequest } from '../../../../domain/approvals/approval.js';
import {
  computeCallDigest,
  computePageDigests,
} from '../../../../domain/campaigns/campaign-grant.js';
import type { CampaignGrant } from '../../../../domain/campaigns/campaign.js';
import type { CallingPolicy } from '../../../../domain/runs/calling-policy.js';
import {
  checkDial,
  type CampaignDialContext,
  type DialContext,
  type DialDecision,
} from '../../../../domain/runs/dial-check.js';
import {
  addMinutes,
  buildGrant,
  buildGrantedCall,
  EVENING,
  LUIGI,
  MARIO,
  NOW,
  SPEC_REF,
  TERMS,
} from '../builders.js';

const POLICY: CallingPolicy = {
  homeCountry: 'US',
  allowedCountries: ['US'],
  hours: { from: 8, until: 21 },
  maxLiveCalls: 10,
  callsPerSecond: 1,
  maxDialsPerNumberPerDay: 5,
  dailySpendUsd: 50,
  usdPerMinute: 0.025,
};

interface Overrides extends Partial<
  Omit<DialContext, 'run' | 'goal' | 'spec' | 'approval' | 'campaign'>
> {
  run?: Partial<DialContext['run']>;
  goal?: Partial<DialContext['goal']>;
  spec?: Partial<DialContext['spec']>;
  approval?: Partial<NonNullable<DialContext['approval']>> | null;
  campaign?: Partial<CampaignDialContext> | null;
}

/** By default an allowed dial that reserves $0.50, under an approval of three dials and $2. */
function buildContext({
  run,
  goal,
  spec,
  approval,
  campaign,
  ...overrides
}: Overrides): DialContext {
  return {
    run: {
      source: 'interactive',
      phone: LUIGI.phone,
      terms: TERMS,
      stepId: 'book',
      attempt: 1,
      deadline: addMinutes(24 * 60),
      mayText: false,
      admissionPaused: false,
      cancelRequested: false,
      ...run,
    },
    goal: { status: 'open', paused: false, hasUnreadMessage: false, ...goal },
    spec: {
      id: SPEC_REF.id,
      hash: SPEC_REF.hash,
      isIntact: true,
      hasPassedRehearsal: true,
      ...spec,
    },
    approval:
      approval === null
        ? null
        : {
            status: 'approved',
            isIntact: true,
            request: { tool: 'submit_voice_run', call_id: 'call_1', arguments: buildGrant() },
            spentUsd: 0,
            ...approval,
          },
    campaign: campaign
      ? {
          paused: false,
          spentUsd: 0,
          inProgressCallCount: 0,
          row: ROW,
          pageDigests: [ROW.digest],
          ...campaign,
        }
      : null,
    frozen: false,
    suppressed: false,
    numberInUse: false,
    dialsToNumberToday: 0,
    liveCallCount: 0,
    spentTodayUsd: 0,
    costUsd: 0.5,
    timeZones: ['America/New_York'],
    now: NOW,
    ...overrides,
  };
}

const ROW_CALL = { row: 2, phone: LUIGI.phone, terms: TERMS, group: '' };
const ROW = { ...ROW_CALL, digest: computeCallDigest(ROW_CALL) };
const OTHER_TERMS = { ...TERMS, acceptable: [{ ...EVENING, latest: '21:00' }] };

const DIAL: DialDecision = { decision: 'dial' };
const toRefusal = (detail: string): DialDecision => ({
  decision: 'refuse',
  outcome: 'not_allowed',
  detail,
});
const toDeferral = (detail: string, until = NOW): DialDecision => ({
  decision: 'defer',
  until,
  detail,
});
const NO_AUTHORITY = toRefusal('no_authority');

describe('a dial under an approval', () => {
  const buildRequest = (...calls: ReturnType<typeof buildGrantedCall>[]): ToolRequest => ({
    tool: 'submit_voice_run',
    call_id: 'call_1',
    arguments: buildGrant({ calls }),
  });
  const marioCall = buildGrantedCall({ step_id: 'fallback', phone: MARIO.phone });
  it.each<[string, Overrides, DialDecision]>([
    ['is allowed within every limit', {}, DIAL],
    ['is allowed on the last approved attempt', { run: { attempt: 3 } }, DIAL],
    [
      'is allowed for any call of the grant',
      { approval: { request: buildRequest(marioCall, buildGrantedCall()) } },
      DIAL,
    ],
    ['is refused beyond max_dials', { run: { attempt: 4 } }, NO_AUTHORITY],
    ['is refused for another step', { run: { stepId: 'other' } }, NO_AUTHORITY],
    [
      "is refused for another step's number",
      {
        run: { phone: MARIO.phone },
        approval: { request: buildRequest(marioCall, buildGrantedCall()) },
      },
      NO_AUTHORITY,
    ],
    ['is refused for other terms', { run: { terms: OTHER_TERMS } }, NO_AUTHORITY],
    ['is refused for another RunSpec id', { spec: { id: 'spec_2' } }, NO_AUTHORITY],
    ['is refused for another RunSpec hash', { spec: { hash: 'hash_2' } }, NO_AUTHORITY],
    ['is refused if the stored RunSpec was altered', { spec: { isIntact: false } }, NO_AUTHORITY],
    [
      'is refused without a passed rehearsal',
      { spec: { hasPassedRehearsal: false } },
      NO_AUTHORITY,
    ],
    [
      'is refused if the stored request was altered',
      { approval: { isIntact: false } },
      NO_AUTHORITY,
    ],
    ['is refused for a draft Goal', { goal: { status: 'draft' } }, NO_AUTHORITY],
    ['is refused for a closed Goal', { goal: { status: 'closed' } }, NO_AUTHORITY],
    ['is refused if the approval is missing', { approval: null }, NO_AUTHORITY],
    ['is allowed exactly at max_spend_usd', { approval: { spentUsd: 1.5 } }, DIAL],
    ['is refused above max_spend_usd', { approval: { spentUsd: 1.51 } }, toRefusal('spend_cap')],
    [
      'is deferred while an owner message is unprocessed',
      { goal: { hasUnreadMessage: true } },
      toDeferral('paused'),
    ],
  ])('%s', (_title, overrides, expected) => {
    expect(checkDial(buildContext(overrides), POLICY)).toEqual(expected);
  });

  it.each(['pending', 'rejected', 'revoked', 'void', 'expired'] as const)(
    'is refused if the approval is %s',
    (status) => {
      expect(checkDial(buildContext({ approval: { status } }), POLICY)).toEqual(NO_AUTHORITY);
    },
  );

  it('is refused if the approval is for bind_hotline', () => {
    const request = {
      tool: 'bind_hotline',
      call_id: 'call_1',
      arguments: { phone: LUIGI.phone, run_spec: SPEC_REF },
    } as ToolRequest;
    expect(checkDial(buildContext({ approval: { request } }), POLICY)).toEqual(NO_AUTHORITY);
  });
});

describe('a dial of a published Goal', () => {
  const nextMorning = new Date('2027-01-09T08:00:00-05:00');
  it.each<[string, Overrides, DialDecision]>([
    ['is allowed without an approval', {}, DIAL],
    [
      'is allowed while an owner message is unprocessed',
      { goal: { hasUnreadMessage: true } },
      DIAL,
    ],
    [
      'is refused without a passed rehearsal',
      { spec: { hasPassedRehearsal: false } },
      NO_AUTHORITY,
    ],
    [
      'is canceled, even after its deadline',
      { run: { cancelRequested: true, deadline: NOW } },
      { decision: 'refuse', outcome: 'canceled', detail: null },
    ],
    [
      'times out at its deadline',
      { run: { deadline: NOW } },
      { decision: 'refuse', outcome: 'timed_out', detail: null },
    ],
    ['is refused for a do-not-call number', { suppressed: true }, toRefusal('do_not_call')],
    [
      'is refused for an emergency number',
      { run: { phone: '+1911' } },
      toRefusal('invalid_number'),
    ],
    [
      'is refused for a premium number',
      { run: { phone: '+19005550100' } },
      toRefusal('restricted_number'),
    ],
    [
      'is refused for another country',
      { run: { phone: '+442079460958' } },
      toRefusal('country_not_allowed'),
    ],
    ['is allowed as the fifth dial to a number', { dialsToNumberToday: 4 }, DIAL],
    [
      'is refused as the sixth dial to a number',
      { dialsToNumberToday: 5 },
      toRefusal('number_cap'),
    ],
    [
      'is refused if it would also be deferred',
      { suppressed: true, frozen: true, timeZones: ['Pacific/Honolulu'] },
      toRefusal('do_not_call'),
    ],
    ['is allowed at 08:00', { now: new Date('2027-01-08T08:00:00-05:00') }, DIAL],
    ['is allowed at 20:59', { now: new Date('2027-01-08T20:59:00-05:00') }, DIAL],
    [
      'is deferred at 21:00',
      { now: new Date('2027-01-08T21:00:00-05:00') },
      toDeferral('calling_hours', nextMorning),
    ],
    [
      'is deferred until 08:00 in every time zone',
      { timeZones: ['America/New_York', 'Pacific/Honolulu'] },
      toDeferral('calling_hours', addMinutes(60)),
    ],
    ['is allowed exactly at the daily spend cap', { spentTodayUsd: 49.5 }, DIAL],
    [
      'is deferred above the daily spend cap',
      { spentTodayUsd: 49.51 },
      toDeferral('daily_spend', addMinutes(15)),
    ],
    ['is deferred while dialling is frozen', { frozen: true }, toDeferral('paused')],
    [
      'is deferred while its admission is paused',
      { run: { admissionPaused: true } },
      toDeferral('paused'),
    ],
    ['is deferred while the Goal is paused', { goal: { paused: true } }, toDeferral('paused')],
    [
      'is deferred while the number has a live call',
      { numberInUse: true },
      toDeferral('lines_busy'),
    ],
    ['is allowed as the tenth live call', { liveCallCount: 9 }, DIAL],
    ['is deferred as the eleventh live call', { liveCallCount: 10 }, toDeferral('lines_busy')],
  ])('%s', (_title, overrides, expected) => {
    const context = buildContext({
      ...overrides,
      approval: null,
      run: { source: 'published', ...overrides.run },
    });
    expect(checkDial(context, POLICY)).toEqual(expected);
  });
});

describe('a dial of a campaign row', () => {
  const grant: CampaignGrant = {
    run_spec: SPEC_REF,
    rows: 1,
    page_digests: computePageDigests([ROW.digest]),
    free_slots: [],
    max_dials: 2,
    redial_after_minutes: 60,
    deadline: addMinutes(60).toISOString(),
    max_spend_usd: 2,
    may_text: false,
  };
  const alteredRow = { ...ROW, digest: computeCallDigest({ ...ROW_CALL, group: 'other' }) };
  it.each<[string, Overrides & { grant?: Partial<CampaignGrant> }, DialDecision]>([
    ['is allowed on the last approved attempt', { run: { attempt: 2 } }, DIAL],
    [
      'is allowed to send an SMS if the grant has may_text',
      { run: { mayText: true }, grant: { may_text: true } },
      DIAL,
    ],
    ['is refused if it could send an unapproved SMS', { run: { mayText: true } }, NO_AUTHORITY],
    ['is refused beyond max_dials', { run: { attempt: 3 } }, NO_AUTHORITY],
    ["is refused at the grant's deadline", { now: addMinutes(60) }, NO_AUTHORITY],
    ['is refused for another RunSpec id', { spec: { id: 'spec_2' } }, NO_AUTHORITY],
    ['is refused for another RunSpec hash', { spec: { hash: 'hash_2' } }, NO_AUTHORITY],
    ["is refused if the number is not the row's", { run: { phone: MARIO.phone } }, NO_AUTHORITY],
    ["is refused if the terms are not the row's", { run: { terms: OTHER_TERMS } }, NO_AUTHORITY],
    ['is refused if the row was altered', { campaign: { row: alteredRow } }, NO_AUTHORITY],
    [
      'is refused if the row and its page were altered',
      { campaign: { row: alteredRow, pageDigests: [alteredRow.digest] } },
      NO_AUTHORITY,
    ],
    ['is refused if the row was erased', { campaign: { row: null } }, NO_AUTHORITY],
    ['is refused without its campaign', { campaign: null }, NO_AUTHORITY],
    [
      'is refused above max_spend_usd with no call in progress',
      { approval: { spentUsd: 2 } },
      toRefusal('spend_cap'),
    ],
    [
      'is deferred above max_spend_usd with a call in progress',
      { approval: { spentUsd: 2 }, campaign: { inProgressCallCount: 1 } },
      toDeferral('spend_cap', addMinutes(1)),
    ],
    [
      "is deferred at the number's daily limit",
      { dialsToNumberToday: 5 },
      toDeferral('number_cap', addMinutes(60)),
    ],
    ['is allowed exactly at 90% of the daily spend cap', { spentTodayUsd: 44.5 }, DIAL],
    [
      'is deferred above 90% of the daily spend cap',
      { spentTodayUsd: 44.51 },
      toDeferral('daily_spend', addMinutes(15)),
    ],
    [
      'is deferred while the campaign is paused',
      { campaign: { paused: true } },
      toDeferral('paused'),
    ],
  ])('%s', (_title, { grant: grantOverrides, ...overrides }, expected) => {
    const request: ToolRequest = {
      tool: 'launch_campaign',
      call_id: 'call_1',
      arguments: { ...grant, ...grantOverrides },
    };
    const context = buildContext({
      campaign: {},
      ...overrides,
      approval: { request, ...overrides.approval },
    });
    expect(checkDial(context, POLICY)).toEqual(expected);
  });
});
