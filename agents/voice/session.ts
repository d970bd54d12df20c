import { CallNotes } from '../../domain/runs/call-notes.js';
import type { TurnRequest } from '../../ports/language-model.js';
import { Conversation } from './conversation.js';
import { buildModelBrief, buildUtteranceItem } from './model-input.js';
import type { CallConfig, VoiceOptions, VoiceSession } from './session-types.js';
import { selectTools } from './tools.js';
import { TurnController } from './turn-controller.js';

export { isVoiceLanguageSupported } from './fixed-phrases.js';
export { PHONE_TIMINGS, SHORT_TIMINGS, type VoiceTimings } from './timings.js';

export function startVoiceSession(options: VoiceOptions): VoiceSession {
  const session = new TurnController(options);
  session.startCall();
  return {
    handleEvent: (event) => session.handleEvent(event),
    waitUntilIdle: () => session.waitUntilIdle(),
    close: () => session.close(),
  };
}

/** Returns the request that a session sends after the remote party says `greeting`. */
export function renderFirstRequest(config: CallConfig, greeting = 'Hello?'): TurnRequest {
  const notes = CallNotes.parse({});
  const tools = selectTools(config, notes).map((tool) => tool.definition);
  const conversation = new Conversation(
    tools,
    buildModelBrief(config, notes),
    [],
    config.knowledge,
  );
  return conversation.draftTurn(buildUtteranceItem(config, greeting, null)).request;
}
