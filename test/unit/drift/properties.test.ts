import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyzeDrift, DriftCard } from '../../../domain/drift/index.js';
import { DRIFTING_CALLS } from './drifting-calls.js';
import { FOCUSED_CALLS } from './focused-calls.js';
import { parseTurns, toFragments } from './script.js';

const RUNS = { seed: 20270102, numRuns: 300 };
const CASES = [...FOCUSED_CALLS, ...DRIFTING_CALLS];

const goal = fc.constantFrom(...CASES.map((known) => known.goal));
const knownTurn = fc.constantFrom(...CASES.flatMap(({ script }) => parseTurns(script)));
const shuffledCall = fc.array(knownTurn, { maxLength: 30, size: 'max' });
const noise = fc.string({ unit: 'binary' });

it('returns a valid card for arbitrary input', () => {
  const noisyTurn = fc.record({ speaker: fc.constantFrom('bot', 'user', 'other'), text: noise });
  const call = fc.oneof(
    fc.anything(),
    fc.record({ transcript: fc.array(fc.oneof(noisyTurn, knownTurn)) }),
  );
  fc.assert(
    fc.property(call, fc.oneof(goal, noise), (anyCall, anyGoal) => {
      expect(DriftCard.safeParse(analyzeDrift(anyCall, anyGoal)).error).toBeUndefined();
    }),
    RUNS,
  );
});

it('shows no phone number, wherever it was said and however the quote is cut', () => {
  const number = fc.stringMatching(/^(\+1 ?)?[2-9]\d\d[-. ]?555[-. ]?\d{4}$/);
  const padding = fc.nat(40).map((count) => 'and '.repeat(count));
  fc.assert(
    fc.property(fc.constantFrom(...CASES), number, padding, (known, phone, pad) => {
      const transcript = parseTurns(known.script).map((turn) => ({
        ...turn,
        text: `${turn.text} ${pad}${phone}.`,
      }));
      const card = analyzeDrift({ transcript }, `${known.goal} Ring ${phone}.`);
      expect(JSON.stringify(card)).not.toMatch(/\d(?:[-. ]?\d){4}/);
    }),
    RUNS,
  );
});

it('gives spans of two agent turns or more, and ON_TRACK only to an achieved goal', () => {
  fc.assert(
    fc.property(shuffledCall, goal, (transcript, anyGoal) => {
      const card = analyzeDrift({ transcript }, anyGoal);
      for (const span of card.off_topic_spans) {
        expect(transcript[span.start_turn_index]?.speaker).toBe('bot');
        expect(span.length_in_agent_turns).toBeGreaterThanOrEqual(2);
      }
      const isClean = card.goal_achieved && card.off_topic_spans.length === 0;
      expect(card.verdict === 'ON_TRACK').toBe(isClean);
    }),
    RUNS,
  );
});

it('gives the same verdict when turns are split into fragments', () => {
  fc.assert(
    fc.property(shuffledCall, goal, (transcript, anyGoal) => {
      const { verdict, on_topic_ratio, goal_achieved } = analyzeDrift({ transcript }, anyGoal);
      const split = analyzeDrift({ transcript: toFragments(transcript) }, anyGoal);
      expect(split).toMatchObject({ verdict, on_topic_ratio, goal_achieved });
    }),
    RUNS,
  );
});
