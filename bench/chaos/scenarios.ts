import { DateTime } from 'luxon';
import { createGoalRun, getGoalRun } from '../../api/contract/published-goals.js';
import { getRun, listRuns } from '../../api/contract/runs.js';
import { HOTLINE_OUTCOME_DESCRIPTIONS } from '../../domain/hotlines/hotline.js';
import { CALLEE_TIME_ZONE } from '../../sandbox/callees/index.js';
import { isRunInProgress, type RunPredicate, type ScenarioRequest } from './driver-log.js';
import { runGoalToCompletion, type OwnerClient } from './owner-client.js';
import type { ScenarioContext } from './scenario-context.js';

export interface ChaosScenario {
  name: string;
  /** The number of times that this scenario occurs in each round. */
  weight: number;
  /** For each callee: the sandbox character, and the expected outcome of each Run. */
  callees: [character: string, ...runs: RunPredicate[]][];
  execute(context: ScenarioContext, request: ScenarioRequest): Promise<void>;
}

const BOOKING_DATE = DateTime.now().setZone(CALLEE_TIME_ZONE).setLocale('en-US').plus({ days: 10 });
const BOOKING_DATE_TEXT = BOOKING_DATE.toFormat('LLLL d');

const isUnanswered: RunPredicate = ({ outcome }) => outcome === 'no_answer';
const isAnsweredWithoutBooking: RunPredicate = ({ outcome, booking }) =>
  outcome === 'answered' && !booking;
const expectField =
  (name: string, value: unknown): RunPredicate =>
  (run) =>
    isAnsweredWithoutBooking(run) &&
    !!run.receipt?.fields.some((field) => field.name === name && field.value === value);
const expectBooking =
  (time: string, via = 'transcript'): RunPredicate =>
  ({ booking }) =>
    booking?.appointment_time === time && booking.via === via;

/** Sends each request twice concurrently, to simulate a client that retries after a timeout. */
const executePublishedRuns: ChaosScenario['execute'] = async (context, { callees }) => {
  const { api, publishedGoalId: id } = context;
  for (const callee of callees) {
    const variables = {
      customer_name: 'Taylor',
      order_reference: 'ORD-8472',
      delivery_window: `${BOOKING_DATE_TEXT}, 2:00-4:00 PM`,
    };
    const { phone } = callee;
    const request = { params: { id }, body: { phone, variables }, idempotencyKey: phone };
    callee.authorizations.push({ grantedAt: new Date(), maxDials: 1, mayText: false });
    const [run, duplicateRun] = await Promise.all([
      api(createGoalRun, request),
      api(createGoalRun, request),
    ]);
    callee.acceptedRunIds.add(run.run_id).add(duplicateRun.run_id);
    await waitForRunEnd(context, run.run_id);
    const { result } = await api(getGoalRun, { params: { id, run: run.id } });
    callee.confirmed = result?.delivery_outcome === 'confirmed';
  }
};

async function waitForRunEnd({ api, timeout }: OwnerClient, id: string): Promise<void> {
  await timeout.waitUntil(async () =>
    isRunInProgress(await api(getRun, { params: { id } })) ? undefined : true,
  );
}

const isAnsweredByHotline: RunPredicate = ({ summary }) =>
  summary === HOTLINE_OUTCOME_DESCRIPTIONS.answered;

const executeInboundCalls: ChaosScenario['execute'] = async (context, { callees }) => {
  const { api, fakeProviders, hotlineGoalId } = context;
  for (const { phone, acceptedRunIds: accepted } of callees) {
    await fakeProviders.placeInboundCall(phone, [
      'How long does standard shipping take?',
      "No, that's all.",
    ]);
    const { data } = await api(listRuns, { query: { goal_id: hotlineGoalId, limit: 100 } });
    for (const { id } of data.filter((run) => run.phone === phone)) {
      accepted.add(id);
      await waitForRunEnd(context, id);
    }
  }
};

const createGoalExecutor =
  (
    buildObjective: (...phones: string[]) => string,
    decision: 'approve' | 'reject' = 'approve',
  ): ChaosScenario['execute'] =>
  (context, request) =>
    runGoalToCompletion(
      context,
      request,
      buildObjective(...request.callees.map(({ phone }) => phone)),
      decision,
    );

const buildTableObjective = (phone: string, when = 'at 7 pm'): string =>
  `Book a table for four at Luigi's (${phone}) on ${BOOKING_DATE_TEXT} ${when}, under Dana Reyes`;

export const CHAOS_SCENARIOS: ChaosScenario[] = [
  {
    name: 'confirms',
    weight: 7,
    callees: [['0100', expectBooking('14:00')]],
    execute: executePublishedRuns,
  },
  {
    name: 'rings out',
    weight: 2,
    callees: [['0102', isUnanswered]],
    execute: executePublishedRuns,
  },
  {
    name: 'voicemail',
    weight: 1,
    callees: [['0104', isUnanswered]],
    execute: executePublishedRuns,
  },
  {
    name: 'takes a yes back',
    weight: 1,
    callees: [['0105', isAnsweredWithoutBooking]],
    execute: executePublishedRuns,
  },
  {
    name: 'reschedules',
    weight: 1,
    callees: [['0124', expectField('delivery_outcome', 'reschedule_requested')]],
    execute: executePublishedRuns,
  },
  {
    name: 'hotline',
    weight: 2,
    callees: [['0100', isAnsweredByHotline]],
    execute: executeInboundCalls,
  },
  {
    name: 'table',
    weight: 1,
    callees: [['0100', expectBooking('19:00')]],
    execute: createGoalExecutor(buildTableObjective),
  },
  {
    name: 'rejected',
    weight: 1,
    callees: [['0100']],
    execute: createGoalExecutor(buildTableObjective, 'reject'),
  },
  {
    name: 'redial',
    weight: 1,
    callees: [['0123', isUnanswered, expectBooking('20:00')]],
    execute: createGoalExecutor(
      (phone) =>
        `${buildTableObjective(phone, 'at 7 pm, else 8 pm')}. If nobody answers, ring again every 20 minutes, three times at most.`,
    ),
  },
  {
    name: 'errand',
    weight: 1,
    callees: [
      ['0120', expectField('price', 180)],
      ['0121', isUnanswered, expectField('price', 140), expectBooking('14:00')],
      ['0122', expectField('price', 95)],
    ],
    execute: createGoalExecutor(
      (ace, bolt, cheap) =>
        `Ring these three plumbers, ask the price and the earliest visit, and book the cheapest who can come within 5 days. Ace Plumbing ${ace}, Bolt Drains ${bolt}, Cheap Pipes ${cheap}. My name is Dana Reyes.`,
    ),
  },
  {
    name: 'text',
    weight: 1,
    callees: [['0105', expectBooking('15:30', 'text')]],
    execute: createGoalExecutor(
      (phone) =>
        `Confirm Maria Lopez's cleaning on ${BOOKING_DATE_TEXT} at 3 pm, any time between 3 and 4 pm is fine, ${phone}, on behalf of Larkmoor Dental`,
    ),
  },
];
