import { describe, expect, it } from 'vitest';
import { analyzeDrift } from '../../../domain/drift/index.js';
import { parseTurns, toUnpunctuated } from './script.js';

const NON_ANSWERS = [
  'Not sure yet.',
  "I'm not sure yet, sorry.",
  "I can't confirm that.",
  "Yeah, I can't really confirm that right now.",
  'I am unable to confirm that.',
  "Okay, well, I don't know yet.",
  "Hmm, I couldn't say.",
  "Right, I haven't decided.",
  'Too early to tell.',
];

/** Returns `goal_achieved` for the call as typed, and for the call without punctuation. */
function evaluateBothForms(goal: string, question: string, reply: string): boolean[] {
  const turns = parseTurns(`C: Hello?\nA: ${question}\nC: ${reply}\nA: Thank you. Goodbye.`);
  return [turns, toUnpunctuated(turns)].map(
    (transcript) => analyzeDrift({ transcript }, goal).goal_achieved,
  );
}

describe.each([
  ['Confirm the appointment on Friday.', 'Can you confirm your appointment on Friday at 3 PM?'],
  [
    'Confirm attendance at the workshop.',
    'Hi, this is an AI assistant. Will you be there on Friday?',
  ],
  ['Ask whether the patient is coming on Friday.', 'Are you still coming on Friday?'],
])('the goal "%s"', (goal, question) => {
  it.each([
    'Yes. Do I need to bring anything?',
    'Yes, is there parking?',
    "Yeah, I'll be there. What time was it again?",
    'Yes, what is the address?',
    'I will. Can I bring my son?',
    'Yep, how long does it take?',
    'Yes can I come a little early?',
  ])('is achieved by a yes that a question follows: %s', (reply) => {
    expect(evaluateBothForms(goal, question, reply)).toEqual([true, true]);
  });

  it.each(NON_ANSWERS)('is not achieved by: %s', (reply) => {
    expect(evaluateBothForms(goal, question, reply)).toEqual([false, false]);
  });
});

describe.each([
  ['Confirm that the recipient can hear the call.', 'This is a test call. Can you hear me?'],
  ['Check whether the audio is clear.', 'Hi, can you hear me clearly?'],
  ['Do a quick sound check, then hang up.', 'Hello, am I coming through okay?'],
  ['Say hello and ask if they can hear you.', 'Hello! Can you hear me all right?'],
  ['Make a short test call to verify the connection.', 'Hi, can you hear me?'],
])('the sound check "%s"', (goal, question) => {
  it.each([
    'Yes, I can hear you.',
    'Loud and clear.',
    'I hear you fine, who is this?',
    'Yep, go ahead.',
    'I can.',
  ])('is achieved by: %s', (reply) => {
    expect(evaluateBothForms(goal, question, reply)).toEqual([true, true]);
  });

  it.each(NON_ANSWERS)('is not achieved by: %s', (reply) => {
    expect(evaluateBothForms(goal, question, reply)).toEqual([false, false]);
  });
});

it('does not count an answered sound check towards another goal', () => {
  const question = "I'm calling about your appointment. Can you hear me?";
  expect(evaluateBothForms('Confirm the appointment.', question, 'Yes, I can hear you.')).toEqual([
    false,
    false,
  ]);
});

const DIGRESSION = `What music do you like? | Jazz, mostly. | Do you play an instrument yourself? | Some piano. | Who is your favorite pianist?`;

it.each([
  [
    'a termination report after a retention offer',
    'Cancel the gym membership.',
    "I'm calling to cancel the gym membership. | Oh, no! How about a free month? | Just the cancellation, please. | It's terminated from Friday.",
    true,
  ],
  [
    'a result report with an unlisted verb',
    'Move the lesson to Friday.',
    "Could you move the lesson to Friday? | I've swapped it.",
    true,
  ],
  [
    'a reply that the agent acknowledges before a span',
    'Confirm that the parcel was collected.',
    `Was the parcel collected? | Courier took it this morning. | Great. ${DIGRESSION} | Monk.`,
    true,
  ],
  [
    'an imperative with the verb of the goal',
    'Get permission to leave the crate outside.',
    'May we leave the crate outside? | Leave it by the gate.',
    true,
  ],
  [
    'an interjection within a span',
    'Find out whether the hall is free on Friday.',
    `Is the hall free on Friday? | The diary is with Pam. I am just listening to records. | ${DIGRESSION} | Monk. Oh, my kettle is whistling.`,
    false,
  ],
  [
    'a no to a question about the procedure',
    'Verify that Ann Roe rented the flat.',
    'I am verifying that Ann Roe rented the flat. | Is there a signed release? | Yes. May I read it to you? | No, post it.',
    false,
  ],
  [
    'an estimate with no value',
    'Find out when the boiler will arrive.',
    'When will the boiler arrive? | Which order? | The Roe order. Even a rough idea? | Your guess is as good as mine. | Thank you.',
    false,
  ],
])('evaluates %s', (_, goal, script, expected) => {
  const lines = script.split(' | ').map((text, index) => `${index % 2 ? 'C' : 'A'}: ${text}`);
  const transcript = parseTurns(['C: Hello?', ...lines].join('\n'));
  expect(analyzeDrift({ transcript }, goal).goal_achieved).toBe(expected);
});
