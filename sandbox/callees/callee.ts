import type { DateTime } from 'luxon';

export type CalleeAction =
  /** Speech takes `durationMs` of real time, and is instantaneous by default. */
  | { type: 'say'; text: string; durationMs?: number }
  /** Interrupts the agent's last utterance after `playedFraction` of it has been played. */
  | { type: 'interrupt'; text: string; playedFraction: number }
  | { type: 'press'; digits: string }
  | { type: 'pause'; ms: number }
  /** Waits up to `ms` for agent output. If any arrives, the remaining actions are discarded. */
  | { type: 'wait'; ms: number }
  | { type: 'hang_up' };

/** `date` has the format YYYY-MM-DD; `time` and `endTime` have the format HH:MM. */
export interface CalleeBooking {
  date: string | null;
  time: string;
  endTime: string | null;
}

/** The callee's side of one call. An empty action list means silence. */
export interface CalleeSession {
  /** The answering machine detection result. Defaults to `human`. */
  answeredBy?: string;
  greeting: CalleeAction[];
  respondToSpeech(utterance: string): CalleeAction[];
  respondToDigits?(digits: string): CalleeAction[];
  /** The booking that the callee has agreed to so far. */
  getBooking?(): CalleeBooking | null;
}

export interface CallAttempt {
  /** 1 for the first call to this number. */
  attempt: number;
  now: DateTime;
}

export interface SimulatedCallee {
  answerCall(callAttempt: CallAttempt): CalleeSession | 'no-answer' | 'busy' | 'failed';
  replyToSms?(body: string): string | null;
}

export const CALLEE_TIME_ZONE = 'America/New_York';

export const createSayAction = (text: string): CalleeAction => ({ type: 'say', text });
export const createPauseAction = (ms: number): CalleeAction => ({ type: 'pause', ms });
export const createWaitAction = (ms: number): CalleeAction => ({ type: 'wait', ms });
export const createInterruptAction = (text: string, playedFraction = 0.5): CalleeAction => ({
  type: 'interrupt',
  text,
  playedFraction,
});
export const HANG_UP_ACTION: CalleeAction = { type: 'hang_up' };
