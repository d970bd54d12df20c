import type { Turn } from '../../domain/common/transcript.js';
import type { KnowledgeBase } from '../../domain/hotlines/knowledge-base.js';
import type { FieldValues } from '../../domain/run-specs/fields.js';
import type { CallTerms, Lookup, RunSpec } from '../../domain/run-specs/run-spec.js';
import type { CallNotes } from '../../domain/runs/call-notes.js';
import type { LanguageModel } from '../../ports/language-model.js';
import type { VoiceAction, VoiceEvent } from '../../ports/voice-transport.js';
import type { VoiceTimings } from './timings.js';

export interface CallConfig extends CallTerms {
  spec: RunSpec;
  /** When the call began, as an ISO timestamp. */
  started_at: string;
  callback_number: string | null;
  /** Set only for a hotline. */
  knowledge?: KnowledgeBase;
  caller_number_known?: boolean;
}

export interface VoiceOptions {
  config: CallConfig;
  model: LanguageModel;
  /** `phone` uses real-time delays. `instant` is for text, which has no playback time. */
  pace: 'phone' | 'instant';
  /** Overrides values of `PHONE_TIMINGS`. Ignored when `pace` is `instant`. */
  timings?: Partial<VoiceTimings>;
  /**
   * Resumes a call after a lost connection or an unanswered transfer. After a `pause` the remote
   * party has noticed nothing, so the agent only waits for the next utterance.
   */
  resume?: { turns: Turn[]; notes: CallNotes; after: 'drop' | 'failed_transfer' | 'pause' };
  /** May be called before `startVoiceSession` returns. Must not throw or call back into the session. */
  sendAction(action: VoiceAction): void;
  /**
   * Called when a turn is complete, and again with the same `index` if it is truncated. Must not
   * block.
   */
  onTurn?(index: number, turn: Turn): void;
  onNotes?(notes: CallNotes): void;
  fetchLookup(lookup: Lookup, values: FieldValues, signal: AbortSignal): Promise<unknown>;
}

export interface VoiceSession {
  handleEvent(event: VoiceEvent): void;
  /** Resolves once the agent has no pending work that would run without another event. */
  waitUntilIdle(): Promise<void>;
  /**
   * Call when the connection closes. Cancels all timers and requests, and returns the final record.
   */
  close(): { turns: Turn[]; notes: CallNotes };
}
