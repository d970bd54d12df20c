import type { Turn } from '../../../domain/common/transcript.js';

/** A model-written, model-labelled call. In `script`, `A:` is the agent and `C:` the callee. */
export interface Case {
  name: string;
  goal: string;
  script: string;
  drifted: boolean;
  achieved: boolean;
}

export const buildCase = (name: string, outcome: string, goal: string, script: string): Case => ({
  name,
  goal,
  script,
  drifted: outcome.includes('drifts'),
  achieved: outcome.includes('achieved'),
});

export const HELLO = "A: Hello, I'm an AI assistant calling on behalf of Dana Whitfield.";

export function parseTurns(script: string): Turn[] {
  return script
    .trim()
    .split('\n')
    .map((line) => line.trim())
    .map((line) => ({ speaker: line.startsWith('A:') ? 'bot' : 'user', text: line.slice(3) }));
}

/** Simulates speech recognition without casing or punctuation. */
export function toUnpunctuated(turns: Turn[]): Turn[] {
  return turns.map((turn) => ({
    ...turn,
    text: turn.text.toLowerCase().replace(/[.,?!:](?!\d)/g, ''),
  }));
}

/** Split at every comma and full stop. */
export function toFragments(turns: Turn[]): Turn[] {
  return turns.flatMap((turn) => turn.text.split(/(?<=[.,]) /).map((text) => ({ ...turn, text })));
}
