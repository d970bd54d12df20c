import { PhoneOff, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  addSuppressions,
  listSuppressions,
  removeSuppression,
  type SuppressionResponse,
} from '../../api/contract/accounts.js';
import { callApi, usePagedList } from '../lib/api.js';
import { formatDateTime, formatPhone, splitLines } from '../lib/format.js';
import { DialogButton, Field, getFormText, SearchInput } from '../ui/forms.js';
import { Card } from '../ui/primitives.js';
import { EmptyState } from '../ui/states.js';
import { PagedTable, type Column } from '../ui/table.js';

const COLUMNS: Column<SuppressionResponse>[] = [
  {
    name: 'Number',
    kind: 'main',
    renderCell: ({ phone, reason }) => (
      <>
        <strong>{formatPhone(phone)}</strong>
        <p className="muted small">{reason}</p>
      </>
    ),
  },
  { name: 'Added', kind: 'wide-only', renderCell: ({ created_at }) => formatDateTime(created_at) },
  {
    name: 'Actions',
    kind: 'actions',
    renderCell: ({ phone }) => (
      <DialogButton
        label="Remove"
        variant="ghost"
        title={`Allow calls to ${formatPhone(phone)}?`}
        submitLabel="Allow calls"
        destructive
        onSubmit={() => callApi(removeSuppression, { params: { phone } })}
      >
        <p>
          If they asked not to be called, remove them only once they have agreed to calls again.
        </p>
      </DialogButton>
    ),
  },
];

async function submitSuppressions(form: FormData): Promise<void> {
  const body = {
    phones: splitLines(getFormText(form, 'phones')),
    reason: getFormText(form, 'reason') || undefined,
  };
  const { unreadable } = await callApi(addSuppressions, { body });
  if (unreadable.length > 0)
    throw new Error(
      `Not added, since they cannot be read as numbers: ${unreadable.join('; ')}. Any others are on the list.`,
    );
}

export function SuppressionsTab(): ReactNode {
  const [phone, setPhone] = useState<string>();
  return (
    <Card
      flush
      title="Do not call"
      hint="Never called or texted. Anyone who asks on a call is added at once."
      actions={
        <DialogButton
          label="Add numbers"
          variant="primary"
          icon={Plus}
          title="Add to the list"
          submitLabel="Add them"
          onSubmit={submitSuppressions}
        >
          <Field label="Numbers" hint="One a line.">
            <textarea name="phones" required />
          </Field>
          <Field label="Reason (optional)">
            <input name="reason" />
          </Field>
        </DialogButton>
      }
    >
      <div className="list-row">
        <SearchInput label="Type a number" onSearch={setPhone} />
      </div>
      <PagedTable
        list={usePagedList(listSuppressions, { query: { phone } })}
        getRowKey={(row) => row.phone}
        columns={COLUMNS}
        emptyState={
          <EmptyState
            icon={PhoneOff}
            title={phone ? 'That number is not on the list' : 'The list is empty'}
          >
            Numbers that you add are left out of every Goal and campaign.
          </EmptyState>
        }
      />
    </Card>
  );
}
