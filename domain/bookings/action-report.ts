import type { RunSnapshot } from '../plans/plan-snapshot.js';
import { formatAgreedAction, type Action } from './action.js';

type ActionRun = Pick<RunSnapshot, 'bookingStatus' | 'verdict' | 'notes'>;

/** Null unless the gate allowed the action. An owner's settlement states no fee. */
export const getVerifiedFee = ({ verdict, notes }: ActionRun): number | null =>
  verdict?.decision === 'ALLOW' ? (notes?.read_back_action?.fee ?? null) : null;

export const formatRunAction = (run: ActionRun, action: Action): string =>
  formatAgreedAction(action, getVerifiedFee(run));

export const describeActionProof = ({ verdict }: ActionRun): string =>
  verdict?.decision === 'ALLOW'
    ? 'the action and its fee were read back and affirmed on the call, and the gate allowed it'
    : 'you settled it yourself';
