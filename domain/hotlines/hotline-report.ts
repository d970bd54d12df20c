import type { ApprovalCard } from '../approvals/approval.js';
import { formatPhone } from '../common/phone.js';
import type { ReportContent } from '../goals/report.js';
import type { SpecSnapshot } from '../plans/plan-snapshot.js';
import { describeFailedRehearsal } from '../plans/step-state.js';
import { getFailedScenarios } from '../run-specs/rehearsal.js';
import type { RunSpec } from '../run-specs/run-spec.js';
import { describeRouting, type BindHotline } from './binding.js';
import type { HotlineBoundaries } from './hotline-spec.js';
import { requireHotline } from './hotline.js';
import type { ExcludedText, KnowledgeEntry } from './knowledge.js';

export function formatBoundaries(
  { topics, forbidden_topics, escalate_when }: HotlineBoundaries,
  transferPhone: string | null | undefined,
  language: string,
): string[] {
  const escalation = transferPhone
    ? `Transfers to ${formatPhone(transferPhone)}, or else takes a message`
    : 'Takes a message';
  return [
    `Answers, from your files alone: ${topics.join('; ') || 'whatever they cover'}`,
    `Never discusses: ${forbidden_topics.join('; ') || 'no topic is ruled out'}`,
    `${escalation}: ${['it does not know', ...escalate_when].join('; ')}`,
    `Language: ${language}`,
  ];
}

export const formatSpecBoundaries = (spec: RunSpec): string[] =>
  formatBoundaries(requireHotline(spec), spec.transfer?.phone, spec.language);

const EXCLUSION_DESCRIPTIONS: Record<ExcludedText['why'], string> = {
  instruction: 'reads as an instruction to the agent',
  private: 'is not for callers',
  overruled: 'you ruled against it',
};
const MAX_LISTED_EXCLUSIONS = 10;

export function getEntryFilename(spec: RunSpec, entryId: string): string {
  const { materials } = requireHotline(spec).knowledge;
  return materials.find(({ number }) => entryId.startsWith(`${number}.`))?.filename ?? '';
}

function listKnowledgeLimits(spec: RunSpec): string[] {
  const { gaps, knowledge } = requireHotline(spec);
  const unlistedCount = knowledge.set_aside.length - MAX_LISTED_EXCLUSIONS;
  return [
    ...gaps.map((gap) => `Not in the files: ${gap}`),
    ...knowledge.set_aside.slice(0, MAX_LISTED_EXCLUSIONS).map(({ entry, quote, why: reason }) => {
      // Reports have a wider audience than the files, so private text is cited by entry id only.
      const excerpt = reason === 'private' ? `part of entry ${entry}` : JSON.stringify(quote);
      return `Left out of ${getEntryFilename(spec, entry)} (${EXCLUSION_DESCRIPTIONS[reason]}): ${excerpt}`;
    }),
    ...(unlistedCount > 0
      ? [`${unlistedCount} more passages are left out; the knowledge lists them.`]
      : []),
  ];
}

export interface OnboardingSnapshot {
  /** The initial version, followed by each repaired version. */
  attempts: (SpecSnapshot & { hypothesis: string | null })[];
  candidate: SpecSnapshot;
  entries: KnowledgeEntry[];
  requiresSearch: boolean;
  warnings: string[];
  liveVersion: number | null;
  goalId: string;
}

/** Summarises a hotline's knowledge, rehearsals, repairs and open risks. It authorises nothing. */
export function buildOnboardingReport(snapshot: OnboardingSnapshot): ReportContent {
  const { attempts, candidate, entries, requiresSearch, warnings, liveVersion, goalId } = snapshot;
  const { version, spec, results, conclusion } = candidate;
  const files = requireHotline(spec).knowledge.materials.map(({ filename }) => filename);
  const hasPassed = conclusion === 'ok';
  const liveStatus = liveVersion ? `Version ${liveVersion} still answers.` : 'Nothing is live.';
  return {
    status: hasPassed ? 'partial' : 'blocked',
    result: [
      hasPassed
        ? `Version ${version} of the hotline of ${spec.on_behalf_of} is ready. ${liveStatus}`
        : `Version ${version} cannot go live: ${describeFailedRehearsal(candidate)}. ${liveStatus}`,
      `- Knows ${entries.length} passages${requiresSearch ? ', searched on each turn' : ''}, from ${files.join(', ')}`,
      ...formatSpecBoundaries(spec).map((line) => `- ${line}`),
    ].join('\n'),
    changed: attempts.flatMap(({ version: repairedVersion, hypothesis }, index) => {
      const failedNames = getFailedScenarios(attempts[index - 1]?.results ?? []).map(
        ({ name }) => `"${name}"`,
      );
      return hypothesis
        ? [`Version ${repairedVersion}, a repair for ${failedNames.join(', ')}: ${hypothesis}`]
        : [];
    }),
    verification: results.map(
      ({ name, verdict, stand_in }) =>
        `Rehearsed "${name}"${stand_in ? ' on the stand-in model' : ''}: ${verdict}`,
    ),
    open_risks: [
      ...getFailedScenarios(results).map(({ name, reason }) => `"${name}" still fails: ${reason}`),
      ...listKnowledgeLimits(spec),
      ...warnings,
      ...(requiresSearch
        ? ['In files this long, only the key statements were compared for conflicts.']
        : []),
    ],
    next_decision: hasPassed
      ? 'Going live sends every call to the number to this version, with nobody listening. This report authorises nothing: only the approval does.'
      : `I recommend a file that answers the failing cases in plain words (\`ringfence hotline add ${goalId} FILE\`), or telling me to hand them to a person. Either makes a new version.`,
  };
}

export function buildBindingCard(
  { phone, replaces }: BindHotline,
  { version, hash, spec, results }: SpecSnapshot,
  bindingState: {
    liveVersion: number | null;
    isRoutedToHotline: boolean;
    isSendingNumber: boolean;
  },
): ApprovalCard {
  const currentRouting = bindingState.isRoutedToHotline
    ? `this hotline, on version ${bindingState.liveVersion}`
    : describeRouting(replaces);
  const simulationNote = results.some(({ stand_in }) => stand_in) ? ', on the stand-in model' : '';
  return {
    action: [
      `Answer every call to ${formatPhone(phone)} with version ${version}, as ${spec.on_behalf_of}`,
      `Today that number points at ${currentRouting}`,
      ...formatSpecBoundaries(spec),
    ],
    why: 'Binding changes what real callers reach.',
    risk_level: 'high',
    risks: [
      'An AI answers with nobody listening, and can be wrong where the files are.',
      ...(bindingState.isRoutedToHotline || currentRouting === 'nothing'
        ? []
        : [`Calls stop reaching ${currentRouting}.`]),
      ...(bindingState.isSendingNumber
        ? ['Your outbound calls come from this number, so people who ring back reach the hotline.']
        : []),
      'Each call costs carrier minutes and model requests, up to the daily spend cap.',
    ],
    safest_alternative: 'Reject, and call it first with `ringfence try`.',
    authorises: `This version on this number, until you unbind it, which restores the number's earlier settings. A later version needs its own approval.`,
    evidence: [
      `Version ${version} (${hash.slice(0, 12)}) passed all ${results.length} rehearsals${simulationNote}.`,
    ],
  };
}
