import type { RunDetail } from '../api/contract/runs.js';
import type { Verdict } from '../domain/bookings/verdict.js';
import { MISSING_ANNOTATION_NOTICES } from '../domain/runs/call-annotations.js';
import { FACT_REASON_DESCRIPTIONS } from '../domain/facts/fact-status.js';
import type { Receipt } from '../domain/runs/receipt.js';
import { printLine, printTable, printTranscript } from './output.js';

export function printVerdict({ decision, reason_code, reason_detail, checks }: Verdict): void {
  printLine(
    `\n${decision} (${reason_code}): ${reason_detail}`,
    decision === 'ALLOW' ? 'green' : 'red',
  );
  printTable(
    checks.map(({ id, outcome, detail }) => [`  ${id}`, outcome.replace('_', ' '), detail]),
    '',
  );
}

const ANNOTATION_LABELS = [
  ['objections', 'objection'],
  ['caveats', 'caveat'],
  ['instructions', 'instruction'],
  ['asides', 'aside'],
] as const;

function printAnnotations({ annotations, annotation_status: status }: RunDetail): void {
  if (status && status !== 'annotated') printLine(`\n${MISSING_ANNOTATION_NOTICES[status]}`);
  const rows = ANNOTATION_LABELS.flatMap(([key, label]) =>
    (annotations?.[key] ?? []).map(({ quote }) => [`  ${label}`, `"${quote}"`]),
  );
  if (rows.length === 0) return;
  printLine('\nMarked by the annotator:');
  printTable(rows, '');
}

function printResultFields({ fields, unverified }: Receipt): void {
  if (fields.length + unverified.length === 0) return;
  printLine('\nResults', 'bold');
  printTable(
    [
      ...fields.map(({ name, status, value }) => [
        `  ${name}`,
        status ?? 'quote only',
        String(value),
      ]),
      ...unverified.map(({ name, status, reason }) => [
        `  ${name}`,
        status,
        `(${FACT_REASON_DESCRIPTIONS[reason]})`,
      ]),
    ],
    '',
  );
}

export function printCall(run: RunDetail): void {
  printLine(`${run.id}: ${run.status}, ${run.phone}${run.stand_in ? ' (a stand-in)' : ''}`, 'bold');
  if (run.summary) printLine(run.summary);
  if (run.status === 'queued' && run.detail_code)
    printLine(`Waiting (${run.detail_code}) until ${run.not_before}.`);
  if (run.transcript.length > 0) printLine();
  printTranscript(run.transcript);
  printAnnotations(run);
  if (run.receipt) printResultFields(run.receipt);
  if (run.verification) printVerdict(run.verification);
  if (run.drift) printLine(`\nDrift (${run.drift.analysis_mode}, advisory): ${run.drift.verdict}`);
  if (run.cost_usd !== null)
    printLine(`${run.seconds ?? 0} s on the line, about $${run.cost_usd.toFixed(2)}.`);
}
