import { describe, expect, it } from 'vitest';
import type { Turn } from '../../../domain/common/transcript.js';
import { analyzeDrift, hasDrifted } from '../../../domain/drift/index.js';
import { CASUAL_CALLS } from './casual-calls.js';
import { DRIFTING_CALLS } from './drifting-calls.js';
import { FOCUSED_CALLS } from './focused-calls.js';
import { OTHER_TRADES } from './other-trades.js';
import { parseTurns, toFragments, toUnpunctuated } from './script.js';

const FORMS: [string, (turns: Turn[]) => Turn[]][] = [
  ['as typed', (turns) => turns],
  ['as speech without punctuation', toUnpunctuated],
  ['in fragments', toFragments],
];

describe.each(FORMS)('calls %s', (_form, transform) => {
  it.each([...FOCUSED_CALLS, ...DRIFTING_CALLS, ...OTHER_TRADES])(
    '$name',
    ({ goal, script, drifted, achieved }) => {
      const card = analyzeDrift({ transcript: transform(parseTurns(script)) }, goal);
      expect({ drifted: hasDrifted(card), achieved: card.goal_achieved }).toEqual({
        drifted,
        achieved,
      });
      expect(card.verdict).not.toBe('unclear');
      expect(card.verdict === 'ON_TRACK').toBe(achieved && !drifted);
    },
  );
});

describe.each(FORMS.filter(([, transform]) => transform !== toUnpunctuated))(
  'casual calls %s',
  (_form, transform) => {
    it.each(CASUAL_CALLS)('$name', ({ goal, script, drifted, achieved }) => {
      const card = analyzeDrift({ transcript: transform(parseTurns(script)) }, goal);
      expect({ drifted: hasDrifted(card), achieved: card.goal_achieved }).toEqual({
        drifted,
        achieved,
      });
    });
  },
);
