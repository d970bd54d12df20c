import type { CallState } from './call-state.js';
import { getRecoverableVerdict } from './live-verdict.js';
import { normalizeTranscript } from './speculation.js';
import {
  classifyMachine,
  hasEmergencyKeywords,
  isLivePickup,
  isMailboxUnavailable,
  isOptOutRequest,
  type MachineKind,
} from './utterance-classifier.js';

/**
 * A menu may repeat once because the agent was slow or pressed a wrong key. A third time is a loop.
 */
const MAX_MENU_OCCURRENCES = 3;
/**
 * Bounds the transcript when the remote party, such as a hold queue, keeps talking without a reply.
 */
const MAX_UTTERANCES_PER_AGENT_TURN = 10;

/**
 * Returns null in mid-conversation, where a person may say "press 1" or "leave a message" and the
 * model decides.
 */
export function detectMachine(call: CallState, text: string): MachineKind | null {
  const isInConversation = call.hasConversed && call.remoteParty === 'person';
  return isInConversation || call.config.spec.direction === 'inbound'
    ? null
    : classifyMachine(text);
}

/** Handles an opt-out or an emergency without the model. Returns true if `text` ended the call. */
function handleOptOutOrEmergency(call: CallState, text: string): boolean {
  // Hotline callers use emergency keywords about products ("gas leak alarm"), so there the model
  // decides.
  const isUrgent = !call.notes.urgent && !call.config.knowledge && hasEmergencyKeywords(text);
  const isOptOut = !call.notes.opted_out && isOptOutRequest(text);
  if (isOptOut && (isUrgent || call.notes.urgent)) call.updateNotes({ opted_out: true });
  else if (isOptOut) call.handleOptOut();
  if (isUrgent) call.reportUrgent();
  return isUrgent || isOptOut;
}

function hasReachedTurnLimit({ speech: { turns }, config: { spec } }: CallState): boolean {
  const agentTurnCount = turns.filter(({ speaker }) => speaker === 'bot').length;
  return (
    agentTurnCount >= spec.max_turns ||
    turns.length >= spec.max_turns * MAX_UTTERANCES_PER_AGENT_TURN
  );
}

function isMenuLooping({ speech }: CallState, text: string): boolean {
  const normalizedText = normalizeTranscript(text);
  const occurrences = speech.turns.filter(
    (turn) => normalizeTranscript(turn.text) === normalizedText,
  );
  return occurrences.length >= MAX_MENU_OCCURRENCES;
}

/** Cancels the hang-up if speech during the goodbye has invalidated a verified agreement. */
function reopenIfUnverified(call: CallState, wasVerified: boolean): boolean {
  if (call.notes.ending !== 'done' || !wasVerified || !getRecoverableVerdict(call)) return false;
  call.cancelHangUp();
  return true;
}

/**
 * Records a final utterance and applies the rules that need no model. Returns true if the model
 * should reply.
 */
export function processUtterance(
  call: CallState,
  text: string,
  machine: MachineKind | null,
): boolean {
  const wasVerified = call.notes.ending === 'done' && !getRecoverableVerdict(call);
  call.speech.recordTurn('user', text);

  if (call.remoteParty === 'voicemail') {
    if (call.notes.ending) return false;
    if (machine || !isLivePickup(text)) return handleVoicemailGreeting(call, text);
    call.cancelHangUp();
  }
  const isRecording = machine !== null && machine !== 'hold';
  if (!isRecording && handleOptOutOrEmergency(call, text)) return false;
  if (call.notes.ending) return reopenIfUnverified(call, wasVerified);
  if (machine === 'voicemail') return handleVoicemailGreeting(call, text);

  call.isWaiting = false;
  if (machine) call.setRemoteParty(machine);
  else if (call.remoteParty !== 'person') call.setRemoteParty('stranger');
  else {
    call.setAnsweredBy('person');
    call.hasConversed = true;
  }

  if (machine === 'menu' && isMenuLooping(call, text)) call.endCall('menu_loop', null);
  else if (hasReachedTurnLimit(call)) call.abortCall('limit_reached');
  return !call.isEnding && machine !== 'hold';
}

function handleVoicemailGreeting(call: CallState, text: string): false {
  if (isMailboxUnavailable(text)) {
    call.setRemoteParty('voicemail');
    call.endCall('voicemail', null);
  } else {
    call.handleVoicemail(call.timings.beepTimeoutMs);
  }
  return false;
}

/**
 * Applies the carrier's answering machine detection. It reports any long greeting as a machine, so
 * only a fax tone or a beep is conclusive. Returns true if the model should be told that a machine
 * is suspected.
 */
export function handleMachineDetection(call: CallState, answeredBy: string): boolean {
  if (call.notes.ending || call.hasConversed) return false;
  if (answeredBy === 'fax') {
    call.setAnsweredBy('fax');
    call.endCall('fax', null);
  } else if (call.remoteParty === 'voicemail') {
    if (answeredBy.startsWith('machine_end')) call.handleVoicemail(0);
  } else if (call.remoteParty === 'stranger' || call.remoteParty === 'person') {
    if (answeredBy === 'machine_end_beep') call.handleVoicemail(0);
    else if (answeredBy === 'human') call.setAnsweredBy('person');
    else return answeredBy.startsWith('machine');
  }
  return false;
}
