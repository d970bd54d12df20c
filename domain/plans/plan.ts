import * as z from 'zod';
import { LocalDate } from '../bookings/slot.js';
import { Contact, Risk } from '../goals/intent.js';
import { RunSpecRef, Script } from '../run-specs/run-spec.js';

const Key = z.string().regex(/^[a-z][a-z0-9_]{0,39}$/);

const commonStepFields = {
  id: Key,
  title: z.string().min(1).max(200),
  depends_on: z.array(Key).max(20),
  acceptance: z.string().min(1).max(500).describe('What shows that the step is done.'),
  mandatory: z.boolean().describe('Whether the Goal is incomplete without it.'),
  risk: Risk,
};

const commonCallFields = {
  ...commonStepFields,
  script: Key.describe('Key of the script to follow.'),
  fallback_for: Key.nullable().describe('Run only if that step clearly fails.'),
  done_by_run: z.string().nullable().describe('Id of an earlier call that already did this step.'),
};

const InquireStep = z.object({ tool: z.literal('inquire'), ...commonCallFields, callee: Contact });

const BookStep = z.object({
  tool: z.literal('book'),
  ...commonCallFields,
  need: Key.describe('What the booking is for. Steps with the same need are alternatives.'),
  callee: Contact.nullable().describe('Null when a compare step picks the callee.'),
  winner: z
    .object({
      of: Key.describe('The compare step.'),
      time_field: z.string().nullable().describe('Its datetime result field to book, if any.'),
    })
    .nullable(),
});

const CompareStep = z.object({
  tool: z.literal('compare'),
  ...commonStepFields,
  field: z.string().describe('A number or datetime result field of each step in depends_on.'),
  prefer: z.enum(['lowest', 'highest']),
  only_if: z
    .array(
      z.object({
        field: z.string(),
        is: z.enum(['at_most', 'at_least', 'equal_to']),
        value: z.union([z.number(), z.boolean(), LocalDate, z.string()]),
      }),
    )
    .max(10),
});

export const Step = z.discriminatedUnion('tool', [InquireStep, BookStep, CompareStep]);
export type Step = z.infer<typeof Step>;
export type BookStep = z.infer<typeof BookStep>;
export type CompareStep = z.infer<typeof CompareStep>;
export type CallStep = Exclude<Step, CompareStep>;

/** A plan as the GoalAgent proposes it. */
export const PlanDraft = z.object({
  scripts: z.array(z.object({ key: Key, script: Script })).max(6),
  steps: z.array(Step).max(20),
});
export type PlanDraft = z.infer<typeof PlanDraft>;

/** A stored plan. `scripts` maps each script key to its current RunSpec version. */
export const Plan = z.object({ steps: z.array(Step), scripts: z.record(z.string(), RunSpecRef) });
export type Plan = z.infer<typeof Plan>;

/** The only script key in the Plan of a reusable or inbound Goal, which has no steps. */
export const MAIN_SCRIPT_KEY = 'main';

const MIN_RISK_BY_TOOL: Record<Step['tool'], Risk> = {
  compare: 'low',
  inquire: 'medium',
  book: 'high',
};

export function getHighestRisk(risks: Risk[]): Risk {
  return Risk.options.findLast((level) => risks.includes(level)) ?? 'low';
}

/** The tool sets the minimum risk. The model's `risk` can only raise it. */
export function getStepRisk(step: Pick<Step, 'tool' | 'risk'>): Risk {
  return getHighestRisk([MIN_RISK_BY_TOOL[step.tool], step.risk]);
}

/** Returns the ids of the steps that must finish before `step` can start. */
export function getPrerequisiteIds(step: Step): string[] {
  if (step.tool === 'compare') return step.depends_on;
  const winner = step.tool === 'book' ? step.winner?.of : undefined;
  return [...new Set([...step.depends_on, step.fallback_for, winner])].filter((id) => id != null);
}
