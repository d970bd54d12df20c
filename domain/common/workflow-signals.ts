// Workflows import this file, so it has no dependencies.

/**
 * The signals of each workflow type. A signal carries only a row id and the state is read from the
 * database, so a duplicate or late signal has no effect.
 */
export const SIGNALS = {
  goal: [
    'ownerWrote',
    'confirmed',
    'approvalDecided',
    'runFinished',
    'revised',
    'published',
    'closed',
  ],
  run: ['admitted', 'callChanged', 'canceled', 'textAnswered'],
  reply: ['ownerWrote'],
  campaign: ['approvalDecided', 'changed'],
  binding: ['changed'],
  reviews: ['changed'],
  webhook: ['queued'],
} as const;

export type WorkflowType = keyof typeof SIGNALS;
export type SignalName<Type extends WorkflowType> = (typeof SIGNALS)[Type][number];

export function buildWorkflowId(type: WorkflowType, id: string): string {
  return `${type}/${id}`;
}

/** Keyword search attributes, by which operators find workflows in the Temporal UI. */
export const SEARCH_ATTRIBUTES = {
  goalId: 'RingfenceGoalId',
  kind: 'RingfenceKind',
  phase: 'RingfencePhase',
  awaiting: 'RingfenceAwaiting',
} as const;
