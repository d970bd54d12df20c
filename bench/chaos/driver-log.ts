import type { RunResponse } from '../../api/contract/runs.js';

/** Returns whether a Run ended as its scenario expects. */
export type RunPredicate = (run: RunResponse) => boolean;

/** Permission to dial one number, recorded before the approval or request is sent. */
export interface DialAuthorization {
  grantedAt: Date;
  maxDials: number;
  mayText: boolean;
}

/** A phone number used by exactly one request, so that each carrier record maps to that request. */
export interface CalleeRecord {
  phone: string;
  /** One predicate per expected Run, in order. */
  expected: RunPredicate[];
  authorizations: DialAuthorization[];
  /** The ids of the Runs that the API has acknowledged. */
  acceptedRunIds: Set<string>;
  /** Whether the published Run's result reported the time as confirmed. */
  confirmed?: boolean;
}

export interface ScenarioRequest {
  scenario: string;
  callees: CalleeRecord[];
  goalId?: string;
  seconds: number;
  /** Why the driver stopped waiting, if the request did not finish. */
  abandoned?: 'lost' | 'stuck';
}

/** The driver's requests, and everything that it observed through the public API. */
export interface DriverLog {
  requests: ScenarioRequest[];
  kills: number;
  /** The final state of every Run, oldest first. */
  runs: RunResponse[];
  /** The webhooks received with a valid signature, keyed by `buildDeliveryKey`. */
  deliveries: Set<string>;
}

export const buildDeliveryKey = (type: string, runId: string): string => `${type} ${runId}`;

export const isRunInProgress = ({ status, standing }: RunResponse): boolean =>
  status === 'queued' || status === 'in_progress' || standing === 'texting';

export function findMissingDeliveries(runs: RunResponse[], deliveries: Set<string>): string[] {
  return runs
    .flatMap(({ id, completed_at, booking }) => [
      ...(completed_at ? [buildDeliveryKey('run.finished', id)] : []),
      ...(booking ? [buildDeliveryKey('booking.verified', id)] : []),
    ])
    .filter((key) => !deliveries.has(key));
}
