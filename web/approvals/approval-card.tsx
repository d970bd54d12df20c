import { Headset, Megaphone, PhoneOutgoing, ShieldAlert, type LucideIcon } from 'lucide-react';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { Link, useMatch } from 'react-router';
import { decideApproval, type ApprovalResponse } from '../../api/contract/approvals.js';
import { getRunSpec } from '../../api/contract/run-specs.js';
import { RehearsalsCard } from '../goals/rehearsals-card.js';
import { ScriptView } from '../goals/script.js';
import { callApi, useApiMutation, useApiQuery, useSession } from '../lib/api.js';
import { formatDateTime, formatLabel, formatPhone, formatPlural } from '../lib/format.js';
import { InlineText } from '../ui/message-text.js';
import { Badge, BulletList, Button, Card, DescriptionList } from '../ui/primitives.js';
import { ErrorNotice, QueryBoundary } from '../ui/states.js';

interface ApprovalSummary {
  title: string;
  approveLabel: string;
  icon: LucideIcon;
  parties: { headline: string; note: string | null; version: number }[];
}

/** Reads `request`, which the approval digest covers, rather than the text of `card`. */
function summarizeRequest({
  tool,
  arguments: grant,
}: ApprovalResponse['request']): ApprovalSummary {
  switch (tool) {
    case 'submit_voice_run':
      return {
        title:
          grant.calls.length > 1 ? `Approve ${grant.calls.length} calls?` : 'Approve this call?',
        approveLabel: 'Approve and call',
        icon: PhoneOutgoing,
        parties: grant.calls.map(({ phone, terms, run_spec: { version } }) => ({
          headline: formatPhone(phone),
          note: terms.callee_name,
          version,
        })),
      };
    case 'launch_campaign':
      return {
        title: 'Launch this campaign?',
        approveLabel: 'Approve and launch',
        icon: Megaphone,
        parties: [
          {
            headline: `${formatPlural(grant.rows, 'row')} to call`,
            note: null,
            version: grant.run_spec.version,
          },
        ],
      };
    case 'bind_hotline':
      return {
        title: 'Put this hotline live?',
        approveLabel: 'Approve and go live',
        icon: Headset,
        parties: [
          {
            headline: formatPhone(grant.phone),
            note: 'The number that callers dial',
            version: grant.run_spec.version,
          },
        ],
      };
  }
}

function RunSpecEvidence({ goalId, version }: { goalId: string; version: number }): ReactNode {
  return (
    <details className="disclosure">
      <summary>Read the script and rehearsals of version {version}</summary>
      <div className="stack">
        <QueryBoundary
          query={useApiQuery(getRunSpec, { params: { id: goalId, version: String(version) } })}
        >
          {(runSpec) => (
            <>
              <Card>
                <ScriptView spec={runSpec.spec} />
              </Card>
              <RehearsalsCard runSpec={runSpec} />
            </>
          )}
        </QueryBoundary>
        <Link to={`/goals/${goalId}/try?version=${version}`}>Try this version yourself first</Link>
      </div>
    </details>
  );
}

const RISK_TONES = { low: 'neutral', medium: 'warning', high: 'error' } as const;

/**
 * The buttons stay disabled this long after mount, so that a click aimed at the previous content
 * cannot decide the approval.
 */
const CLICK_GUARD_MS = 600;

function useClickGuardElapsed(): boolean {
  const [guardElapsed, setGuardElapsed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setGuardElapsed(true), CLICK_GUARD_MS);
    return () => clearTimeout(timer);
  }, []);
  return guardElapsed;
}

export function ApprovalCard({ approval }: { approval: ApprovalResponse }): ReactNode {
  const { id, digest, card, request, goal_id, expires_at } = approval;
  const { title, approveLabel, icon: Icon, parties } = summarizeRequest(request);
  const headingId = useId();
  const guardElapsed = useClickGuardElapsed();
  const isOnCampaignPage = useMatch('/campaigns/:id');
  const canApprove = useSession()?.key.scopes.includes('approve');
  const decisionMutation = useApiMutation((decision: 'approve' | 'reject') =>
    callApi(decideApproval, { params: { id }, body: { decision, digest } }),
  );
  const getButtonProps = (decision: 'approve' | 'reject'): Parameters<typeof Button>[0] => ({
    disabled: !guardElapsed || !canApprove || decisionMutation.isPending,
    isLoading: decisionMutation.isPending && decisionMutation.variables === decision,
    onClick: () => decisionMutation.mutate(decision),
  });
  return (
    <section className="approval" aria-labelledby={headingId}>
      <header>
        <ShieldAlert />
        <div className="grow">
          <h2 id={headingId}>{title}</h2>
          <p className="small">Only the button below approves it. A “yes” in the chat does not.</p>
        </div>
        <Badge status={[`${formatLabel(card.risk_level)} risk`, RISK_TONES[card.risk_level]]} />
      </header>
      <div className="body stack">
        {parties.map(({ headline, note, version }, index) => (
          <div key={index} className="party">
            <span className="icon-tile warning">
              <Icon />
            </span>
            <div>
              <strong>{headline}</strong>
              <span className="muted">
                {note && `${note} · `}Script version {version}
              </span>
            </div>
          </div>
        ))}
        <DescriptionList
          pairs={[
            ['What it will do', <BulletList lines={card.action} />],
            ['Why', card.why],
            ['Evidence', <BulletList lines={card.evidence} />],
            ['Risks', <BulletList lines={card.risks} />],
            ['You allow', <strong>{card.authorises}</strong>],
            ['Safer choice', <InlineText text={card.safest_alternative} />],
          ]}
        />
        {[...new Set(parties.map(({ version }) => version))].map((version) => (
          <RunSpecEvidence key={version} goalId={goal_id} version={version} />
        ))}
        {request.tool === 'launch_campaign' && !isOnCampaignPage && (
          <Link to="/campaigns">See the rows under Campaigns</Link>
        )}
        <ErrorNotice error={decisionMutation.error} />
      </div>
      <footer className="space-between">
        <div className="row">
          <Button variant="primary" icon={Icon} {...getButtonProps('approve')}>
            {approveLabel}
          </Button>
          <Button {...getButtonProps('reject')}>Reject</Button>
        </div>
        <span className="muted small">
          {canApprove
            ? `Expires ${formatDateTime(expires_at)}`
            : 'The key that you signed in with cannot approve.'}
        </span>
      </footer>
    </section>
  );
}
