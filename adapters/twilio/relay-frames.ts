import * as z from 'zod';
import type { VoiceAction, VoiceEvent } from '../../ports/voice-transport.js';

export type RelayMessage =
  | { type: 'setup'; callSid: string; accountSid: string; parameters: Record<string, string> }
  | { type: 'event'; event: VoiceEvent }
  | { type: 'error'; description: string };

const RelayFrame = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('setup'),
    callSid: z.string(),
    accountSid: z.string(),
    customParameters: z.record(z.string(), z.string()).nullish(),
  }),
  z.object({ type: z.literal('prompt'), voicePrompt: z.string(), last: z.boolean().default(true) }),
  z.object({ type: z.literal('interrupt'), utteranceUntilInterrupt: z.string().default('') }),
  z.object({ type: z.literal('dtmf'), digit: z.string() }),
  z.object({ type: z.literal('error'), description: z.string().default('') }),
]);

/** Returns null for a malformed frame or an unknown type. Twilio adds new types over time. */
export function parseRelayFrame(data: string): RelayMessage | null {
  const frame = RelayFrame.safeParse(parseJson(data)).data;
  if (!frame) return null;
  switch (frame.type) {
    case 'setup': {
      const { callSid, accountSid, customParameters } = frame;
      return { type: 'setup', callSid, accountSid, parameters: customParameters ?? {} };
    }
    case 'prompt':
      return {
        type: 'event',
        event: { type: 'heard', text: frame.voicePrompt, final: frame.last },
      };
    case 'interrupt':
      return {
        type: 'event',
        event: { type: 'interrupted', played: frame.utteranceUntilInterrupt },
      };
    case 'dtmf':
      return { type: 'event', event: { type: 'digit', digit: frame.digit } };
    case 'error':
      return frame;
  }
}

export function serializeRelayFrame(action: VoiceAction): string {
  switch (action.type) {
    case 'say': {
      const { token, last, interruptible } = action;
      return JSON.stringify({ type: 'text', token, last, interruptible });
    }
    case 'press':
      return JSON.stringify({ type: 'sendDigits', digits: action.digits });
    case 'transfer':
    case 'hang_up':
      return JSON.stringify({ type: 'end', handoffData: action.type });
  }
}

function parseJson(data: string): unknown {
  try {
    return JSON.parse(data);
  } catch {
    return null;
  }
}
