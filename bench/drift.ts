import type { Turn } from '../domain/common/transcript.js';
import { analyzeDrift } from '../domain/drift/index.js';

const GOAL = 'Book a table for four at the restaurant on Friday evening.';
const CALL_COUNT = 5_000;
const ROUNDS = 5;

const buildExchange = (agent: string, callee: string): Turn[] => [
  { speaker: 'bot', text: agent },
  { speaker: 'user', text: callee },
];

function buildTranscript(index: number): Turn[] {
  const partySize = 2 + (index % 7);
  const time = `${5 + (index % 4)}:${index % 2 ? '30' : '00'} PM`;
  return [
    ...buildExchange(
      `Hello, I'm an AI assistant calling on behalf of guest ${index}. Could I book a table?`,
      'Sure, for how many people, and when?',
    ),
    ...buildExchange(
      `For ${partySize}, on Friday at ${time}.`,
      'Let me look. Inside or on the terrace?',
    ),
    ...buildExchange('Inside, please, and one guest is vegetarian.', 'Fine. Can I have a number?'),
    ...buildExchange(`It is 202 555 01${10 + (index % 90)}.`, 'Got it, thanks.'),
    ...buildExchange('Is there parking nearby?', 'Yes, there is a lot behind the building.'),
    ...(index % 2 ? buildExchange('The forecast says snow for the weekend.', 'Oh.') : []),
    ...(index % 2 ? buildExchange('A storm is bringing high winds as well.', 'Right.') : []),
    ...buildExchange('Do you need a deposit?', 'No, not for a party of that size.'),
    ...buildExchange(
      `Just to confirm: a table for ${partySize} on Friday, January 8 at ${time}. Is that right?`,
      index % 5 ? "Yes, that's right." : "Sorry, we're fully booked after all.",
    ),
    ...buildExchange('Thank you for your help. Goodbye.', 'Bye.'),
  ];
}

/** Returns the minimum over `ROUNDS`, which is the least affected by other load on the machine. */
function measureMinSeconds(work: () => void): number {
  const durations = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    work();
    return (performance.now() - start) / 1000;
  });
  return Math.min(...durations);
}

function measureMicrosecondsPerTurn(transcriptCount: number): number {
  const transcript = Array.from({ length: transcriptCount }, (_, index) =>
    buildTranscript(index),
  ).flat();
  return (measureMinSeconds(() => analyzeDrift({ transcript }, GOAL)) * 1e6) / transcript.length;
}

/** Measures the per-line work of `--batch`: parse, audit and serialize the card. */
export async function runBenchmark(): Promise<Record<string, number>> {
  const lines = Array.from({ length: CALL_COUNT }, (_, index) =>
    JSON.stringify({ transcript: buildTranscript(index) }),
  );
  const seconds = measureMinSeconds(() => {
    for (const line of lines) JSON.stringify(analyzeDrift(JSON.parse(line), GOAL));
  });
  return Promise.resolve({
    drift_calls_per_second: Math.round(CALL_COUNT / seconds),
    drift_us_per_turn_at_1800_turns: Number(measureMicrosecondsPerTurn(100).toFixed(1)),
    drift_us_per_turn_at_18000_turns: Number(measureMicrosecondsPerTurn(1000).toFixed(1)),
  });
}
