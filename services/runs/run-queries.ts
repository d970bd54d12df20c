import type { FinishedCall } from '../../domain/bookings/booking-status.js';
import { NotFoundError } from '../../domain/common/errors.js';
import { isTranscriptPartial } from '../../domain/plans/plan-snapshot.js';
import type { Booking } from '../../prisma/repositories/bookings.js';
import type { PageQuery } from '../../prisma/repositories/pagination.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { SpecVersion } from '../../prisma/repositories/run-specs.js';
import type { TextQuestion } from '../../prisma/repositories/text-questions.js';
import type { Store } from '../../prisma/store.js';
import type { CoreDeps } from '../common/deps.js';

export interface RunRelations {
  runSpec: SpecVersion;
  booking: Pick<Booking, 'slot' | 'via' | 'createdAt'> | null;
  text: Pick<TextQuestion, 'status' | 'slot' | 'reply'> | null;
}
export type RunWithRelations = Run & RunRelations;

const mayHaveTextQuestion = ({ mayText, bookingStatus, outcome }: Run): boolean =>
  mayText && bookingStatus !== null && outcome === 'answered';

/** Most Runs have no booking and no text question, which `bookingStatus` shows without a query. */
export async function loadRunRelations(
  { store }: CoreDeps,
  runs: Run[],
): Promise<RunWithRelations[]> {
  const selectIds = (predicate: (run: Run) => boolean): string[] =>
    runs.filter(predicate).map(({ id }) => id);
  const bookings = await store.bookings.listByRunIds(
    selectIds((run) => run.bookingStatus === 'booked'),
  );
  const questions = await store.textQuestions.listByRunIds(selectIds(mayHaveTextQuestion));
  const loaded = [];
  for (const run of runs) {
    const booking = bookings.find(({ runId }) => runId === run.id);
    const question = questions.find(({ runId }) => runId === run.id);
    loaded.push({
      ...run,
      booking: booking
        ? { slot: booking.slot, via: booking.via, createdAt: booking.createdAt }
        : null,
      text: question
        ? { status: question.status, slot: question.slot, reply: question.reply }
        : null,
      runSpec: await store.runSpecs.getCached(run.runSpecId),
    });
  }
  return loaded;
}

export async function findRun(
  deps: CoreDeps,
  key: Parameters<Store['runs']['find']>[0],
): Promise<RunWithRelations | undefined> {
  const run = await deps.store.runs.find(key);
  return run ? (await loadRunRelations(deps, [run]))[0] : undefined;
}

/** With `ownerId`, another owner's Run is reported as not found. */
export async function getRun(
  deps: CoreDeps,
  id: string,
  ownerId?: string,
): Promise<RunWithRelations> {
  const run = await findRun(deps, { id, ownerId });
  if (!run) throw new NotFoundError('Run');
  return run;
}

export async function listRuns(
  deps: CoreDeps,
  filter: { ownerId: string; goalId?: string },
  page: PageQuery,
): Promise<RunWithRelations[]> {
  return loadRunRelations(deps, await deps.store.runs.list(filter, page));
}

/** The Runs of a Goal's Plans and test calls, oldest first. */
export async function listInteractiveRuns(
  deps: CoreDeps,
  goalId: string,
): Promise<RunWithRelations[]> {
  return loadRunRelations(deps, await deps.store.runs.listInteractive(goalId));
}

export async function loadFinishedCall(
  { store }: CoreDeps,
  run: RunWithRelations,
): Promise<FinishedCall> {
  const { runSpec, terms, outcome, notes, receipt, annotations, answeredAt } = run;
  const turns = answeredAt ? await store.transcripts.listTurns(run.id) : [];
  return {
    spec: runSpec.spec,
    terms,
    outcome,
    notes,
    receipt,
    annotations,
    turns,
    partial: isTranscriptPartial(run),
    startedAt: answeredAt ?? run.createdAt,
  };
}
