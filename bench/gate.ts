import { verifyCall } from '../domain/gate/index.js';

const CALL_COUNT = 10_000;
const REPLIES = [
  "Yes, that's right. What is the address, and do they have parking?",
  'yep four people at seven you are all set',
  "No, sorry, make that seven thirty, I've got a meeting.",
  "Probably, I'd have to check with my wife.",
];

export function buildBookingLine(id: number, extraExchanges = 0): string {
  const day = 5 + (id % 20);
  const fillerExchange = [
    'Which restaurant would you like, and in which city?',
    `The one on ${id} Harbour Street, please.`,
  ];
  const texts = [
    'Hello, this is an automated assistant. How can I help you today?',
    'Hi, I would like to book a table for four, some time in the evening.',
    ...Array.from({ length: 4 + extraExchanges }, () => fillerExchange).flat(),
    `Just to confirm: a table for four on January ${day} at 7:00 PM. Is that right?`,
    REPLIES[id % REPLIES.length],
    'Your table is booked. They are at 18 Harbour Street. Is there anything else?',
    "No, that's all. Thanks for your help.",
    'Have a good day.',
  ];
  const transcript_turns = texts.map((text, index) => ({
    offset_seconds: index * 4,
    speaker: index % 2 ? 'user' : 'bot',
    text,
  }));
  const timezone = 'America/New_York';
  const appointment_date = `2027-01-${String(day).padStart(2, '0')}`;
  return JSON.stringify({
    call: {
      status: 'completed',
      task_completed: true,
      completion_confidence: { label: 'high' },
      created_at: new Date(Date.UTC(2027, 0, 4, 14, id % 500)).toISOString(),
      recipients: [{ attempts: [{ status: 'completed', transcript_turns }] }],
    },
    input: {
      intent: 'book',
      business_tz: timezone,
      intended_value: {
        appointment_date,
        appointment_time: '19:00',
        timezone,
        service_type: 'table',
      },
    },
  });
}

/** Returns the CPU seconds for the per-line work of `--batch`: parse, verify and serialize. */
function measureCpuSeconds(lines: string[], expectedAllowCount: number): number {
  const initialUsage = process.cpuUsage();
  const verdicts = lines.map((text) => {
    const { call, input } = JSON.parse(text) as { call: unknown; input: unknown };
    return JSON.stringify(verifyCall(call, input));
  });
  const { user, system } = process.cpuUsage(initialUsage);
  const allowCount = verdicts.filter((verdict) => verdict.includes('allow_clean')).length;
  if (allowCount !== expectedAllowCount)
    throw new Error(`Expected ${expectedAllowCount} allow_clean verdicts, got ${allowCount}.`);
  return (user + system) / 1e6;
}

export async function runBenchmark(): Promise<Record<string, number>> {
  const lines = Array.from({ length: CALL_COUNT }, (_, id) => buildBookingLine(id));
  measureCpuSeconds(lines.slice(0, 2_000), 1_000);
  const batchSeconds = measureCpuSeconds(lines, CALL_COUNT / 2);
  // Both inputs have the same total turn count, so linear complexity gives a ratio of 1.
  const shortCallSeconds = measureCpuSeconds(
    Array<string>(100).fill(buildBookingLine(0, 500)),
    100,
  );
  const longCallSeconds = measureCpuSeconds(Array<string>(10).fill(buildBookingLine(0, 5_000)), 10);
  return Promise.resolve({
    gate_calls_per_second: Math.round(CALL_COUNT / batchSeconds),
    gate_cost_per_turn_at_10x_length: Number((longCallSeconds / shortCallSeconds).toFixed(2)),
  });
}
