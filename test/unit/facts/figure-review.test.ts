import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { CallNotes } from '../../../domain/runs/call-notes.js';
import { collectCallIssues } from '../../../services/reviews/call-issues.js';

it("reports a hotline's unsourced figures in its review, apart from unanswered questions", async () => {
  const runs = [['$5.99', '60'], []].map((unsourced_figures, index) => ({
    id: `run_${index}`,
    source: 'inbound',
    notes: CallNotes.parse({ unsourced_figures }),
  }));
  expect(await collectCallIssues(Readable.from(runs))).toMatchObject({
    callCount: 2,
    issues: [],
    figureFindings: [{ count: 1, examples: [{ run_id: 'run_0', text: '$5.99; 60' }] }],
  });
});
