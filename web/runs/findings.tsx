import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { acceptSuggestedGoal } from '../../api/contract/run-specs.js';
import {
  FACT_REASON_DESCRIPTIONS,
  type FactStatus,
  type RunDetail,
} from '../../api/contract/runs.js';
import { savePattern } from '../../api/contract/verification.js';
import { callApi } from '../lib/api.js';
import { formatLabel, formatValue } from '../lib/format.js';
import type { BadgeStatus } from '../lib/statuses.js';
import { DialogButton, Field, getFormText } from '../ui/forms.js';
import { Badge, Card, DescriptionList } from '../ui/primitives.js';

type Drift = NonNullable<RunDetail['drift']>;

const FIELD_STATUSES: Record<FactStatus, BadgeStatus> = {
  confirmed: ['Confirmed', 'success'],
  stated: ['Stated', 'neutral'],
  unverified: ['Unverified', 'warning'],
};

const DRIFT_STATUSES: Record<Drift['verdict'], BadgeStatus> = {
  ON_TRACK: ['On track', 'success'],
  MILD_DRIFT: ['Wandered a little', 'warning'],
  SIGNIFICANT_DRIFT: ['Wandered a lot', 'error'],
  GOAL_NOT_ACHIEVED: ['Goal not reached', 'neutral'],
  unclear: ['Unclear', 'neutral'],
};

const DRIFT_MODE_LABELS: Record<Drift['analysis_mode'], string> = {
  annotator: 'Decided by the annotator, a model.',
  heuristic: 'Decided by the offline heuristic.',
};

export const PATTERN_ACTION_LABELS = {
  force_sms: 'Confirm it by text message',
  block: 'Block it, and ask me',
};

/**
 * Returns transcript indexes. `length_in_agent_turns` counts consecutive agent fragments as one
 * turn.
 */
export function findOffTopicTurns({ drift, transcript }: RunDetail): number[] {
  const agentTurnStarts = transcript.flatMap(({ speaker }, index) =>
    speaker === 'bot' && transcript[index - 1]?.speaker !== 'bot' ? [index] : [],
  );
  return (drift?.off_topic_spans ?? []).flatMap(
    ({ start_turn_index: startIndex, length_in_agent_turns: length }) =>
      [startIndex, ...agentTurnStarts.filter((index) => index > startIndex)].slice(0, length),
  );
}

export function DriftCard({ run, drift }: { run: RunDetail; drift: Drift }): ReactNode {
  const navigate = useNavigate();
  async function acceptSuggestion(): Promise<void> {
    await callApi(acceptSuggestedGoal, { params: { id: run.id } });
    await navigate(`/goals/${run.goal_id}/script`);
  }
  return (
    <Card
      title="Did it keep to the point?"
      hint={DRIFT_MODE_LABELS[drift.analysis_mode]}
      actions={<Badge status={DRIFT_STATUSES[drift.verdict]} />}
    >
      <p>{drift.guidance}</p>
      {drift.off_topic_spans.map(({ start_turn_index, first_off_topic_evidence }) => (
        <blockquote key={start_turn_index}>“{first_off_topic_evidence}”</blockquote>
      ))}
      {run.suggested_goal && (
        <div className="row">
          <DialogButton
            label="Tighten the script"
            title="Make a tighter version?"
            submitLabel="Make a new version"
            onSubmit={acceptSuggestion}
          >
            <p className="pre-wrap">{run.suggested_goal}</p>
          </DialogButton>
        </div>
      )}
      <p className="muted small">{drift.disclaimer}</p>
    </Card>
  );
}

export function ResultFieldsCard({ receipt }: Pick<RunDetail, 'receipt'>): ReactNode {
  if (!receipt || receipt.fields.length + receipt.unverified.length === 0) return null;
  return (
    <Card title="What it heard" hint="Each answer, with the words that it was taken from.">
      <DescriptionList
        pairs={[
          ...receipt.fields.map(({ name, value, status, quote }): [string, ReactNode] => [
            formatLabel(name),
            <>
              <strong>{formatValue(value)}</strong>{' '}
              <Badge status={status ? FIELD_STATUSES[status] : ['Quote only', 'neutral']} />
              <p className="muted small">“{quote}”</p>
            </>,
          ]),
          ...receipt.unverified.map(({ name, status, reason }): [string, ReactNode] => [
            formatLabel(name),
            <>
              <Badge status={FIELD_STATUSES[status]} />
              <p className="muted small">No value is kept: {FACT_REASON_DESCRIPTIONS[reason]}.</p>
            </>,
          ]),
        ]}
      />
    </Card>
  );
}

export function SavePatternButton({ run }: { run: RunDetail }): ReactNode {
  const navigate = useNavigate();
  async function submitPattern(form: FormData): Promise<void> {
    const action = getFormText(form, 'action') as keyof typeof PATTERN_ACTION_LABELS;
    await callApi(savePattern, { body: { run_id: run.id, action } });
    await navigate('/settings/patterns');
  }
  return (
    <DialogButton
      label="Learn from this call"
      title="Never just believe a call like this"
      submitLabel="Save the pattern"
      onSubmit={submitPattern}
    >
      <p>Ringfence keeps the shape of what went wrong, with no names or numbers.</p>
      <Field label="When a later call looks the same">
        <select name="action">
          {Object.entries(PATTERN_ACTION_LABELS).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      </Field>
    </DialogButton>
  );
}
