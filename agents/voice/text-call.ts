import type { Turn } from '../../domain/common/transcript.js';
import { buildSampleTerms } from '../../domain/publishing/run-request.js';
import type { RunSpec } from '../../domain/run-specs/run-spec.js';
import type { CallNotes } from '../../domain/runs/call-notes.js';
import type { LanguageModel } from '../../ports/language-model.js';
import type { CallConfig, VoiceOptions } from './session-types.js';
import { startVoiceSession } from './session.js';

/** A voice session driven by text, for rehearsals, evals and the owner's live test. */
export interface TextCall {
  readonly turns: Turn[];
  readonly hasEnded: boolean;
  /**
   * Resolves once the agent has replied to `text`. Without `text`, waits for the agent's opening
   * turn.
   */
  sendUtterance(text?: string): Promise<void>;
  close(): { turns: Turn[]; notes: CallNotes };
}

export function startTextCall(
  spec: RunSpec,
  model: LanguageModel,
  { resume, knowledge }: Pick<VoiceOptions, 'resume'> & Pick<CallConfig, 'knowledge'> = {},
): TextCall {
  const turns = [...(resume?.turns ?? [])];
  let hasEnded = false;
  const session = startVoiceSession({
    config: {
      ...buildSampleTerms(spec, new Date()),
      spec,
      started_at: new Date().toISOString(),
      callback_number: null,
      knowledge,
      caller_number_known: true,
    },
    model,
    pace: 'instant',
    resume,
    sendAction: ({ type }) => void (hasEnded ||= type === 'hang_up' || type === 'transfer'),
    onTurn: (index, turn) => void (turns[index] = turn),
    fetchLookup: (lookup) => Promise.resolve(lookup.sample_answer),
  });
  return {
    turns,
    get hasEnded() {
      return hasEnded;
    },
    sendUtterance(text) {
      if (text) session.handleEvent({ type: 'heard', text, final: true });
      return session.waitUntilIdle();
    },
    close: () => session.close(),
  };
}
