import { CalendarPlus, Phone, PhoneOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { cancelRun, getBookingFile, getRun, type RunDetail } from '../../api/contract/runs.js';
import { buildDownloadUrl, callApi, useApiQuery } from '../lib/api.js';
import {
  formatDateTime,
  formatDuration,
  formatLabel,
  formatLatency,
  formatPhone,
  formatUsd,
} from '../lib/format.js';
import { getRunStatus, isRunActive } from '../lib/statuses.js';
import { ActionButton } from '../ui/forms.js';
import { Page } from '../ui/page.js';
import { Badge, Card, DescriptionList, Notice, StatCard } from '../ui/primitives.js';
import { EmptyState, QueryBoundary } from '../ui/states.js';
import { Transcript } from '../ui/transcript.js';
import { AnnotationNotice, getAnnotationHighlights } from './annotations.js';
import { DriftCard, findOffTopicTurns, ResultFieldsCard, SavePatternButton } from './findings.js';
import { formatRemoteParty } from './runs-page.js';
import { isUnsettled, SettleRunCard } from './settle-run-card.js';
import { useCheckSelection, VerificationChecklist } from './verification-checklist.js';

const NO_VALUE = '–';

function RunStats({ run: { seconds, latencies_ms, cost_usd } }: { run: RunDetail }): ReactNode {
  const sortedLatencies = latencies_ms.toSorted((a, b) => a - b);
  const [medianMs, maxMs] = [
    sortedLatencies[Math.floor(sortedLatencies.length / 2)],
    sortedLatencies.at(-1),
  ];
  return (
    <div className="stats compact">
      <StatCard name="Length" value={seconds === null ? NO_VALUE : formatDuration(seconds)} />
      <StatCard
        name="Typical reply"
        value={medianMs === undefined ? NO_VALUE : formatLatency(medianMs)}
      />
      <StatCard
        name="Slowest reply"
        value={maxMs === undefined ? NO_VALUE : formatLatency(maxMs)}
      />
      <StatCard name="Estimated cost" value={cost_usd === null ? NO_VALUE : formatUsd(cost_usd)} />
    </div>
  );
}

const QUEUE_REASON_LABELS: Record<string, string> = {
  calling_hours: 'It is outside calling hours where they live',
  daily_spend: 'Today’s spending limit is reached',
  spend_cap: 'The approved spend is used up',
  number_cap: 'This number has had its calls for the day',
  lines_busy: 'Every line is in use',
  paused: 'Its Goal is paused, or is reading your last message',
};

function describeEmptyTranscript({ status, detail_code, not_before, summary }: RunDetail): string {
  if (status !== 'queued') return summary ?? 'The words appear here as they are spoken.';
  const isDeferred = not_before && new Date(not_before) > new Date();
  const scheduleText = isDeferred
    ? `It dials from ${formatDateTime(not_before)}.`
    : 'It dials when its turn comes.';
  return detail_code
    ? `${QUEUE_REASON_LABELS[detail_code] ?? formatLabel(detail_code)}. ${scheduleText}`
    : scheduleText;
}

function RunDetailsCard({ run }: { run: RunDetail }): ReactNode {
  const {
    id,
    goal_id,
    run_spec: { version },
  } = run;
  return (
    <Card title="Details">
      <DescriptionList
        pairs={[
          ['Goal', <Link to={`/goals/${goal_id}`}>{run.title}</Link>],
          [
            'Script',
            <Link to={`/goals/${goal_id}/script?version=${version}`}>Version {version}</Link>,
          ],
          ['Answered by', run.answered_by && formatLabel(run.answered_by)],
          ['Attempt', run.attempt > 1 && run.attempt],
          ['Text message', run.text_question && formatLabel(run.text_question.status)],
          ['Line', run.stand_in && 'Sandbox: no phone rang'],
          ['Reference', <code>{id}</code>],
        ]}
      />
    </Card>
  );
}

function RunContent({ run }: { run: RunDetail }): ReactNode {
  const { id, verification, transcript, drift } = run;
  const { highlights, ...checkSelection } = useCheckSelection(verification);
  const isActive = isRunActive(run);
  const status = getRunStatus(run);
  const showChecklist = verification && transcript.length > 0;
  const detailCards = (
    <div className="stack last-when-narrow">
      <ResultFieldsCard receipt={run.receipt} />
      <RunDetailsCard run={run} />
    </div>
  );
  return (
    <Page
      title={formatRemoteParty(run)}
      backLink={['/calls', 'Calls']}
      subtitle={
        <>
          <Badge status={status} />
          {formatPhone(run.phone)} · {formatDateTime(run.created_at)}
        </>
      }
      actions={
        <>
          {isActive && !run.outcome && (
            <ActionButton
              variant="danger"
              icon={PhoneOff}
              onClick={() => callApi(cancelRun, { params: { id } })}
            >
              {run.status === 'queued' ? 'Cancel the call' : 'Hang up'}
            </ActionButton>
          )}
          {run.booking && (
            <a className="button secondary" href={buildDownloadUrl(getBookingFile, id)} download>
              <CalendarPlus />
              Add to calendar
            </a>
          )}
        </>
      }
    >
      {isUnsettled(run) ? (
        <SettleRunCard run={run} />
      ) : (
        run.summary && (
          <Notice tone={status[1]}>
            <strong>{run.summary}</strong>
          </Notice>
        )
      )}
      <div className="columns">
        <div className="stack">
          {!isActive && <RunStats run={run} />}
          <Card
            title="Transcript"
            actions={
              isActive &&
              !run.outcome &&
              transcript.length > 0 && <Badge status={['Live', 'live']} />
            }
          >
            {run.transcript_partial && !isActive && (
              <Notice tone="warning">Part of this call was not heard or stored.</Notice>
            )}
            <AnnotationNotice run={run} />
            {transcript.length > 0 ? (
              <Transcript
                turns={transcript}
                remotePartyName={
                  run.source === 'inbound' ? 'Caller' : (run.callee_name ?? 'Callee')
                }
                highlights={[...getAnnotationHighlights(run), ...highlights]}
                offTopicTurns={findOffTopicTurns(run)}
                showOffsets
              />
            ) : (
              <EmptyState
                icon={Phone}
                title={isActive ? 'Nothing has been said yet' : 'Nothing was said'}
              >
                {describeEmptyTranscript(run)}
              </EmptyState>
            )}
          </Card>
          {showChecklist && detailCards}
        </div>
        <div className="stack">
          {showChecklist && (
            <VerificationChecklist verdict={verification} {...checkSelection}>
              {verification.ghost_booking_prevented && <SavePatternButton run={run} />}
            </VerificationChecklist>
          )}
          {!showChecklist && detailCards}
          {drift && <DriftCard run={run} drift={drift} />}
        </div>
      </div>
    </Page>
  );
}

export function RunPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <QueryBoundary query={useApiQuery(getRun, { params: { id } }, isRunActive)}>
      {(run) => <RunContent key={id} run={run} />}
    </QueryBoundary>
  );
}
