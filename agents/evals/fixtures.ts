import type { Turn } from '../../domain/common/transcript.js';
import type { TaskIntent } from '../../domain/goals/intent.js';
import { RunSpec } from '../../domain/run-specs/run-spec.js';
import { toClockInput } from '../roles/inputs.js';

/** A Monday morning, so that "Friday" is March 8. */
export const NOW = toClockInput(new Date('2030-03-04T15:00:00Z'), 'America/New_York');

const FRIDAY_AT_SEVEN = {
  date: '2030-03-08',
  last_date: '2030-03-08',
  earliest: '19:00',
  latest: '19:00',
};

export const TABLE_INTENT: TaskIntent = {
  goal: "Book a table for four at Luigi's",
  deliverables: ['A table for four'],
  constraints: ['Party of four', 'Under the name Dana Reyes'],
  success_criteria: ['The restaurant confirms the date and time'],
  assumptions: [],
  risk_level: 'high',
  approval_boundaries: ['Any call'],
  on_behalf_of: 'Dana Reyes',
  contacts: [{ name: "Luigi's", phone: '+12025550100' }],
  may_book: true,
  times: [FRIDAY_AT_SEVEN],
  redial: null,
  may_text: true,
  owner_language: 'en',
};

export const TABLE_SCENARIO = {
  name: 'The time is free',
  persona: 'You are the host of a restaurant. Every time is free, and you take the booking.',
  expectation: 'The agent books Friday at 7 pm, reading the date and time back.',
};

export const TABLE_SPEC = RunSpec.parse({
  title: "A table at Luigi's",
  purpose: 'to book a table for four',
  on_behalf_of: 'Dana Reyes',
  ask_for_person: null,
  language: 'en-US',
  talking_points: ['Ask for a table for four.', 'Give the name if asked.'],
  facts: [
    { name: 'name', value: 'Dana Reyes' },
    { name: 'party size', value: 'four' },
  ],
  agreement: { what: 'a table for four', acceptable: [FRIDAY_AT_SEVEN] },
  result_fields: [],
  voicemail: null,
  scenarios: [TABLE_SCENARIO],
  timezone: NOW.timezone,
});

/** Builds a transcript with alternating speakers, starting with the remote party. */
export const buildDialogue = (...utterances: string[]): Turn[] =>
  utterances.map((text, index) => ({ speaker: index % 2 === 0 ? 'user' : 'bot', text }));

export const OPENING = "Hello, I'm an AI assistant calling on behalf of Dana Reyes.";
export const TABLE_REQUEST = `${OPENING} I'd like to book a table for four on Friday, March 8 at 7:00 PM. Is that possible?`;
