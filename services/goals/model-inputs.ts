import type { PastCall } from '../../agents/roles/goal-agent.js';
import type { MessageThread } from '../../agents/roles/inputs.js';
import { isVoiceLanguageSupported } from '../../agents/voice/fixed-phrases.js';
import { formatSpokenSlot } from '../../domain/common/time-format.js';
import { isFromOwner } from '../../domain/goals/goal.js';
import { describeRun } from '../../domain/goals/report.js';
import type { RunSnapshot } from '../../domain/plans/plan-snapshot.js';
import type { Script } from '../../domain/run-specs/run-spec.js';
import { describeUnverifiedField, getReceiptValues } from '../../domain/runs/receipt.js';
import type { Message } from '../../prisma/repositories/messages.js';
import type { CoreDeps } from '../common/deps.js';

export async function listOwnerTexts({ store }: CoreDeps, goalId: string): Promise<string[]> {
  return (await store.messages.listLatest({ goalId }, 'owner')).map(({ text }) => text);
}

export const toThread = (messages: Message[]): MessageThread =>
  messages.map(({ kind, text }) => ({ from: isFromOwner(kind) ? 'owner' : 'ringfence', text }));

export const toPastCall = (run: RunSnapshot): PastCall => ({
  run_id: run.id,
  callee: run.terms.callee_name,
  phone: run.phone,
  outcome: describeRun(run),
  // The receipt's summary may repeat an unverified value, which must not reach a later Plan.
  summary:
    run.receipt?.unverified.map(describeUnverifiedField).join('; ') ||
    (run.receipt?.summary ?? null),
  results: getReceiptValues(run.receipt),
  offered_time: run.receipt?.offered_time?.value ?? null,
  booked: run.booking && formatSpokenSlot(run.booking.slot),
});

/** A question for the owner if a script's language is not supported, else an empty list. */
export function buildLanguageQuestions(scripts: Pick<Script, 'language'>[]): string[] {
  const unsupported = scripts.find(({ language }) => !isVoiceLanguageSupported(language));
  return unsupported
    ? [`I cannot hold a call in ${unsupported.language}. Which other language will do?`]
    : [];
}
