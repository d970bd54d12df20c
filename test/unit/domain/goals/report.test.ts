import { describe, expect, it } from 'vitest';
import { buildPlanReport, describeRun } from '../../../../domain/goals/report.js';
import { buildBookedRun, buildReceipt, buildRun, buildPlanSnapshot } from '../builders.js';

const buildAnnotations = (overrides = {}) => ({
  objections: [],
  asides: [],
  answers: [],
  caveats: [],
  instructions: [],
  off_topic: [],
  purpose_evidence: null,
  purpose_achieved: true,
  ...overrides,
});

const buildBlockedRun = (failures: Record<string, string>, overrides = {}) =>
  buildRun({
    bookingStatus: 'unsettled',
    verdict: {
      decision: 'BLOCK',
      reason_code: 'claim_absent',
      reason_detail: 'No claim.',
      repair_target: null,
      ghost_booking_prevented: false,
      checks: Object.entries({ E1: 'No claim.', ...failures }).map(([id, detail]) => ({
        id,
        outcome: 'fail',
        detail,
        turns: [],
      })),
    },
    ...overrides,
  });

describe('describeRun, if the receipt claims no agreement', () => {
  const objections = [{ turn: 4, quote: 'only if the\ndeposit clears' }];

  it.each([
    [
      'the objection',
      buildBlockedRun({ E4: 'No yes.' }, { annotations: buildAnnotations({ objections }) }),
      'They said "only if the deposit clears".',
    ],
    [
      'the most specific failed check',
      buildBlockedRun({ E4: 'No yes.', E5: 'They hedged.' }),
      'They hedged.',
    ],
    [
      'a gap in the transcript',
      buildBlockedRun({ E4: 'No yes.' }, { transcriptHasGap: true }),
      'Part of the call is missing from the transcript.',
    ],
    [
      'a missing receipt',
      buildBlockedRun({}, { receipt: null }),
      'The model could not read the call.',
    ],
    [
      "the receipt's evidence",
      buildBlockedRun(
        {},
        { receipt: { ...buildReceipt(), evidence: { turn: 4, quote: 'I suppose.' } } },
      ),
      'They did not clearly agree. They said "I suppose."',
    ],
  ])('leads with %s', (_title, run, reason) => {
    expect(describeRun(run)).toBe(
      `${run.terms.callee_name}: ${reason} The booking is not verified, and may or may not stand.`,
    );
  });

  it('quotes a refusal', () => {
    const receipt = { ...buildReceipt(), evidence: { turn: 2, quote: 'We are full' } };
    expect(describeRun(buildBlockedRun({}, { bookingStatus: 'not_booked', receipt }))).toMatch(
      /nothing was booked\. They said "We are full"\.$/,
    );
  });
});

describe('buildPlanReport', () => {
  const buildReport = (overrides: object) =>
    buildPlanReport(buildPlanSnapshot({ runs: [buildBookedRun(overrides)] }));

  it("carries the callee's instructions and caveats, and names the fields left out", () => {
    const report = buildReport({
      annotationStatus: 'annotated',
      annotations: buildAnnotations({
        instructions: [{ turn: 4, quote: 'Use the side door.' }],
        caveats: [{ turn: 4, quote: 'corkage is extra' }],
      }),
      receipt: { ...buildReceipt(), unsupported: ['total_price'] },
    });
    expect(report.result).toMatch(/^Booked .*\nInstructions from .*: "Use the side door\."$/);
    expect(report.open_risks).toEqual([
      expect.stringContaining('"corkage is extra"'),
      expect.stringContaining('total price'),
    ]);
  });

  it('says that the annotator was unavailable, and labels the summary as unverified', () => {
    expect(buildReport({ annotationStatus: 'unavailable' }).open_risks).toEqual([
      expect.stringContaining('annotator was unavailable'),
      expect.stringContaining('Unverified summary: They are busy.'),
    ]);
  });
});
