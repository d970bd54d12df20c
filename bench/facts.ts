import { verifyFacts } from '../domain/facts/index.js';

const CALL_COUNT = 12_000;
const ANSWERS = [
  ['amount', 15.5, "Copay shows $45. Sorry, I misread, it's fifteen dollars and fifty cents."],
  ['count', 3, "Looks like he's got three left on the ninety day."],
  ['code', 'QX7705', 'Quebec, X-ray, double seven, oh, five.'],
  ['phone', '4155550100', "That's four one five, triple five, oh one hundred."],
  ['email', 'p.nair@example.com', 'Send it to p dot nair at example dot com, please.'],
  ['date', '2027-03-11', "We had to order it, so it'll be Thursday, March eleventh."],
] as const;

function buildClaimLine(id: number, extraExchangeCount = 0): string {
  const [type, value, answer] = ANSWERS[id % ANSWERS.length] ?? ANSWERS[0];
  const fillerExchange = [
    'Which counter handles pickups?',
    `Counter ${id % 90}, by the pharmacy window.`,
  ];
  const texts = [
    'Hello, this is an AI assistant calling on behalf of Dana Reyes. Is this the pharmacy?',
    'It is, go ahead.',
    'Could you give me the detail on her order?',
    answer,
    ...Array.from({ length: 1 + extraExchangeCount }, () => fillerExchange).flat(),
    'Thank you. Goodbye.',
  ];
  return JSON.stringify({
    call: {
      created_at: new Date(Date.UTC(2027, 2, 1, 14, id % 500)).toISOString(),
      transcript: texts.map((text, index) => ({ speaker: index % 2 ? 'user' : 'bot', text })),
    },
    input: {
      business_tz: 'America/Chicago',
      claims: [
        {
          name: 'detail',
          description: 'The detail on the order',
          type,
          value,
          turn: 3,
          quote: answer,
        },
      ],
    },
  });
}

/** Returns the CPU seconds for the per-line work of `--batch`: parse, verify and serialize. */
function measureCpuSeconds(lines: string[]): number {
  const initialUsage = process.cpuUsage();
  const results = lines.map((line) => {
    const { call, input } = JSON.parse(line) as { call: unknown; input: unknown };
    return JSON.stringify(verifyFacts(call, input));
  });
  const { user, system } = process.cpuUsage(initialUsage);
  const failedResult = results.find((result) => !result.includes('"stated"'));
  if (failedResult) throw new Error(`Expected status "stated", got ${failedResult}.`);
  return (user + system) / 1e6;
}

const buildLines = (lineCount: number, extraExchangeCount?: number): string[] =>
  Array.from({ length: lineCount }, (_, id) => buildClaimLine(id, extraExchangeCount));

export async function runBenchmark(): Promise<Record<string, number>> {
  const lines = buildLines(CALL_COUNT);
  measureCpuSeconds(lines.slice(0, 3_000));
  const batchSeconds = measureCpuSeconds(lines);
  // Both inputs have the same total turn count, so linear complexity gives a ratio of 1.
  const shortCallSeconds = measureCpuSeconds(buildLines(60, 500));
  const longCallSeconds = measureCpuSeconds(buildLines(6, 5_000));
  return Promise.resolve({
    facts_calls_per_second: Math.round(CALL_COUNT / batchSeconds),
    facts_cost_per_turn_at_10x_length: Number((longCallSeconds / shortCallSeconds).toFixed(2)),
  });
}
