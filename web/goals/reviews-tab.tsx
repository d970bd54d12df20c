import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { GoalState } from '../../api/contract/goals.js';
import {
  listReviews,
  setReviewCadence,
  startReview,
  type ReviewResponse,
} from '../../api/contract/hotlines.js';
import { callApi, useApiMutation, useApiQuery, type EndpointResponse } from '../lib/api.js';
import { formatDateTime, formatLabel, formatPlural } from '../lib/format.js';
import type { BadgeStatus } from '../lib/statuses.js';
import { ActionButton } from '../ui/forms.js';
import { Badge, Card } from '../ui/primitives.js';
import { EmptyState, ErrorNotice, QueryBoundary } from '../ui/states.js';

type Cadence = EndpointResponse<typeof listReviews>['cadence'];
const CADENCE_LABELS: Record<Cadence, string> = {
  off: 'Only when I ask',
  weekly: 'Every week',
  daily: 'Every day',
};

function getReviewStatus({ status, findings }: ReviewResponse): BadgeStatus {
  if (status === 'pending') return ['Reviewing', 'live'];
  if (status === 'failed') return ['Failed', 'error'];
  return findings.length > 0
    ? [formatPlural(findings.length, 'finding'), 'warning']
    : ['Nothing went wrong', 'success'];
}

function ReviewCard({ goalId, review }: { goalId: string; review: ReviewResponse }): ReactNode {
  const { calls, findings, candidate_version: candidateVersion, created_at } = review;
  return (
    <Card
      title={formatDateTime(created_at)}
      hint={`${formatPlural(calls, 'call')} read`}
      actions={<Badge status={getReviewStatus(review)} />}
    >
      {findings.length > 0 && (
        <>
          {findings.map(({ topic, count, examples, suggestion }, index) => (
            <div key={index} className="stack tight">
              <h3>
                {formatLabel(topic)} <span className="muted">· {formatPlural(count, 'call')}</span>
              </h3>
              {examples.map(({ run_id, text }, index) => (
                <blockquote key={index}>
                  “{text}” <Link to={`/calls/${run_id}`}>See the call</Link>
                </blockquote>
              ))}
              <p>{suggestion}</p>
            </div>
          ))}
          {candidateVersion && (
            <Link to={`/goals/${goalId}/script?version=${candidateVersion}`}>
              Read version {candidateVersion}, drafted from this review
            </Link>
          )}
        </>
      )}
    </Card>
  );
}

export function ReviewsTab({ goal: { id, status } }: { goal: GoalState }): ReactNode {
  const params = { id };
  const reviewsQuery = useApiQuery(
    listReviews,
    { params },
    ({ data }) => data[0]?.status === 'pending',
  );
  const cadenceMutation = useApiMutation((cadence: Cadence) =>
    callApi(setReviewCadence, { params, body: { cadence } }),
  );
  return (
    <QueryBoundary query={reviewsQuery}>
      {({ data, cadence }) => (
        <div className="stack readable-width">
          <Card
            title="Review past calls"
            hint="A review finds what went wrong and drafts a better version, at the cost of some model requests. Nothing goes live by itself."
          >
            {status === 'open' && (
              <div className="row">
                <select
                  aria-label="How often to review"
                  value={cadenceMutation.isPending ? cadenceMutation.variables : cadence}
                  onChange={({ target }) => cadenceMutation.mutate(target.value as Cadence)}
                >
                  {Object.entries(CADENCE_LABELS).map(([value, text]) => (
                    <option key={value} value={value}>
                      {text}
                    </option>
                  ))}
                </select>
                <ActionButton icon={ScanSearch} onClick={() => callApi(startReview, { params })}>
                  Review now
                </ActionButton>
                <ErrorNotice error={cadenceMutation.error} />
              </div>
            )}
          </Card>
          {data.map((review) => (
            <ReviewCard key={review.id} goalId={id} review={review} />
          ))}
          {data.length === 0 && (
            <EmptyState icon={ScanSearch} title="No reviews yet">
              Each one reads the calls since the one before.
            </EmptyState>
          )}
        </div>
      )}
    </QueryBoundary>
  );
}
