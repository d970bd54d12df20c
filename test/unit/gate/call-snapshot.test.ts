import { describe, expect, it } from 'vitest';
import { parseCallSnapshot } from '../../../domain/common/call-snapshot.js';

const turns = [
  { speaker: 'bot', text: 'Is 7:00 okay?', offset_seconds: 7 },
  { speaker: 'user', text: 'Yes.', offset_seconds: 69 },
];
const created_at = '2027-01-04T15:00:00Z';
const claim = { task_completed: true, completion_confidence: { label: 'high', score: 0.9 } };
const restSnapshot = {
  status: 'completed',
  created_at,
  ...claim,
  recipients: [{ attempts: [{ transcript_turns: turns }] }],
};
const buildLogSnapshot = (separator: string) => ({
  status: 'COMPLETED',
  created_at,
  result: {
    outcome: claim,
    transcript: `[00:00:07] BOT: Is 7:00 okay?${separator}[00:01:09] USER: Yes.`,
  },
});

describe('readCall', () => {
  it.each([
    ['the REST shape', restSnapshot],
    ['a webhook', { type: 'call.completed', data: restSnapshot }],
    [
      "the SDK's spelling",
      {
        status: 'completed',
        createdAt: created_at,
        taskCompleted: true,
        completionConfidence: { score: 0.9 },
        recipients: [{ attempts: [{ transcriptTurns: turns }] }],
      },
    ],
    ['a log in lines', buildLogSnapshot('\n')],
    ['a log on one line', buildLogSnapshot(' ')],
    [
      'the flat shape',
      { status: 'completed', created_at: '2027-01-04 15:00', ...claim, transcript: turns },
    ],
    [
      'a redial',
      {
        ...restSnapshot,
        recipients: [
          {
            attempts: [
              { status: 'failed', transcript_turns: [turns[0]] },
              { transcript_turns: turns },
            ],
          },
        ],
      },
    ],
  ])('reads %s', (_name, raw) => {
    expect(parseCallSnapshot(raw)).toMatchObject({
      status: 'completed',
      task_completed: true,
      confidence: 'high',
      started_at: '2027-01-04T15:00:00.000Z',
      partial: false,
      turns,
    });
  });

  it.each(['callee', 'customer', 'patient', 'caller', 'recipient', 'User'])(
    'takes "%s" for the human',
    (speaker) => {
      expect(parseCallSnapshot({ transcript: [{ speaker, text: 'Hi' }] }).turns).toEqual([
        { speaker: 'user', text: 'Hi' },
      ]);
    },
  );

  it('marks an interrupted attempt as partial', () => {
    expect(
      parseCallSnapshot({
        ...restSnapshot,
        recipients: [{ attempts: [{ status: 'failed', transcript_turns: turns }] }],
      }).partial,
    ).toBe(true);
  });

  it.each([
    [{}, /expected "recipients", "transcript"/],
    [{ transcript: [{ speaker: 'bot' }] }, /^call\.transcript\.0\.text: /],
    [{ transcript: 'hello' }, /expected entries such as/],
    [{ transcript: [], created_at: '1/4/2027' }, /^call\.created_at: /],
  ])('reports the validation error for %j', (raw, cause) => {
    expect(() => parseCallSnapshot(raw)).toThrow(cause);
  });
});
