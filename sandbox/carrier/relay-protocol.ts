import * as z from 'zod';

const playbackFields = {
  interruptible: z.boolean().optional(),
  preemptible: z.boolean().optional(),
};
const AppFrame = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('text'),
    token: z.string(),
    last: z.boolean().optional(),
    lang: z.string().optional(),
    ...playbackFields,
  }),
  z.object({
    type: z.literal('play'),
    source: z.url(),
    loop: z.int().optional(),
    ...playbackFields,
  }),
  z.object({ type: z.literal('sendDigits'), digits: z.string().regex(/^[0-9w#*]+$/) }),
  z
    .object({
      type: z.literal('language'),
      ttsLanguage: z.string().optional(),
      transcriptionLanguage: z.string().optional(),
    })
    .refine((frame) => frame.ttsLanguage ?? frame.transcriptionLanguage),
  z.object({ type: z.literal('end'), handoffData: z.string().optional() }),
]);

const InputMode = z.enum(['any', 'none', 'speech', 'dtmf']);
const BooleanAttribute = z.stringbool({ truthy: ['true'], falsy: ['false'] }).default(false);
export const RelaySettings = z.object({
  url: z.url({ protocol: /^wss?$/ }),
  language: z.string().min(1).default('en-US'),
  ttsProvider: z.enum(['ElevenLabs', 'Google', 'Amazon']).optional(),
  voice: z.string().trim().min(1).optional(),
  welcomeGreeting: z.string().optional(),
  welcomeGreetingInterruptible: InputMode.default('any'),
  interruptible: InputMode.default('any'),
  reportInputDuringAgentSpeech: InputMode.default('none'),
  partialPrompts: BooleanAttribute,
  dtmfDetection: BooleanAttribute,
});
export type RelaySettings = z.infer<typeof RelaySettings>;

export type RelaySessionResult =
  | { SessionStatus: 'ended'; HandoffData?: string }
  | { SessionStatus: 'completed' }
  | { SessionStatus: 'failed'; ErrorCode: string; ErrorMessage: string };

export const isSpeechEnabled = (setting: z.infer<typeof InputMode>): boolean =>
  setting === 'any' || setting === 'speech';

/** Returns undefined for a frame that Twilio would reject. */
export function parseAppFrame(data: string): z.infer<typeof AppFrame> | undefined {
  try {
    return AppFrame.safeParse(JSON.parse(data)).data;
  } catch {
    return undefined;
  }
}
