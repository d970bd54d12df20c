import { verifyCall, type Slot, type Turn, type Verdict } from '../../../domain/gate/index.js';

/** The call that a case belongs to: where and when it starts, and the value to be written. */
export interface CallSetup {
  zone: string;
  started: string;
  /** "2027-01-08 19:00", or "2027-01-08 14:00-16:00" for a window. */
  writes: string;
}

/** A Monday morning in New York, about a table on the Friday. */
export const DINNER: CallSetup = {
  zone: 'America/New_York',
  started: '2027-01-04T15:00:00Z',
  writes: '2027-01-08 19:00',
};
export const READ_BACK =
  'B: Just to confirm: a table for four on Friday, January 8 at 7:00 PM. Is that right?';

const SPEAKERS = { B: 'bot', U: 'user', '?': 'unknown' } as const;

/** Turns are separated by " / " or a new line. "B!:" is a bot that was interrupted. */
export function parseTurns(script: string): Turn[] {
  return script.split(/\n| \/ /).map((line) => {
    const [, label, interruptionMark, text] = /^\s*([BU?])(!?): ?(.*)$/.exec(line) ?? [];
    if (text === undefined) throw new Error(`No speaker in "${line}"`);
    const speaker = SPEAKERS[label as keyof typeof SPEAKERS];
    return interruptionMark ? { speaker, text, interrupted: true } : { speaker, text };
  });
}

export function buildSlot({ zone, writes }: CallSetup): Slot {
  const [appointment_date = '', times = ''] = writes.split(' ');
  const [appointment_time = '', end] = times.split('-');
  const window = end ? { appointment_end_time: end } : {};
  return { appointment_date, appointment_time, ...window, timezone: zone, service_type: 'booking' };
}

export const buildCall = (transcript: Turn[], setup = DINNER): Record<string, unknown> => ({
  status: 'completed',
  task_completed: true,
  completion_confidence: { label: 'high' },
  created_at: setup.started,
  transcript,
});

export const buildInput = (setup = DINNER): Record<string, unknown> => ({
  intent: 'book',
  business_tz: setup.zone,
  intended_value: buildSlot(setup),
});

export const verifyScript = (script: string, setup = DINNER, overrides: object = {}): Verdict =>
  verifyCall(buildCall(parseTurns(script), setup), { ...buildInput(setup), ...overrides });
