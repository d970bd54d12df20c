import { diffWords } from 'diff';
import type { ReactNode } from 'react';
import type { RunSpecResponse } from '../../api/contract/goals.js';
import {
  capitalizeFirst,
  formatLabel,
  formatLocalDate,
  formatLocalTime,
  formatPhone,
  formatPlural,
  formatValue,
} from '../lib/format.js';
import { BulletList, DescriptionList } from '../ui/primitives.js';

export type Spec = RunSpecResponse['spec'];
type ScriptSections = Record<string, (string | null | undefined | false)[] | undefined>;

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

const formatField = ({ name, description }: Spec['result_fields'][number]): string =>
  `${formatLabel(name)}: ${description}`;

function formatTimeRange({
  date,
  last_date,
  earliest,
  latest,
}: NonNullable<Spec['agreement']>['acceptable'][number]): string {
  const days = [...new Set([date, last_date])].map((day) => formatLocalDate(day, 'long'));
  return `${days.join(' to ')}, ${[...new Set([earliest, latest])].map(formatLocalTime).join(' to ')}`;
}

function buildSections(spec: Spec): ScriptSections {
  const { agreement, action_limits, transfer, hotline } = spec;
  return {
    Title: [spec.title],
    Purpose: [capitalizeFirst(spec.purpose)],
    'On behalf of': [spec.on_behalf_of],
    'Asks for': [spec.ask_for_person],
    'What it says': spec.talking_points,
    'May disclose': spec.facts.map(({ name, value }) => `${formatLabel(name)}: ${value}`),
    'May agree to': [agreement ? capitalizeFirst(agreement.what) : 'Nothing'],
    'Highest fee': [!!action_limits && `${action_limits.max_fee} ${action_limits.currency}`],
    'On these terms': agreement?.terms?.map(({ name, value }) => `${formatLabel(name)}: ${value}`),
    'At these times': agreement?.acceptable.map(formatTimeRange),
    'Finds out': spec.result_fields.map(formatField),
    'Given for each call': spec.template?.input_fields.map(formatField),
    'Answers from': hotline?.knowledge.materials.map(({ filename }) => filename),
    Topics: hotline?.topics,
    'Never discusses': hotline?.forbidden_topics,
    'Hands over when': hotline?.escalate_when,
    'On voicemail': [!hotline && (spec.voicemail ?? 'Leaves no message')],
    'Transfers to': [
      transfer && `${formatPhone(transfer.phone)}${hotline ? '' : `: ${transfer.when}`}`,
    ],
    'Looks up': spec.lookups.map(({ description, url }) => `${description} (${url})`),
    Language: [LANGUAGE_NAMES.of(spec.language)],
    Limits: [`${formatPlural(spec.max_seconds / 60, 'minute')}, ${spec.max_turns} turns`],
    Recorded: [formatValue(spec.voice.record)],
  };
}

/** Renders each `{{variable}}` placeholder as a <var> element. */
const renderTemplateLine = (line: string): ReactNode =>
  line
    .split(/\{\{\s*(\w+)\s*\}\}/)
    .map((part, index) => (index % 2 ? <var key={index}>{formatLabel(part)}</var> : part));

export function ScriptView({ spec }: { spec: Spec }): ReactNode {
  return (
    <DescriptionList
      pairs={Object.entries(buildSections(spec)).map(([name, lines = []]) => [
        name,
        lines.some(Boolean) && (
          <BulletList lines={lines.map((line) => renderTemplateLine(line || ''))} />
        ),
      ])}
    />
  );
}

/** Extends `buildSections` with the scenarios and settings that `ScriptView` omits. */
function buildDiffSections(spec: Spec): ScriptSections {
  const { voice, hold_url, template, lookups, result_fields, scenarios } = spec;
  return {
    ...buildSections(spec),
    Rehearsals: scenarios.map(
      ({ name, persona, expectation }) => `${name}: ${persona} ${expectation}`,
    ),
    'Technical settings': [
      JSON.stringify(
        { voice, hold_url, template, lookups, result_fields },
        (key, value: unknown) => (key === 'description' ? undefined : value),
        1,
      ),
    ],
  };
}

/**
 * A section whose edit distance in words exceeds this is shown as one removal and one insertion.
 */
const MAX_DIFF_EDIT_LENGTH = 2000;

function WordDiff({ before, after }: { before: string; after: string }): ReactNode {
  const parts = diffWords(before, after, { maxEditLength: MAX_DIFF_EDIT_LENGTH }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return (
    <p className="pre-wrap">
      {parts.map(({ value, added, removed }, index) =>
        added ? <ins key={index}>{value}</ins> : removed ? <del key={index}>{value}</del> : value,
      )}
    </p>
  );
}

export function ScriptDiff({ from, to }: { from: Spec; to: Spec }): ReactNode {
  const joinLines = (lines: ScriptSections[string] = []): string =>
    lines.filter(Boolean).join('\n');
  const baseSections = buildDiffSections(from);
  const pairs = Object.entries(buildDiffSections(to)).flatMap(
    ([name, lines]): [string, ReactNode][] => {
      const [before, after] = [joinLines(baseSections[name]), joinLines(lines)];
      return before === after ? [] : [[name, <WordDiff before={before} after={after} />]];
    },
  );
  return pairs.length > 0 ? (
    <DescriptionList pairs={pairs} />
  ) : (
    <p className="muted">The two scripts read the same.</p>
  );
}
