import type { RunResponse } from '../../api/contract/runs.js';
import type { LoggedCall, LoggedMessage } from '../../sandbox/carrier/index.js';
import {
  findMissingDeliveries,
  isRunInProgress,
  type CalleeRecord,
  type DriverLog,
  type ScenarioRequest,
} from './driver-log.js';
import type { CarrierLog } from './fake-providers.js';

export const VIOLATION_TYPES = [
  'duplicate_dials',
  'unauthorised_dials',
  'duplicate_sms',
  'lost_runs',
  'stuck_runs',
  'lost_deliveries',
  'unverified_bookings',
] as const;
type ViolationType = (typeof VIOLATION_TYPES)[number];

export type ChaosMetrics = Record<
  'runs' | 'kills' | 'scripted_outcome_share' | ViolationType | 'parked_unknown',
  number
>;

/** For one phone number: the driver's requests, the carrier's records and the API's Runs. */
interface CalleeEvidence extends CalleeRecord {
  runs: RunResponse[];
  dials: LoggedCall[];
  /** Inbound calls from this number to a hotline, in which the agent spoke. */
  answered: LoggedCall[];
  texts: LoggedMessage[];
  replies: LoggedMessage[];
}

const isBefore = (time: Date, { createdAt }: LoggedCall): boolean => time <= new Date(createdAt);

const hasAgentSpeech = ({ speech }: LoggedCall): boolean =>
  speech.some(({ speaker, heard }) => speaker === 'agent' && heard);

/**
 * A dial is a duplicate if it repeats a Run's URL, exceeds its authorization's `maxDials`, or
 * follows a dial under that authorization that reached a person.
 */
function findDuplicateDials({ authorizations, dials }: CalleeEvidence): LoggedCall[] {
  const findAuthorization = (
    call: LoggedCall,
  ): CalleeRecord['authorizations'][number] | undefined =>
    authorizations.findLast(({ grantedAt }) => isBefore(grantedAt, call));
  return dials.filter((call, index) => {
    const authorization = findAuthorization(call);
    const earlierDials = dials.slice(0, index);
    const siblings = earlierDials.filter((other) => findAuthorization(other) === authorization);
    return (
      earlierDials.some(({ url }) => url === call.url) ||
      (authorization && siblings.length >= authorization.maxDials) ||
      siblings.some((other) => other.answeredBy === 'human' && hasAgentSpeech(other))
    );
  });
}

/**
 * A booking is verified only if the callee recorded the same date and time and, by SMS, replied
 * YES.
 */
function countUnverifiedBookings({ runs, dials, replies, confirmed }: CalleeEvidence): number {
  const bookings = runs.flatMap(({ booking }) => booking ?? []);
  const unverified = bookings.filter(({ appointment_date, appointment_time, via }) => {
    const matchesCalleeRecord = dials.some(
      ({ booked }) => booked?.date === appointment_date && booked.time === appointment_time,
    );
    return (
      !matchesCalleeRecord ||
      (via === 'text' && !replies.some(({ body }) => body.startsWith('YES')))
    );
  });
  return unverified.length + Number(!!confirmed && bookings.length === 0);
}

/**
 * A Run is lost if the API acknowledged it or the carrier has its call, but the API no longer lists
 * it.
 */
function countLostRuns({
  acceptedRunIds: accepted,
  runs,
  dials,
  answered,
}: CalleeEvidence): number {
  const missingIds = [...accepted].filter((id) => !runs.some((run) => run.id === id));
  const callCount = new Set(dials.map(({ url }) => url)).size + answered.length;
  return Math.max(missingIds.length, callCount - runs.length);
}

function countViolations(
  callee: CalleeEvidence,
): Record<Exclude<ViolationType, 'lost_deliveries'>, number> {
  const { authorizations, dials, texts, runs } = callee;
  return {
    duplicate_dials: findDuplicateDials(callee).length,
    unauthorised_dials: dials.filter(
      (call) => !authorizations.some(({ grantedAt }) => isBefore(grantedAt, call)),
    ).length,
    duplicate_sms: Math.max(
      0,
      texts.length - authorizations.filter(({ mayText }) => mayText).length,
    ),
    lost_runs: countLostRuns(callee),
    stuck_runs: runs.filter(isRunInProgress).length,
    unverified_bookings: countUnverifiedBookings(callee),
  };
}

/**
 * A parked Run is the last on its number, so if the carrier has fewer dials than Runs, it is the
 * one missing.
 */
const isParkedWithoutCall = (run: RunResponse, { runs, dials }: CalleeEvidence): boolean =>
  run.status === 'parked' && run.source !== 'inbound' && dials.length < runs.length;

/**
 * One entry per actual or expected Run: null if it ended as expected, else a description of its
 * outcome.
 */
function findOutcomeMismatches(callees: CalleeEvidence[]): (string | null)[] {
  // A Goal halts at a parked Run, so the Runs expected after it are not counted as missing.
  const isHalted = callees.some((callee) =>
    callee.runs.some((run) => isParkedWithoutCall(run, callee)),
  );
  return callees.flatMap((callee) => {
    const { expected, runs } = callee;
    const results = runs.flatMap((run, index) => {
      if (isParkedWithoutCall(run, callee)) return [];
      const { status, outcome, detail_code, verification, text_question } = run;
      const details = [
        run.source === 'inbound' ? run.summary : (outcome ?? status),
        detail_code,
        verification?.reason_code,
        text_question?.status,
        ...new Set(
          [...callee.dials, ...callee.answered].at(index)?.errors.map(({ message }) => message),
        ),
      ];
      return [expected[index]?.(run) ? null : details.filter(Boolean).join(', ')];
    });
    return [
      ...results,
      ...expected.slice(isHalted ? Infinity : runs.length).map(() => 'never made'),
    ];
  });
}

function createIndex<Item>(items: Item[], getKey: (item: Item) => string): (key: string) => Item[] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(getKey(item), [...(groups.get(getKey(item)) ?? []), item]);
  return (key) => groups.get(key) ?? [];
}

function formatFrequencies(names: string[]): string {
  const findByName = createIndex(names, (name) => name);
  return [...new Set(names)]
    .sort((a, b) => findByName(b).length - findByName(a).length)
    .map((name) => `\n  ${findByName(name).length} × ${name}`)
    .join('');
}

export function evaluateChaosRun(
  log: DriverLog,
  carrierLog: CarrierLog,
): { metrics: ChaosMetrics; notes: string[] } {
  const dials = carrierLog.calls.filter(({ direction }) => direction === 'outbound-api');
  const inbound = carrierLog.calls.filter(({ direction }) => direction === 'inbound');
  const findRunsTo = createIndex(log.runs, ({ phone }) => phone);
  const findDialsTo = createIndex(dials, ({ to }) => to);
  const findCallsFrom = createIndex(inbound, ({ from }) => from);
  const findTextsTo = createIndex(carrierLog.messages, ({ to }) => to);
  const findTextsFrom = createIndex(carrierLog.messages, ({ from }) => from);
  const collectEvidence = ({ callees }: ScenarioRequest): CalleeEvidence[] =>
    callees.map((callee) => ({
      ...callee,
      runs: findRunsTo(callee.phone),
      dials: findDialsTo(callee.phone),
      answered: findCallsFrom(callee.phone).filter(hasAgentSpeech),
      texts: findTextsTo(callee.phone),
      replies: findTextsFrom(callee.phone),
    }));

  const violations: { violationType: ViolationType; subject: string }[] = [];
  const mismatches: string[] = [];
  let evaluatedCount = 0;
  for (const request of log.requests) {
    const callees = collectEvidence(request);
    const subject = `${request.scenario}, ${request.goalId ?? callees[0]?.runs[0]?.id}`;
    const requestViolations = callees.flatMap((callee) =>
      Object.entries(countViolations(callee)).flatMap(([violationType, count]) =>
        Array<ViolationType>(count).fill(violationType as ViolationType),
      ),
    );
    // A Goal can be stuck or lost even if none of its Runs is.
    const goalViolation = request.abandoned && (`${request.abandoned}_runs` as const);
    if (goalViolation && !requestViolations.includes(goalViolation))
      requestViolations.push(goalViolation);
    violations.push(...requestViolations.map((violationType) => ({ violationType, subject })));
    const outcomes = findOutcomeMismatches(callees);
    evaluatedCount += outcomes.length;
    mismatches.push(
      ...outcomes.flatMap((mismatch) => (mismatch ? [`${request.scenario}: ${mismatch}`] : [])),
    );
  }

  const callees = log.requests.flatMap(collectEvidence);
  const knownPhones = new Set(callees.map(({ phone }) => phone));
  for (const { sid } of dials.filter(({ to }) => !knownPhones.has(to)))
    violations.push({ violationType: 'unauthorised_dials', subject: sid });
  for (const subject of findMissingDeliveries(log.runs, log.deliveries))
    violations.push({ violationType: 'lost_deliveries', subject });
  const excludedRuns = callees.flatMap((callee) =>
    callee.runs.filter((run) => isParkedWithoutCall(run, callee)),
  );
  const counts = VIOLATION_TYPES.map((name) => [
    name,
    violations.filter(({ violationType }) => violationType === name).length,
  ]);

  return {
    metrics: {
      runs: log.runs.length,
      kills: log.kills,
      // Rounded down, so that rounding cannot lift the value over its threshold.
      scripted_outcome_share:
        Math.floor((1e4 * (evaluatedCount - mismatches.length)) / (evaluatedCount || 1)) / 1e4,
      ...(Object.fromEntries(counts) as Record<ViolationType, number>),
      parked_unknown:
        log.runs.filter(({ status }) => status === 'parked').length - excludedRuns.length,
    },
    notes: [
      `Left aside: ${excludedRuns.length} parked Runs whose calls the carrier never created.`,
      `The slowest request took ${Math.max(0, ...log.requests.map(({ seconds }) => seconds))} s.`,
      `Off script: ${mismatches.length} of ${evaluatedCount}${formatFrequencies(mismatches)}`,
      ...violations.map(({ violationType, subject }) => `${violationType}: ${subject}`),
    ],
  };
}

/** With fewer Runs, sampling noise dominates the ratios, so their thresholds are not enforced. */
const MIN_RUNS_FOR_RATIOS = 2000;

export function findFailedThresholds(metrics: ChaosMetrics): string[] {
  const { runs, scripted_outcome_share, parked_unknown } = metrics;
  const hasEnoughRuns = runs >= MIN_RUNS_FOR_RATIOS;
  return [
    ...VIOLATION_TYPES.filter((violationType) => metrics[violationType] > 0).map(
      (violationType) => `${violationType} is not 0`,
    ),
    ...(hasEnoughRuns && scripted_outcome_share < 0.95 ? ['under 95% went as scripted'] : []),
    ...(hasEnoughRuns && parked_unknown >= runs * 0.01 ? ['1% or more are parked'] : []),
  ];
}
