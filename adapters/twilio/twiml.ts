import twilio from 'twilio';
import type { RunSpec } from '../../domain/run-specs/run-spec.js';
import { addRetryPolicy } from './webhook-forms.js';

/** Short enough that the caller is still on the line when the agent resumes. */
const TRANSFER_RING_SECONDS = 25;

export interface RelayOptions {
  socketUrl: string;
  actionUrl: string;
  spec: RunSpec;
  /** Returned in the socket's `setup` frame. */
  parameters?: Record<string, string>;
}

/** There is no `welcomeGreeting`: it would talk over the callee's own. */
export function buildRelayTwiml({
  socketUrl,
  actionUrl,
  spec,
  parameters = {},
}: RelayOptions): string {
  const response = new twilio.twiml.VoiceResponse();
  if (spec.voice.record) response.start().recording();
  const relay = response.connect({ action: addRetryPolicy(actionUrl) }).conversationRelay({
    url: socketUrl,
    language: spec.language,
    ...(spec.voice.provider && { ttsProvider: spec.voice.provider }),
    ...(spec.voice.name && { voice: spec.voice.name }),
    partialPrompts: true,
    dtmfDetection: true,
    interruptible: 'any',
    // Speech during the agent's turn may be a correction. The SDK mistypes this as a boolean.
    reportInputDuringAgentSpeech: 'any' as unknown as boolean,
  });
  for (const [name, value] of Object.entries(parameters)) relay.parameter({ name, value });
  return response.toString();
}

export function buildTransferTwiml(to: {
  phone: string;
  actionUrl: string;
  callerId: string;
}): string {
  const response = new twilio.twiml.VoiceResponse();
  const action = addRetryPolicy(to.actionUrl);
  response.dial({ action, callerId: to.callerId, timeout: TRANSFER_RING_SECONDS }).number(to.phone);
  return response.toString();
}

export function buildHangUpTwiml(message?: string): string {
  const response = new twilio.twiml.VoiceResponse();
  if (message) response.say(message);
  response.hangup();
  return response.toString();
}

/** Acknowledges an inbound SMS without answering it. */
export function buildEmptyReplyTwiml(): string {
  return new twilio.twiml.MessagingResponse().toString();
}

/** A busy tone. The call is never answered, so it is not billed. */
export function buildBusyTwiml(): string {
  const response = new twilio.twiml.VoiceResponse();
  response.reject({ reason: 'busy' });
  return response.toString();
}

export function buildRedirectTwiml(url: string, method: string): string {
  const response = new twilio.twiml.VoiceResponse();
  response.redirect({ method }, url);
  return response.toString();
}
