import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { getGoalState, isGoalWorking, type GoalState } from '../../api/contract/goals.js';
import { CallersTab } from '../hotlines/callers-tab.js';
import { KnowledgeTab } from '../hotlines/knowledge.js';
import { useApiQuery, useSession } from '../lib/api.js';
import { formatDateTime } from '../lib/format.js';
import { getGoalStatus, GOAL_KIND_LABELS } from '../lib/statuses.js';
import { PublishTab } from '../publishing/publish-tab.js';
import { RunsTable } from '../runs/runs-page.js';
import { Page, Tabs } from '../ui/page.js';
import { Badge, Card } from '../ui/primitives.js';
import { QueryBoundary } from '../ui/states.js';
import { CloseGoalButton } from './report.js';
import { ReviewsTab } from './reviews-tab.js';
import { ScriptTab } from './script-tab.js';
import { SummaryTab } from './summary-tab.js';
import { TryTab } from './try-tab.js';

type Tab = [path: string, name: string, Content: (props: { goal: GoalState }) => ReactNode];

const RunsTab: Tab[2] = ({ goal }) => (
  <Card flush>
    <RunsTable goalId={goal.id} />
  </Card>
);

function listTabs({ kind, run_specs, published }: GoalState): Tab[] {
  const hasRunSpec = run_specs.length > 0;
  const tabs: (Tab | false)[] = [
    ['', 'Summary', SummaryTab],
    kind === 'inbound' && ['knowledge', 'Knowledge', KnowledgeTab],
    hasRunSpec && ['script', 'Script', ScriptTab],
    hasRunSpec && ['try', 'Try it', TryTab],
    hasRunSpec && kind === 'reusable' && ['publish', 'Publish', PublishTab],
    hasRunSpec && kind === 'reusable' && ['calls', 'Calls', RunsTab],
    hasRunSpec && kind === 'inbound' && ['calls', 'Callers', CallersTab],
    published && ['reviews', 'Reviews', ReviewsTab],
  ];
  return tabs.filter((tab) => tab !== false);
}

function formatGoalTitle({ run_specs, plan, intent, objective }: GoalState): string {
  const runSpec = plan && plan.steps.length > 1 ? undefined : run_specs.at(-1);
  const title = runSpec?.spec.title ?? intent?.goal ?? objective;
  return title.length > 110 ? `${title.slice(0, 100).replace(/ \S*$/, '')}…` : title;
}

function GoalContent({ goal, tab }: { goal: GoalState; tab: string }): ReactNode {
  const temporalUiUrl = useSession()?.temporal_ui_url;
  const tabs = listTabs(goal);
  const Content = tabs.find(([path]) => path === tab)?.[2] ?? SummaryTab;
  return (
    <Page
      title={formatGoalTitle(goal)}
      backLink={goal.kind === 'inbound' ? ['/hotlines', 'Hotlines'] : ['/goals', 'Goals']}
      subtitle={
        <>
          <Badge status={getGoalStatus(goal)} />
          {goal.kind && `${GOAL_KIND_LABELS[goal.kind]} · `}Started{' '}
          {formatDateTime(goal.created_at)}
        </>
      }
      actions={
        <>
          {temporalUiUrl && (
            <a
              className="button secondary"
              href={`${temporalUiUrl}/workflows/${encodeURIComponent(goal.workflow_id)}`}
              target="_blank"
              rel="noreferrer"
            >
              <ExternalLink />
              Workflow in Temporal
            </a>
          )}
          {goal.status !== 'closed' && <CloseGoalButton goal={goal} />}
        </>
      }
    >
      <Tabs
        name="This Goal"
        tabs={tabs.map(([path, name]) => [`/goals/${goal.id}${path && `/${path}`}`, name])}
      />
      <Content goal={goal} />
    </Page>
  );
}

export function GoalPage(): ReactNode {
  const { id = '', tab = '' } = useParams();
  return (
    <QueryBoundary query={useApiQuery(getGoalState, { params: { id } }, isGoalWorking)}>
      {(goal) => <GoalContent key={id} goal={goal} tab={tab} />}
    </QueryBoundary>
  );
}
