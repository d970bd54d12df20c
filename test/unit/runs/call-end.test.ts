import { expect, it } from 'vitest';
import type { Turn } from '../../../domain/common/transcript.js';
import type { CallNotes } from '../../../domain/runs/call-notes.js';
import { classifyCallEnd, getRunStatus } from '../../../domain/runs/run.js';

const CALLEE_TURNS: Turn[] = [{ speaker: 'user', text: 'Hello?' }];

it.each<[string, string, Turn[], Partial<CallNotes> | null, string, string | null]>([
  ['no answer', 'no-answer', [], null, 'no_answer', 'no_human_answered'],
  ['a busy line', 'busy', [], null, 'no_answer', 'busy'],
  ['a carrier failure', 'failed', [], null, 'call_failed', 'carrier_failed'],
  ['a missing voice session', 'completed', [], null, 'call_failed', 'agent_not_connected'],
  ['silence', 'completed', [], {}, 'no_answer', 'nobody_spoke'],
  ['a silent fax', 'completed', [], { answered_by: 'fax' }, 'no_answer', 'fax'],
  ['a transcribed fax', 'completed', CALLEE_TURNS, { answered_by: 'fax' }, 'no_answer', 'fax'],
  ['voicemail', 'completed', CALLEE_TURNS, { answered_by: 'voicemail' }, 'no_answer', 'voicemail'],
  [
    'a menu that loops',
    'completed',
    CALLEE_TURNS,
    { answered_by: 'menu', ending: 'menu_loop' },
    'no_answer',
    'menu',
  ],
  ['the wrong person', 'completed', CALLEE_TURNS, { ending: 'wrong_person' }, 'wrong_person', null],
])('classifies %s as a failed Run', (_, carrierStatus, turns, notes, outcome, detail) => {
  const callEnd = classifyCallEnd(carrierStatus, turns, notes as CallNotes | null);
  expect(callEnd).toEqual({ outcome, detail });
  expect(getRunStatus({ stage: 'done', outcome: callEnd.outcome })).toBe('failed');
});

it.each([
  ['done', null],
  ['opted_out', 'opted_out'],
])('classifies a conversation that ends with %s as answered', (ending, detail) => {
  const notes = { answered_by: 'person', ending } as CallNotes;
  expect(classifyCallEnd('completed', CALLEE_TURNS, notes)).toEqual({
    outcome: 'answered',
    detail,
  });
});
