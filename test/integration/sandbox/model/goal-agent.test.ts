import { expect, it } from 'vitest';
import { scriptRepairer, suggester, type PastCall } from '../../../../agents/roles/goal-agent.js';
import { mainAgent } from '../../../../agents/roles/main-agent.js';
import {
  generateIntent,
  generatePlan,
  invokeRole,
  MONDAY,
  PLUMBER_REQUEST,
  TABLE_REQUEST,
} from './harness.js';

const COMPLETE_TABLE_REQUEST = `${TABLE_REQUEST}, 202-555-0101`;
const buildPastCall = (overrides: Partial<PastCall>): PastCall => ({
  run_id: 'run_1',
  callee: "Luigi's",
  phone: '+12025550101',
  outcome: 'declined',
  summary: null,
  results: {},
  offered_time: null,
  booked: null,
  ...overrides,
});

it.each([
  [COMPLETE_TABLE_REQUEST, 'book', 'to book a table for four'],
  [
    'I need an oil change at Jiffy on Wed at 9am. 202-555-0100. This is Tom.',
    'book',
    'to book an oil change',
  ],
  [
    'Book a tennis court at Price Club on Sunday at 10 am, 202-555-0100, under Raj',
    'book',
    'to book a tennis court',
  ],
  [
    "How much is a haircut at Snips? 202-555-0100, I'm Bo",
    'inquire',
    'to ask about the price of a haircut',
  ],
  [
    "Check whether Best Buy has the PS5 in stock, 202-555-0100, I'm Bo",
    'inquire',
    'to ask whether they have the PS5 in stock',
  ],
  [
    PLUMBER_REQUEST,
    'inquire inquire inquire compare book',
    'to ask about the price and the earliest visit',
  ],
  [
    PLUMBER_REQUEST.replace('book the', 'find the'),
    'inquire inquire inquire compare',
    'to ask about the price and the earliest visit',
  ],
])('plans "%s"', async (request, tools, purpose) => {
  const { steps, scripts } = await generatePlan(request);
  expect(steps.map(({ tool }) => tool).join(' ')).toBe(tools);
  expect(scripts[0]?.script.purpose).toBe(purpose);
});

it('ranks quotes that meet the deadline by price, and reuses earlier quotes', async () => {
  const quotedCall = buildPastCall({
    phone: '+12025550120',
    results: { price: 180, earliest_visit: '2027-01-05T10:00' },
  });
  expect((await generatePlan(PLUMBER_REQUEST, [quotedCall])).steps).toMatchObject([
    { done_by_run: 'run_1' },
    { done_by_run: null },
    { done_by_run: null },
    {
      field: 'price',
      prefer: 'lowest',
      only_if: [{ field: 'earliest_visit', is: 'at_most', value: '2027-01-08' }],
    },
    { callee: null, winner: { of: 'compare', time_field: 'earliest_visit' } },
  ]);
});

it('makes a second restaurant the fallback of the first', async () => {
  const { steps } = await generatePlan(
    "Book a table for two on Friday at 7 at Luigi's (202-555-0100), else at Mario's (202-555-0101), under Bo",
  );
  expect(steps).toMatchObject([
    { id: 'book', fallback_for: null },
    { callee: { name: "Mario's" }, fallback_for: 'book' },
  ]);
});

it('asks for a named person, and leaves a message only when told to', async () => {
  const request =
    "Confirm Maria Lopez's cleaning on Tuesday at 3 pm, 202-555-0105, on behalf of Larkmoor Dental";
  expect((await generatePlan(request)).scripts[0]?.script).toMatchObject({
    ask_for_person: 'Maria Lopez',
    voicemail: null,
  });
  expect(
    (await generatePlan(`${COMPLETE_TABLE_REQUEST}, or leave a message`)).scripts[0]?.script,
  ).toMatchObject({
    ask_for_person: null,
    voicemail: expect.stringContaining('a table for four'),
  });
});

it('moves a booking that an earlier call made', async () => {
  const { scripts } = await generatePlan(COMPLETE_TABLE_REQUEST, [
    buildPastCall({ booked: 'Friday, January 8 at 8:00 PM' }),
  ]);
  expect(scripts[0]?.script.purpose).toMatch(/^to move/);
});

it('repairs with a new hypothesis each time', async () => {
  const { script } = (await generatePlan(COMPLETE_TABLE_REQUEST)).scripts[0]!;
  const failures = [{ scenario: 'Card', reason: 'The agent gave a card number.', quotes: [] }];
  const earlierHypotheses: string[] = [];
  while (earlierHypotheses.length < 3) {
    const repair = await invokeRole(scriptRepairer, {
      owner_messages: [],
      script,
      failures,
      earlier_hypotheses: earlierHypotheses,
    });
    expect(earlierHypotheses).not.toContain(repair.hypothesis);
    expect(repair.talking_points).not.toEqual(script.talking_points);
    earlierHypotheses.push(repair.hypothesis);
  }
});

it.each([
  [
    COMPLETE_TABLE_REQUEST,
    buildPastCall({ offered_time: '2027-01-08T20:00' }),
    '7:00 PM is full, but 8:00 PM is free. Shall I try 8:00 PM?',
    { earliest: '20:00' },
  ],
  [
    COMPLETE_TABLE_REQUEST,
    buildPastCall({ outcome: 'no_answer' }),
    "I could not reach Luigi's. Shall I try again?",
    { earliest: '19:00' },
  ],
  [
    PLUMBER_REQUEST,
    buildPastCall({ results: { earliest_visit: '2027-01-24T09:00' } }),
    expect.stringMatching(/earliest is Sunday, January 24/),
    { last_date: '2027-01-24' },
  ],
])(
  'suggests a next step that the planner can follow (%#)',
  async (request, pastCall, question, range) => {
    const suggestion = await invokeRole(suggester, {
      now: MONDAY,
      intent: await generateIntent([request]),
      unfinished_steps: [],
      calls: [pastCall],
    });
    expect(suggestion.question).toEqual(question);
    expect((await generateIntent([request, suggestion.instruction])).times).toMatchObject([range]);
  },
);

it.each([
  ['202-555-0100', 'pass_on', 'table'],
  ['yes', 'pass_on', 'table'],
  ['a table for six, please', 'pass_on', 'table'],
  ['Book for Friday, January 8 at 8:00 PM instead.', 'pass_on', 'table'],
  ['try Snips again', 'pass_on', 'haircut'],
  ['What happened at Snips?', 'show_report', 'haircut'],
  ['Book a massage at Zen Spa tomorrow at 2', 'new_goal', null],
  [PLUMBER_REQUEST, 'new_goal', null],
  ['hello', 'reply', null],
  ['any news?', 'reply', null],
])('routes "%s" in the chat', async (message, action, goal_id) => {
  const goals = [
    {
      id: 'table',
      objective: TABLE_REQUEST,
      phase: 'normalize',
      waiting_for: 'answer',
      latest_report: null,
    },
    {
      id: 'haircut',
      objective: 'Book a haircut at Snips',
      phase: 'report',
      waiting_for: null,
      latest_report: 'Busy.',
    },
  ];
  expect(await invokeRole(mainAgent, { goals, earlier: [], message })).toMatchObject({
    action,
    goal_id,
  });
});
