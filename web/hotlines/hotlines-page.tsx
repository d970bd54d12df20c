import { Headset, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { listHotlines } from '../../api/contract/console.js';
import { createGoal } from '../../api/contract/goals.js';
import { GOAL_COLUMNS } from '../goals/goals-page.js';
import { callApi, usePagedList } from '../lib/api.js';
import { BROWSER_TIME_ZONE } from '../lib/format.js';
import { DialogButton, Field, getFormText } from '../ui/forms.js';
import { Page } from '../ui/page.js';
import { Card } from '../ui/primitives.js';
import { EmptyState } from '../ui/states.js';
import { getRowId, PagedTable } from '../ui/table.js';

function NewHotlineButton(): ReactNode {
  const navigate = useNavigate();
  async function createHotline(form: FormData): Promise<void> {
    const body = {
      kind: 'inbound',
      objective: getFormText(form, 'objective'),
      timezone: BROWSER_TIME_ZONE,
    } as const;
    await navigate(`/goals/${(await callApi(createGoal, { body })).id}`);
  }
  return (
    <DialogButton
      label="New hotline"
      variant="primary"
      icon={Plus}
      title="Set up a hotline"
      submitLabel="Continue"
      onSubmit={createHotline}
    >
      <Field
        label="What should it do?"
        hint="Name your business, what callers ask, and when to hand over to a person. You add your files next."
      >
        <textarea
          name="objective"
          required
          placeholder="Answer shipping and refund questions for Harbor Goods, and take a message when unsure."
        />
      </Field>
    </DialogButton>
  );
}

export function HotlinesPage(): ReactNode {
  return (
    <Page
      title="Hotlines"
      subtitle="Numbers that answer callers from your own documents."
      actions={<NewHotlineButton />}
    >
      <Card flush>
        <PagedTable
          list={usePagedList(listHotlines)}
          getRowKey={getRowId}
          columns={GOAL_COLUMNS.filter(({ name }) => name !== 'Kind')}
          emptyState={
            <EmptyState icon={Headset} title="No hotlines yet">
              Give Ringfence your policies and FAQs. It learns them, rehearses, and goes live only
              when you approve. You can also <Link to="/chat/new">ask in the chat</Link>.
            </EmptyState>
          }
        />
      </Card>
    </Page>
  );
}
