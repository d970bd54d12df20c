import { expect, it } from 'vitest';
import type { Turn } from '../../../domain/common/transcript.js';
import { mayHaveActed, verifyAction } from '../../../domain/gate/index.js';

const ACTION = 'the cancellation of the membership, with no fee';
const NUMBER_QUESTION = 'Could I have a confirmation number?';

/** The bot and the callee alternate, starting with the bot. */
const toTurns = (texts: string[]): Turn[] =>
  texts.map((text, index) => ({ speaker: index % 2 ? 'user' : 'bot', text }));

function getDecision(texts: string[], asides: { turn: number; quote: string }[] = []) {
  const call = {
    status: 'completed',
    task_completed: true,
    completion_confidence: { label: 'high' },
    created_at: '2027-01-04T17:00:00Z',
    transcript: toTurns([`Just to confirm: ${ACTION}. Is that right?`, ...texts]),
  };
  return verifyAction(call, {
    business_tz: 'America/New_York',
    action: ACTION,
    terms: [{ name: 'fee', type: 'amount', value: 0 }],
    annotations: { objections: [], asides },
  }).decision;
}

it.each([
  [["That's right, it's cancelled."]],
  [['Yes.', NUMBER_QUESTION, "It's 73015."]],
  [
    [
      'Yes.',
      NUMBER_QUESTION,
      'CX48.',
      'Let me read that back: is the confirmation number C, X, 4, 8?',
      'Correct.',
    ],
  ],
])('allows an action after %j', (texts) => expect(getDecision(texts)).toBe('ALLOW'));

it.each([
  "It won't let me cancel it.",
  "Hmm, it didn't go through.",
  "It's still active.",
  'Not until she signs the form.',
])('blocks an action if the request for its number gets "%s"', (reply) =>
  expect(getDecision(['Yes.', NUMBER_QUESTION, reply])).toBe('BLOCK'),
);

it('skips a date after an undated action only if it is an annotated aside', () => {
  const quote = 'She has access through January 31st';
  expect(getDecision([`Yes. ${quote}.`])).toBe('BLOCK');
  expect(getDecision([`Yes. ${quote}.`], [{ turn: 1, quote }])).toBe('ALLOW');
});

it.each([
  ["There's a $75 cancellation fee.", false],
  ["Okay, I've cancelled it, that's $75.", true],
  ["That's done.", true],
])('mayHaveActed after "%s" is %s', (reply, expected) => {
  expect(mayHaveActed(toTurns(['Is there a fee?', reply]), ACTION, 'en-US')).toBe(expected);
});
