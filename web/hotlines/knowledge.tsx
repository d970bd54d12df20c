import { BookOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { GoalState, RunSpecResponse } from '../../api/contract/goals.js';
import {
  diffKnowledge,
  getHotline,
  getKnowledge,
  type KnowledgePage,
} from '../../api/contract/hotlines.js';
import { useSelectedRunSpec, VersionPicker } from '../goals/version-picker.js';
import { useApiQuery, usePagedList } from '../lib/api.js';
import { formatCount, formatPlural } from '../lib/format.js';
import { SearchInput } from '../ui/forms.js';
import { BulletList, Card } from '../ui/primitives.js';
import { EmptyState, QueryBoundary } from '../ui/states.js';
import { getRowId, PagedTable } from '../ui/table.js';
import { MaterialsCard } from './materials.js';

type KnowledgeEntry = KnowledgePage['data'][number];

export const formatKnowledgeSource = ({
  filename,
  heading,
  place: sourceLocation,
}: KnowledgeEntry): string => [filename, heading, sourceLocation].filter(Boolean).join(' · ');

const renderPassage = (entry: KnowledgeEntry): ReactNode => (
  <>
    <p className="pre-wrap">{entry.text}</p>
    <p className="muted small">{formatKnowledgeSource(entry)}</p>
  </>
);

function KnowledgeEntriesCard({ goal, version }: { goal: GoalState; version: number }): ReactNode {
  const [searchText, setSearchText] = useState<string>();
  const list = usePagedList(getKnowledge, {
    params: { id: goal.id, version: String(version) },
    query: { q: searchText },
  });
  return (
    <Card
      flush
      title="What it knows"
      hint="Only the words of your files."
      actions={<VersionPicker goal={goal} />}
    >
      <div className="list-row">
        <SearchInput label="Ask as a caller would" onSearch={setSearchText} />
      </div>
      <PagedTable
        list={list}
        getRowKey={getRowId}
        columns={[{ name: 'Passage and source', kind: 'main', renderCell: renderPassage }]}
        emptyState={
          <EmptyState icon={BookOpen} title="Nothing on that">
            The agent would say that it does not know.
          </EmptyState>
        }
      />
    </Card>
  );
}

const EXCLUSION_REASON_LABELS: Record<KnowledgePage['set_aside'][number]['why'], string> = {
  instruction: 'It tries to give the agent orders',
  private: 'It looks private',
  overruled: 'You chose another passage over it',
};

function KnowledgeGapCards({
  goalId,
  hotline,
}: {
  goalId: string;
  hotline: NonNullable<RunSpecResponse['spec']['hotline']>;
}): ReactNode {
  const gaps = [...new Set([...hotline.caller_questions, ...hotline.gaps])];
  const { set_aside } = hotline.knowledge;
  return (
    <>
      <Card title="Gaps" hint="What callers have asked or may ask, and the files did not say.">
        <div>
          {gaps.length > 0 ? <BulletList lines={gaps} /> : <p className="muted">None is known.</p>}
        </div>
        <Link to={`/goals/${goalId}/calls`}>See what callers asked</Link>
      </Card>
      {set_aside.length > 0 && (
        <Card title="Left out" hint="Words in your files that the agent never sees.">
          {set_aside.map(({ quote, why: reason }, index) => (
            <div key={index} className="stack tight">
              <strong>{EXCLUSION_REASON_LABELS[reason]}</strong>
              <blockquote>{quote}</blockquote>
            </div>
          ))}
        </Card>
      )}
    </>
  );
}

export function KnowledgeTab({ goal }: { goal: GoalState }): ReactNode {
  const runSpec = useSelectedRunSpec(goal);
  const hotline = runSpec?.spec.hotline;
  return (
    <div className="columns">
      {runSpec ? (
        <KnowledgeEntriesCard goal={goal} version={runSpec.version} />
      ) : (
        <Card flush>
          <EmptyState icon={BookOpen} title="It knows nothing yet">
            Add files and confirm the request. What it learns appears here, with its sources.
          </EmptyState>
        </Card>
      )}
      <div className="stack">
        <QueryBoundary query={useApiQuery(getHotline, { params: { id: goal.id } })}>
          {({ materials }) => <MaterialsCard goalId={goal.id} materials={materials} />}
        </QueryBoundary>
        {hotline && <KnowledgeGapCards goalId={goal.id} hotline={hotline} />}
      </div>
    </div>
  );
}

export function KnowledgeDiff({
  goalId,
  from,
  to,
}: {
  goalId: string;
  from: number;
  to: number;
}): ReactNode {
  return (
    <QueryBoundary
      query={useApiQuery(diffKnowledge, {
        params: { id: goalId, version: String(to) },
        query: { from },
      })}
    >
      {({ added, removed, added_count, removed_count }) =>
        added_count + removed_count > 0 && (
          <details className="disclosure">
            <summary>
              Knowledge: {formatPlural(added_count, 'passage')} added, {formatCount(removed_count)}{' '}
              removed
            </summary>
            <div className="stack tight">
              {removed.map(({ id, text, asked_as }) => (
                <p key={id}>
                  <del>{[...asked_as, text].join(' ')}</del>
                </p>
              ))}
              {added.map(({ id, text, asked_as }) => (
                <p key={`+${id}`}>
                  <ins>{[...asked_as, text].join(' ')}</ins>
                </p>
              ))}
            </div>
          </details>
        )
      }
    </QueryBoundary>
  );
}
