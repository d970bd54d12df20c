import { setTimeout as sleep } from 'node:timers/promises';
import type { VoiceOptions } from '../../agents/voice/session-types.js';
import { startVoiceSession } from '../../agents/voice/session.js';
import { getPhoneCountry } from '../../domain/common/phone.js';
import { CallNotes } from '../../domain/runs/call-notes.js';
import type { VoiceAction, VoiceEvent, VoiceTransport } from '../../ports/voice-transport.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { SessionLease } from '../../prisma/repositories/transcripts.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { loadKnowledgeBase } from '../run-specs/knowledge.js';
import type { RunWithRelations } from './run-queries.js';
import { TranscriptRecorder } from './transcript-recorder.js';

export interface LiveCallSetup {
  carrierCallId: string;
  afterFailedTransfer: boolean;
}

/** The longest that a slow database may delay a hang-up or transfer. */
const FINALIZE_WAIT_MS = 3000;

const getDetectionTopic = (runId: string): string => `detection/${runId}`;

/** The carrier's webhook may reach another process than the call, so the result goes through the store. */
export async function recordMachineDetection(
  { store }: CoreDeps,
  runId: string,
  machineDetection: string,
): Promise<void> {
  await store.runs.update(runId, { machineDetection });
  store.notify(getDetectionTopic(runId));
}

/** Takes the call over from any earlier session. Each value of `run.session` can be used once. */
async function acquireSessionLease(
  { store, clock }: CoreDeps,
  run: Run,
  { carrierCallId, afterFailedTransfer }: LiveCallSetup,
): Promise<SessionLease> {
  const session = run.session + 1;
  const changes = {
    session,
    transcriptFinalized: false,
    answeredAt: run.answeredAt ?? clock.now(),
    // Nothing is transcribed between two sessions, which is intended only during a transfer.
    transcriptHasGap: run.transcriptHasGap || (run.session > 0 && !afterFailedTransfer),
  };
  if (
    carrierCallId !== run.carrierCallId ||
    !(await store.runs.update(run.id, changes, { stage: 'placed', session: run.session }))
  )
    throw new Error(`Session ${session} of Run ${run.id} is already open, or is for another call.`);
  return { runId: run.id, session };
}

async function loadVoiceOptions(
  deps: Deps,
  run: RunWithRelations,
  { afterFailedTransfer }: LiveCallSetup,
): Promise<Omit<VoiceOptions, 'sendAction'>> {
  const turns = run.session > 0 ? await deps.store.transcripts.listTurns(run.id) : [];
  const knowledge = await loadKnowledgeBase(deps, run.runSpec);
  const notes = run.notes ?? CallNotes.parse({});
  return {
    config: {
      ...run.terms,
      spec: run.runSpec.spec,
      started_at: (run.answeredAt ?? deps.clock.now()).toISOString(),
      callback_number: knowledge ? null : deps.carrier.fromNumber,
      knowledge,
      caller_number_known: getPhoneCountry(run.phone) !== undefined,
    },
    model: deps.model,
    pace: 'phone',
    timings: deps.voiceTimings,
    resume:
      turns.length > 0
        ? { turns, notes, after: afterFailedTransfer ? 'failed_transfer' : 'drop' }
        : undefined,
    fetchLookup: ({ url }, params, signal) => deps.ownerEndpoints.lookUp(url, params, signal),
  };
}

/** Runs the Voice Agent on `transport`. Resolves once that has closed and the transcript is stored. */
export async function runLiveCall(
  deps: Deps,
  run: RunWithRelations,
  setup: LiveCallSetup,
  transport: VoiceTransport,
): Promise<void> {
  const { store, log } = deps;
  const recorder = new TranscriptRecorder(deps, await acquireSessionLease(deps, run, setup));
  let finalized: Promise<void> | undefined;

  function finalizeTranscript(end: { connectionLost: boolean }): Promise<void> {
    if (!finalized) {
      const { turns, notes } = session.close();
      finalized = recorder.finalize(turns, notes, end);
    }
    return finalized;
  }

  function sendAction(action: VoiceAction): void {
    if (action.type === 'say' || action.type === 'press') return transport.send(action);
    // Finalize first, so that whatever follows the end of the call reads the whole transcript.
    queueMicrotask(() => {
      const timeout = sleep(FINALIZE_WAIT_MS, undefined, { ref: false });
      void Promise.race([finalizeTranscript({ connectionLost: false }), timeout]).then(() =>
        transport.send(action),
      );
    });
  }

  function handleEvent(event: VoiceEvent): void {
    if (!finalized) session.handleEvent(event);
  }

  async function forwardMachineDetection(): Promise<void> {
    const latest = await store.runs
      .get(run.id)
      .catch((error: unknown) =>
        log.warn({ err: error, runId: run.id }, 'machine detection read failed'),
      );
    if (latest?.machineDetection)
      handleEvent({ type: 'detected', answeredBy: latest.machineDetection });
  }

  const session = startVoiceSession({
    ...(await loadVoiceOptions(deps, run, setup)),
    sendAction,
    onTurn: (position, turn) => recorder.recordTurn(position, turn),
    onNotes: (notes) => recorder.recordNotes(notes),
  });
  const unsubscribe = store.subscribe(
    getDetectionTopic(run.id),
    () => void forwardMachineDetection(),
  );
  let end = { connectionLost: false };
  try {
    transport.onEvent(handleEvent);
    if (run.session === 0 && run.source !== 'inbound') await forwardMachineDetection();
    end = await transport.closed;
  } finally {
    unsubscribe();
    await finalizeTranscript(end);
  }
}
