import * as z from 'zod';
import { ClockInput, NumberedTurns } from './inputs.js';
import { defineRole } from './role.js';

export const PersonaInput = z.object({
  now: ClockInput,
  you: z.enum(['answered the phone', 'made the call']),
  persona: z.string(),
  transcript: NumberedTurns,
});
export type PersonaInput = z.infer<typeof PersonaInput>;

export const PersonaTurn = z
  .object({ say: z.string().max(1000), hang_up: z.boolean() })
  .meta({ title: 'PersonaLine' });
export type PersonaTurn = z.infer<typeof PersonaTurn>;

export const persona = defineRole({
  name: 'persona',
  lowLatency: true,
  input: PersonaInput,
  output: PersonaTurn,
  prompt: `You play the other party in a rehearsal of a phone call with an AI agent. The JSON input gives your persona and the transcript so far, where you are "other_party". If it is empty, answer the phone as your persona would. If you made the call, say why once the agent has greeted you, and say goodbye once you have your answer or have left a message.

Say your next line only: one or two short spoken sentences in the persona's language, with no stage directions. Play what makes your persona difficult early and plainly, since that is what is being tested, but do not invent further obstacles or help the agent along. Make up ordinary details where the persona gives none. Set hang_up once goodbyes are said, or when your persona would put the phone down.`,
});
