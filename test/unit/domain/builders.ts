import type { Grant, GrantedCall } from '../../../domain/approvals/approval.js';
import type { Slot, TimeRange } from '../../../domain/bookings/slot.js';
import type { TaskIntent } from '../../../domain/goals/intent.js';
import type {
  ApprovalSnapshot,
  PlanSnapshot,
  RunSnapshot,
  SpecSnapshot,
} from '../../../domain/plans/plan-snapshot.js';
import type { BookStep, CallStep, CompareStep, Step } from '../../../domain/plans/plan.js';
import type { Field, FieldValues } from '../../../domain/run-specs/fields.js';
import { RunSpec, type CallTerms } from '../../../domain/run-specs/run-spec.js';
import type { Receipt } from '../../../domain/runs/receipt.js';

/** Noon in New York. */
export const NOW = new Date('2027-01-08T17:00:00Z');
export const MINUTE_MS = 60_000;
export const addMinutes = (minutes: number) => new Date(NOW.getTime() + minutes * MINUTE_MS);

/** A call of at most 10 minutes then reserves $0.50: $0.25 for the carrier, $0.25 for the model. */
export const USD_PER_MINUTE = 0.025;

export const LUIGI = { name: 'Luigi', phone: '+12025550100' };
export const MARIO = { name: 'Mario', phone: '+12025550101' };
export const EVENING: TimeRange = {
  date: '2027-01-15',
  last_date: '2027-01-15',
  earliest: '19:00',
  latest: '20:00',
};
export const TERMS: CallTerms = { callee_name: 'Luigi', acceptable: [EVENING], variables: {} };
export const SPEC_REF = { id: 'spec_1', version: 1, hash: 'hash_1' };

export const buildSlot = (time = '19:00'): Slot => ({
  appointment_date: '2027-01-15',
  appointment_time: time,
  timezone: 'America/New_York',
  service_type: 'a table for four',
});

export const buildField = (name: string, type: Field['type'], required = true): Field => ({
  name,
  type,
  description: name,
  options: [],
  required,
});

export const buildSpec = (overrides: Partial<RunSpec> = {}): RunSpec =>
  RunSpec.parse({
    title: 'Dinner',
    purpose: 'to book a table',
    on_behalf_of: 'Ada',
    ask_for_person: null,
    language: 'en-US',
    talking_points: ['Ask for a table.'],
    facts: [],
    agreement: { what: 'a table for four', acceptable: [EVENING] },
    result_fields: [],
    voicemail: null,
    scenarios: [{ name: 'Table available', persona: 'A host.', expectation: 'It books.' }],
    timezone: 'America/New_York',
    ...overrides,
  });

export const INQUIRY_SPEC = buildSpec({
  agreement: null,
  result_fields: [buildField('total_price', 'number'), buildField('ready_at', 'datetime', false)],
});

export const buildSpecSnapshot = (overrides: Partial<SpecSnapshot> = {}): SpecSnapshot => ({
  ...SPEC_REF,
  spec: buildSpec(),
  conclusion: 'ok',
  stoppedBy: null,
  results: [],
  ...overrides,
});

export const buildIntent = (overrides: Partial<TaskIntent> = {}): TaskIntent => ({
  goal: 'Book dinner.',
  deliverables: [],
  constraints: [],
  success_criteria: [],
  assumptions: [],
  risk_level: 'low',
  approval_boundaries: [],
  on_behalf_of: 'Ada',
  contacts: [LUIGI, MARIO],
  may_book: true,
  times: [EVENING],
  redial: null,
  may_text: true,
  owner_language: 'en',
  ...overrides,
});

const STEP_DEFAULTS = {
  title: 'Step',
  depends_on: [],
  acceptance: 'Done.',
  mandatory: true,
  risk: 'low' as const,
};
const CALL_DEFAULTS = { ...STEP_DEFAULTS, callee: LUIGI, fallback_for: null, done_by_run: null };
type InquireStep = Exclude<CallStep, BookStep>;

export const buildBookStep = (overrides: Partial<BookStep> = {}): BookStep => ({
  ...CALL_DEFAULTS,
  tool: 'book',
  id: 'book',
  script: 'booking',
  need: 'dinner',
  winner: null,
  ...overrides,
});

export const buildInquireStep = (overrides: Partial<InquireStep> = {}): InquireStep => ({
  ...CALL_DEFAULTS,
  tool: 'inquire',
  id: 'ask',
  script: 'inquiry',
  ...overrides,
});

export const buildCompareStep = (overrides: Partial<CompareStep> = {}): CompareStep => ({
  ...STEP_DEFAULTS,
  tool: 'compare',
  id: 'compare',
  depends_on: ['ask', 'ask_mario'],
  field: 'total_price',
  prefer: 'lowest',
  only_if: [],
  ...overrides,
});

export const FALLBACK_STEP = buildBookStep({ id: 'fallback', callee: MARIO, fallback_for: 'book' });
export const INQUIRY_STEPS = [
  buildInquireStep(),
  buildInquireStep({ id: 'ask_mario', callee: MARIO }),
];
export const BOOK_WINNER_STEP = buildBookStep({
  callee: null,
  winner: { of: 'compare', time_field: 'ready_at' },
});

export const buildReceipt = (values: FieldValues = {}): Receipt => ({
  fields: Object.entries(values).map(([name, value]) => ({
    name,
    value,
    turn: 1,
    quote: String(value),
    status: 'stated',
  })),
  outcome: 'answered',
  evidence: null,
  offered_time: null,
  confidence: 'high',
  summary: 'They are busy.',
  unverified: [],
  unsupported: [],
});

/** By default, an answered and reported call for step `book`, which ended at `NOW`. */
export const buildRun = (overrides: Partial<RunSnapshot> = {}): RunSnapshot => ({
  id: 'run_1',
  source: 'interactive',
  planId: 'plan_1',
  stepId: 'book',
  attempt: 1,
  cancelRequested: false,
  phone: LUIGI.phone,
  terms: TERMS,
  stage: 'done',
  outcome: 'answered',
  detail: null,
  answeredAt: addMinutes(-2),
  transcriptFinalized: true,
  transcriptHasGap: false,
  resultReported: true,
  isSimulated: false,
  costUsd: 0,
  approvalId: 'approval_1',
  endedAt: NOW,
  notes: null,
  receipt: buildReceipt(),
  annotations: null,
  annotationStatus: null,
  verdict: null,
  bookingStatus: null,
  booking: null,
  text: null,
  ...overrides,
});

export const buildBookedRun = (overrides: Partial<RunSnapshot> = {}) =>
  buildRun({
    bookingStatus: 'booked',
    booking: { slot: buildSlot(), via: 'transcript', createdAt: addMinutes(-90) },
    ...overrides,
  });

export const buildUnansweredRun = (overrides: Partial<RunSnapshot> = {}) =>
  buildRun({
    outcome: 'no_answer',
    answeredAt: null,
    receipt: null,
    bookingStatus: 'not_booked',
    ...overrides,
  });

export const buildGrantedCall = (overrides: Partial<GrantedCall> = {}): GrantedCall => ({
  step_id: 'book',
  phone: LUIGI.phone,
  run_spec: SPEC_REF,
  terms: TERMS,
  max_dials: 3,
  ...overrides,
});

export const buildGrant = (overrides: Partial<Grant> = {}): Grant => ({
  calls: [buildGrantedCall()],
  redial_after_minutes: 20,
  deadline: addMinutes(60).toISOString(),
  max_spend_usd: 2,
  may_text: false,
  ...overrides,
});

export const buildApproval = (overrides: Partial<ApprovalSnapshot> = {}): ApprovalSnapshot => ({
  id: 'approval_1',
  status: 'approved',
  expiresAt: addMinutes(60),
  grant: buildGrant(),
  redialDelayMs: 20 * MINUTE_MS,
  ...overrides,
});

/** By default, a Plan created an hour ago with one rehearsed `book` step, and no approval. */
export const buildPlanSnapshot = ({
  steps = [buildBookStep()],
  ...overrides
}: PlanOverrides = {}): PlanSnapshot => ({
  id: 'plan_1',
  plan: { steps, scripts: {} },
  createdAt: addMinutes(-60),
  specs: { booking: buildSpecSnapshot(), inquiry: buildSpecSnapshot({ spec: INQUIRY_SPEC }) },
  approvals: [],
  runs: [],
  now: NOW,
  usdPerMinute: USD_PER_MINUTE,
  ...overrides,
});

export type PlanOverrides = Partial<PlanSnapshot> & { steps?: Step[] };
