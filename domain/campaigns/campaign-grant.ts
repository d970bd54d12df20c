import {
  describeDialRisk,
  describeRehearsalEvidence,
  listSpecRisks,
} from '../approvals/approval-card.js';
import type { ApprovalCard } from '../approvals/approval.js';
import { formatInstant } from '../common/date-time.js';
import { computeDigest } from '../common/digest.js';
import type { SpecSnapshot } from '../plans/plan-snapshot.js';
import { formatAgreementTerms } from '../run-specs/agreement.js';
import type { CallingPolicy } from '../runs/calling-policy.js';
import { computeCarrierCost } from '../runs/run.js';
import {
  DIGEST_PAGE_SIZE,
  SKIPPED_ROW_STATUSES,
  type CampaignCall,
  type CampaignGrant,
  type PreviewRow,
} from './campaign.js';

/** Accepts unparsed JSON, because a digest covers the stored value and not Zod's defaults. */
export const computeCallDigest = ({
  row,
  phone,
  terms,
  group,
}: Record<keyof CampaignCall, unknown>): string => computeDigest({ row, phone, terms, group });

export const computePageDigests = (digests: string[]): string[] =>
  Array.from({ length: Math.ceil(digests.length / DIGEST_PAGE_SIZE) }, (_, pageIndex) =>
    computeDigest(digests.slice(pageIndex * DIGEST_PAGE_SIZE, (pageIndex + 1) * DIGEST_PAGE_SIZE)),
  );

/** Whether `grant` covers the row with `rowDigest`, given the digests of that row's page. */
export const isCallInGrant = (
  grant: CampaignGrant,
  rowDigest: string,
  rowDigests: string[],
): boolean =>
  grant.page_digests.includes(computeDigest(rowDigests)) && rowDigests.includes(rowDigest);

/** Sorts callable rows by appointment time, because the earliest appointments expire first. */
export function sortCallableRows(rows: PreviewRow[]): { row: number; digest: string }[] {
  return rows
    .flatMap(({ row, status, terms, digest }) => {
      const start = terms?.acceptable.map(({ date, earliest }) => date + earliest).join() ?? '';
      return status === 'waiting' && digest ? { row, digest, start } : [];
    })
    .sort((a, b) => Number(a.start > b.start) - Number(a.start < b.start));
}

const TYPICAL_CALL = { seconds: 120, modelUsd: 0.05 };

export const estimateCampaignCost = (callCount: number, usdPerMinute: number): number =>
  Math.round(
    callCount *
      (computeCarrierCost(TYPICAL_CALL.seconds, usdPerMinute) + TYPICAL_CALL.modelUsd) *
      100,
  ) / 100;

/** Campaigns' share of the daily spend cap and of `maxLiveCalls`. Single calls get the rest. */
const CAMPAIGN_SHARE = 0.9;
export const getCampaignDailyLimitUsd = (policy: CallingPolicy): number =>
  policy.dailySpendUsd * CAMPAIGN_SHARE;
export const getCampaignConcurrencyLimit = (policy: CallingPolicy): number =>
  Math.max(1, Math.floor(policy.maxLiveCalls * CAMPAIGN_SHARE));

interface CampaignCardContext {
  filename: string;
  version: SpecSnapshot;
  policy: CallingPolicy;
  isCarrierSimulated: boolean;
}

export function buildCampaignCard(
  grant: CampaignGrant,
  rows: PreviewRow[],
  { filename, version, policy, isCarrierSimulated }: CampaignCardContext,
): ApprovalCard {
  const { spec } = version;
  const estimatedUsd = estimateCampaignCost(grant.rows, policy.usdPerMinute);
  const estimatedDays = Math.ceil(estimatedUsd / getCampaignDailyLimitUsd(policy));
  const sharedNumberCount = rows.filter(({ sharesWith }) => sharesWith).length;
  const skippedCounts = SKIPPED_ROW_STATUSES.flatMap((skippedStatus) => {
    const { length } = rows.filter(({ status }) => status === skippedStatus);
    return length > 0 ? `${length} ${skippedStatus.replace('_', ' ')}` : [];
  });
  const freeSlotClause =
    grant.free_slots.length > 0 ? ` or a free slot (${grant.free_slots.length} listed)` : '';
  const dialLimit =
    grant.max_dials === 1
      ? 'One dial to each row'
      : `Up to ${grant.max_dials} dials to each row, ${grant.redial_after_minutes} minutes apart and only while nobody answers`;
  const compactLines = (...optionalLines: (string | false)[]): string[] =>
    optionalLines.filter((line) => line !== false);
  return {
    action: compactLines(
      `Call ${grant.rows} ${grant.rows === 1 ? 'row' : 'rows'} of ${filename} with "${spec.title}", script version ${version.version}.`,
      spec.agreement
        ? `Each call may agree to its row's time${freeSlotClause} (${spec.timezone}), and nothing else.`
        : 'It may agree to nothing.',
      !!spec.agreement?.terms?.length &&
        `Its terms are ${formatAgreementTerms(spec.agreement.terms)}.`,
      skippedCounts.length > 0 && `Left out: ${skippedCounts.join(', ')}.`,
    ),
    why: `You uploaded the list. At two minutes a call it costs about $${estimatedUsd.toFixed(2)}.`,
    risk_level: 'high',
    risks: compactLines(
      describeDialRisk(isCarrierSimulated),
      sharedNumberCount > 0 &&
        `${sharedNumberCount} rows share a number with another, and each is called by itself.`,
      estimatedDays > 1 && `At your daily spending cap it takes about ${estimatedDays} days.`,
      ...listSpecRisks(spec),
    ),
    safest_alternative: 'Reject this, and first upload a list with only your own number.',
    authorises: `${dialLimit}, until ${formatInstant(new Date(grant.deadline), spec.timezone)}${spec.agreement ? " and never after the row's own time" : ''}, for at most $${grant.max_spend_usd.toFixed(2)}.${grant.may_text ? ' One text message to a callee, if the call leaves the time unclear.' : ''}`,
    evidence: [describeRehearsalEvidence(version)],
  };
}
