import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createKey, listKeys, revokeKey, type KeyResponse } from '../../api/contract/accounts.js';
import { callApi, usePagedList, useSession } from '../lib/api.js';
import { formatDateTime } from '../lib/format.js';
import { Checkbox, DialogButton, Field, getFormText } from '../ui/forms.js';
import { Badge, Card } from '../ui/primitives.js';
import { SecretNotice } from '../ui/secret-notice.js';
import { getRowId, PagedTable, type Column } from '../ui/table.js';

type Scope = KeyResponse['scopes'][number];

const SCOPE_LABELS: Record<Scope, string> = {
  author: 'Write Goals',
  approve: 'Approve and publish',
  run: 'Place published calls',
};

function KeyStatusCell({
  apiKey: { id, name, current, from_settings, revoked_at },
}: {
  apiKey: KeyResponse;
}): ReactNode {
  if (revoked_at) return <Badge status={['Revoked', 'neutral']} />;
  return (
    <div className="row">
      {current && <Badge status={['Signed in', 'success']} />}
      {!from_settings && (
        <DialogButton
          label="Revoke"
          variant="ghost"
          title={`Revoke “${name}”?`}
          submitLabel="Revoke it"
          destructive
          onSubmit={() => callApi(revokeKey, { params: { id } })}
        >
          <p>
            It stops working at once, and every browser that signed in with it is signed out
            {current && ', this one included'}.
          </p>
        </DialogButton>
      )}
    </div>
  );
}

const COLUMNS: Column<KeyResponse>[] = [
  {
    name: 'Key',
    kind: 'main',
    renderCell: ({ name, scopes }) => (
      <>
        <strong>{name}</strong>
        <p className="muted small">{scopes.map((scope) => SCOPE_LABELS[scope]).join(' · ')}</p>
      </>
    ),
  },
  { name: 'Owner', kind: 'wide-only', renderCell: ({ owner_id }) => owner_id },
  {
    name: 'Created',
    kind: 'wide-only',
    renderCell: ({ created_at }) => formatDateTime(created_at),
  },
  { name: 'State', kind: 'actions', renderCell: (key) => <KeyStatusCell apiKey={key} /> },
];

export function ApiKeysTab(): ReactNode {
  const [secret, setSecret] = useState<string | null>();
  const sessionScopes = useSession()?.key.scopes ?? [];
  async function submitKey(form: FormData): Promise<void> {
    const scopes = form.getAll('scopes') as Scope[];
    if (scopes.length === 0) throw new Error('Choose at least one thing that the key may do.');
    setSecret(
      (await callApi(createKey, { body: { name: getFormText(form, 'name'), scopes } })).secret,
    );
  }
  return (
    <>
      <SecretNotice name="new key" secret={secret} />
      <Card
        flush
        title="API keys"
        hint="For your own systems, an AI assistant, or signing in on another device."
        actions={
          <DialogButton
            label="New key"
            variant="primary"
            icon={Plus}
            title="Create a key"
            submitLabel="Create the key"
            onSubmit={submitKey}
          >
            <Field label="Name" hint="Who or what will use it.">
              <input name="name" required />
            </Field>
            <fieldset className="stack tight">
              <legend>It may</legend>
              {sessionScopes.map((scope) => (
                <Checkbox key={scope} name="scopes" value={scope}>
                  {SCOPE_LABELS[scope]}
                </Checkbox>
              ))}
            </fieldset>
          </DialogButton>
        }
      >
        <PagedTable
          list={usePagedList(listKeys)}
          getRowKey={getRowId}
          columns={COLUMNS}
          emptyState={null}
        />
      </Card>
    </>
  );
}
