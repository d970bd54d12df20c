import * as z from 'zod';
import type { Turn } from './transcript.js';

/** A finished call, normalised from any supported provider format. */
export interface CallSnapshot {
  id: string | null;
  /** Lower case, such as `completed` or `failed`. */
  status: string | null;
  task_completed: boolean | null;
  /** The provider's label in lower case, or one derived from its score. */
  confidence: string | null;
  /** An ISO 8601 timestamp in UTC. */
  started_at: string | null;
  partial: boolean;
  turns: Turn[];
  /** The number of recipients with a transcript. `turns` is the last recipient's transcript. */
  conversationCount: number;
}

const SPEAKERS = new Map<string, Turn['speaker']>([
  ...['bot', 'agent', 'assistant', 'ai'].map((name) => [name, 'bot'] as const),
  ...['user', 'callee', 'customer', 'patient', 'caller', 'recipient', 'human'].map(
    (name) => [name, 'user'] as const,
  ),
]);
const normalizeSpeaker = (label: string): Turn['speaker'] =>
  SPEAKERS.get(label.normalize('NFKC').trim().toLowerCase().replace(/[.:]$/, '')) ?? 'unknown';

const RawTurn = z.object({
  speaker: z.string(),
  text: z.string(),
  offset_seconds: z.number().nonnegative().nullish(),
  offsetSeconds: z.number().nonnegative().nullish(),
  interrupted: z.boolean().nullish(),
});
type RawTurn = z.infer<typeof RawTurn>;
const RawTurns = z.array(RawTurn).nullish();
const Timestamp = z.string().nullish();
const Confidence = z
  .union([
    z.string(),
    z.number(),
    z.object({ label: z.string().nullish(), score: z.number().nullish() }),
  ])
  .nullish();

const claimFields = {
  task_completed: z.boolean().nullish(),
  taskCompleted: z.boolean().nullish(),
  completion_confidence: Confidence,
  completionConfidence: Confidence,
};
const conversationFields = {
  status: z.string().nullish(),
  started_at: Timestamp,
  startedAt: Timestamp,
  transcript: z.union([z.string(), z.array(z.unknown())]).nullish(),
  transcript_turns: RawTurns,
  transcriptTurns: RawTurns,
};
const Attempt = z.object(conversationFields);
type Attempt = z.infer<typeof Attempt>;

/** `extracted` also holds the task's own fields, so another shape is ignored and not rejected. */
const Extracted = z
  .object({ calling: z.object({ started_at: Timestamp }).nullish() })
  .nullish()
  .catch(null);

const RawCall = z.object({
  ...claimFields,
  ...conversationFields,
  id: z.union([z.string(), z.number()]).nullish(),
  created_at: Timestamp,
  createdAt: Timestamp,
  transcript_partial: z.boolean().nullish(),
  transcriptPartial: z.boolean().nullish(),
  recipients: z.array(z.object({ attempts: z.array(Attempt).nullish() })).nullish(),
  result: z
    .object({
      ...conversationFields,
      outcome: z.object(claimFields).nullish(),
      extracted: Extracted,
    })
    .nullish(),
});

/** Parses `value`, or throws the first Zod issue as one line, with its path prefixed by `name`. */
export function parseWithSchema<T>(schema: z.ZodType<T>, value: unknown, name: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error(`${[name, ...(issue?.path ?? []).map(String)].join('.')}: ${issue?.message}`);
}

const LOG_ENTRY_PREFIX = /\[(?:(\d{1,2}):)?(\d{1,2}):(\d{2})\] {0,3}([A-Za-z_]{1,20}):/g;

/** Parses a log such as "[00:00:07] USER: … [00:00:09] BOT: …". */
function parseTranscriptLog(log: string): Turn[] {
  const prefixes = [...log.matchAll(LOG_ENTRY_PREFIX)];
  if (log.slice(0, prefixes[0]?.index).trim()) {
    throw new Error('call.transcript: expected entries such as "[00:00:07] USER: Hello"');
  }
  return prefixes.map((prefix, index) => ({
    speaker: normalizeSpeaker(prefix[4] ?? ''),
    text: log.slice(prefix.index + prefix[0].length, prefixes[index + 1]?.index).trim(),
    offset_seconds: Number(prefix[1] ?? 0) * 3600 + Number(prefix[2]) * 60 + Number(prefix[3]),
  }));
}

function toTurn(raw: RawTurn): Turn {
  const turn: Turn = { speaker: normalizeSpeaker(raw.speaker), text: raw.text };
  const offset = raw.offset_seconds ?? raw.offsetSeconds;
  if (offset != null) turn.offset_seconds = offset;
  if (raw.interrupted) turn.interrupted = true;
  return turn;
}

function extractTurns({ transcript, transcript_turns, transcriptTurns }: Attempt): Turn[] {
  if (typeof transcript === 'string') return parseTranscriptLog(transcript);
  const rawTurns =
    transcript_turns ?? transcriptTurns ?? parseWithSchema(RawTurns, transcript, 'call.transcript');
  return rawTurns?.map(toTurn) ?? [];
}

function toConfidenceLabel(confidence: z.infer<typeof Confidence>): string | null {
  const labelOrScore =
    typeof confidence === 'object' ? (confidence?.label ?? confidence?.score) : confidence;
  if (typeof labelOrScore === 'number')
    return labelOrScore < 0.5 ? 'low' : labelOrScore < 0.8 ? 'medium' : 'high';
  return labelOrScore?.trim().toLowerCase() || null;
}

/** A timestamp without an offset is read as UTC, regardless of the process time zone. */
function toUtcTimestamp(timestamp: string | null | undefined): string | null {
  if (!timestamp) return null;
  const match = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/.exec(
    timestamp,
  );
  const instant = match ? Date.parse(timestamp.replace(' ', 'T') + (match[1] ? '' : 'Z')) : NaN;
  if (Number.isNaN(instant)) {
    throw new Error('call.created_at: expected a timestamp such as 2027-01-08T19:00:00Z');
  }
  return new Date(instant).toISOString();
}

function unwrapPayload(raw: unknown): unknown {
  if (Array.isArray(raw)) return { transcript: raw };
  const data = typeof raw === 'object' && raw !== null && 'data' in raw ? raw.data : null;
  return typeof data === 'object' && data !== null ? data : raw;
}

/**
 * Accepts CALL-E's REST object (bare or under a webhook's `data`), its SDK's camelCase form, the
 * result of `get_call_run`, or a flat `{transcript}`. Throws a one-line error for other input.
 */
export function parseCallSnapshot(raw: unknown): CallSnapshot {
  const call = parseWithSchema(RawCall, unwrapPayload(raw), 'call');
  const flatCall = call.result?.transcript != null ? call.result : call;
  const recognizedFields = [
    call.status,
    call.recipients,
    flatCall.transcript,
    flatCall.transcript_turns,
    flatCall.transcriptTurns,
  ];
  if (recognizedFields.every((field) => field == null)) {
    throw new Error('call: expected "recipients", "transcript" or "result.transcript"');
  }

  // A redial supersedes the attempts before it.
  const transcribedAttempts = (call.recipients ?? []).flatMap(({ attempts }) =>
    (attempts ?? [])
      .map((attempt) => ({ attempt, turns: extractTurns(attempt) }))
      .filter(({ turns }) => turns.length > 0)
      .slice(-1),
  );
  const { attempt, turns } = transcribedAttempts.at(-1) ?? {
    attempt: flatCall,
    turns: extractTurns(flatCall),
  };
  const claim = call.result?.outcome ?? call;
  const isAttemptIncomplete =
    transcribedAttempts.length > 0 && (attempt.status ?? 'completed').toLowerCase() !== 'completed';
  return {
    id: call.id == null ? null : String(call.id),
    status: call.status?.toLowerCase() ?? null,
    task_completed: claim.task_completed ?? claim.taskCompleted ?? null,
    confidence: toConfidenceLabel(claim.completion_confidence ?? claim.completionConfidence),
    started_at: toUtcTimestamp(
      attempt.started_at ??
        attempt.startedAt ??
        call.result?.extracted?.calling?.started_at ??
        call.started_at ??
        call.created_at ??
        call.createdAt,
    ),
    partial: Boolean(call.transcript_partial ?? call.transcriptPartial) || isAttemptIncomplete,
    turns,
    conversationCount: Math.max(transcribedAttempts.length, turns.length > 0 ? 1 : 0),
  };
}
