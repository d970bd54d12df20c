import type { Utterance } from './dialogue.js';

export interface Outcome {
  achieved: boolean;
  /** The utterance that decided `achieved`, if any did. */
  evidence: Utterance | undefined;
}

export const NO_OUTCOME: Outcome = { achieved: false, evidence: undefined };
export const createSuccess = (evidence: Utterance): Outcome => ({ achieved: true, evidence });
export const createFailure = (evidence: Utterance): Outcome => ({ achieved: false, evidence });
