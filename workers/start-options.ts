import type { WorkflowStartOptions } from '@temporalio/client';
import {
  buildWorkflowId,
  SEARCH_ATTRIBUTES,
  type WorkflowType,
} from '../domain/common/workflow-signals.js';

export const GOAL_ID_ATTRIBUTE = { name: SEARCH_ATTRIBUTES.goalId, type: 'KEYWORD' } as const;

/** A workflow to start. `id` is its only argument. */
export interface WorkflowTarget {
  workflowId: string;
  type: string;
  id: string;
  goalId?: string;
}

export function toWorkflowTarget(row: {
  type: WorkflowType;
  id: string;
  goalId?: string;
}): WorkflowTarget {
  const { type, id, goalId } = row;
  return { workflowId: buildWorkflowId(type, id), type, id, goalId };
}

export function buildStartOptions(
  taskQueue: string,
  { workflowId, id, goalId }: WorkflowTarget,
): WorkflowStartOptions {
  return {
    workflowId,
    taskQueue,
    args: [id],
    typedSearchAttributes: goalId ? [{ key: GOAL_ID_ATTRIBUTE, value: goalId }] : [],
  };
}
