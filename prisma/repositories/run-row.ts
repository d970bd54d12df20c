import * as z from 'zod';
import { Verdict } from '../../domain/bookings/verdict.js';
import { DriftCard } from '../../domain/drift/index.js';
import { CallTerms } from '../../domain/run-specs/run-spec.js';
import { AnnotationStatus, CallAnnotations } from '../../domain/runs/call-annotations.js';
import { CallNotes } from '../../domain/runs/call-notes.js';
import { Receipt } from '../../domain/runs/receipt.js';
import { BookingStatus, Outcome, RunSource, RunStage } from '../../domain/runs/run.js';
import type { Run as RunRow } from '../generated/client.js';
import { decodeRow, type Decoded } from './repository.js';

const Columns = z.object({
  source: RunSource,
  stage: RunStage,
  terms: CallTerms,
  notes: CallNotes.nullable(),
  outcome: Outcome.nullable(),
  receipt: Receipt.nullable(),
  annotations: CallAnnotations.nullable(),
  annotationStatus: AnnotationStatus.nullable(),
  verdict: Verdict.nullable(),
  bookingStatus: BookingStatus.nullable(),
  drift: DriftCard.nullable(),
});
export type Run = Decoded<RunRow, typeof Columns>;
export type RunRef = Pick<Run, 'id' | 'goalId'>;

export type NewRun = Pick<
  Run,
  'ownerId' | 'goalId' | 'runSpecId' | 'source' | 'phone' | 'terms' | 'deadline' | 'isSimulated'
> &
  Partial<
    Pick<
      Run,
      | 'approvalId'
      | 'planId'
      | 'campaignId'
      | 'stepId'
      | 'attempt'
      | 'mayText'
      | 'priority'
      | 'notBefore'
      | 'admissionPaused'
    >
  >;

export const decodeRun = (row: RunRow): Run => decodeRow(Columns, row);
