import { DateTime } from 'luxon';
import { formatSpokenRange } from '../../domain/common/time-format.js';
import { HotlineBoundaries } from '../../domain/hotlines/hotline-spec.js';
import { resolveAgreementTerms } from '../../domain/run-specs/agreement.js';
import { substituteVariables } from '../../domain/run-specs/variables.js';
import type { CallNotes } from '../../domain/runs/call-notes.js';
import { toPassages } from '../roles/inputs.js';
import type { CallTask, FeedItem, ModelBrief } from './schemas.js';
import type { CallConfig } from './session-types.js';
import { hasEmergencyKeywords, type MachineKind } from './utterance-classifier.js';

export function canDiscloseTask({ spec }: CallConfig, notes: CallNotes): boolean {
  return spec.ask_for_person === null || notes.identity_confirmed;
}

function buildTask(config: CallConfig): CallTask {
  const { spec, acceptable, window_end, action, callee_name, variables } = config;
  const terms = resolveAgreementTerms(spec, variables);
  return {
    purpose: spec.purpose,
    talking_points: spec.talking_points,
    facts: spec.facts,
    agreement: spec.agreement && {
      what: spec.agreement.what,
      // Small models compute weekdays incorrectly, so `in_words` states them.
      acceptable: acceptable.map((range) => ({ ...range, in_words: formatSpokenRange(range) })),
      window_end: window_end ?? null,
      ...(terms.length > 0 && { terms }),
      ...(action && { action: { max_fee: action.max_fee, currency: action.currency } }),
    },
    find_out: spec.result_fields,
    callee_name,
    variables,
    ...(spec.hotline && { boundaries: HotlineBoundaries.parse(spec.hotline) }),
  };
}

/**
 * `task` is null until the callee's identity is confirmed, so the model cannot disclose it to
 * anyone else.
 */
export function buildModelBrief(config: CallConfig, notes: CallNotes): ModelBrief {
  const { spec, variables } = config;
  const start = DateTime.fromISO(config.started_at, { zone: spec.timezone, locale: 'en-US' });
  return {
    direction: spec.direction,
    language: spec.language,
    on_behalf_of: substituteVariables(spec.on_behalf_of, variables),
    callback_number: config.callback_number,
    today: start.toFormat('yyyy-MM-dd'),
    local_time: start.toFormat('cccc h:mm a'),
    ask_for_person: spec.ask_for_person && substituteVariables(spec.ask_for_person, variables),
    task: canDiscloseTask(config, notes) ? buildTask(config) : null,
  };
}

/**
 * Builds the feed item for an utterance, with search results if the knowledge base is too large for
 * the prompt.
 */
export function buildUtteranceItem(
  { knowledge }: CallConfig,
  heard: string,
  machine: MachineKind | null,
): FeedItem {
  if (!knowledge) return machine ? { heard, sounds_like: machine } : { heard };
  return {
    heard,
    ...(hasEmergencyKeywords(heard) && { sounds_like: 'emergency' }),
    ...(knowledge.requiresSearch && { found: toPassages(knowledge.searchEntries(heard)) }),
  };
}
