import { Plus, Send, Webhook } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as webhooks from '../../api/contract/webhooks.js';
import { callApi, usePagedList } from '../lib/api.js';
import { formatDateTime, formatLatency } from '../lib/format.js';
import type { BadgeStatus } from '../lib/statuses.js';
import { ActionButton, Checkbox, DialogButton, Field, getFormText } from '../ui/forms.js';
import { Badge, Card, CodeBlock } from '../ui/primitives.js';
import { SecretNotice } from '../ui/secret-notice.js';
import { EmptyState } from '../ui/states.js';
import { getRowId, PagedTable, type Column } from '../ui/table.js';

const EVENT_LABELS: Record<webhooks.DeliveryResponse['type'], string> = {
  'run.finished': 'A call ended',
  'booking.verified': 'A booking was verified',
  'text.settled': 'A text confirmation ended',
  'goal.awaiting_owner': 'A Goal needs you',
  'webhook.test': 'Test',
};

const DELIVERY_STATUSES: Record<webhooks.DeliveryResponse['status'], BadgeStatus> = {
  pending: ['Sending', 'live'],
  delivered: ['Delivered', 'success'],
  failed: ['Failed', 'error'],
};

const WEBHOOK_COLUMNS: Column<webhooks.WebhookResponse>[] = [
  {
    name: 'Address',
    kind: 'main',
    renderCell: ({ url, events }) => (
      <>
        <code>{url}</code>
        <p className="muted small">{events.map((event) => EVENT_LABELS[event]).join(' · ')}</p>
      </>
    ),
  },
  {
    name: 'Actions',
    kind: 'actions',
    renderCell: ({ id, url }) => (
      <div className="row">
        <ActionButton
          variant="ghost"
          onClick={() => callApi(webhooks.testWebhook, { params: { id } })}
        >
          Send a test
        </ActionButton>
        <ActionButton
          variant="ghost"
          onClick={() => callApi(webhooks.replayFailedDeliveries, { params: { id } })}
        >
          Resend failed
        </ActionButton>
        <DialogButton
          label="Remove"
          variant="ghost"
          title="Remove this webhook?"
          submitLabel="Remove it"
          destructive
          onSubmit={() => callApi(webhooks.removeWebhook, { params: { id } })}
        >
          <p>
            Nothing more is sent to <code>{url}</code>, and its deliveries are forgotten.
          </p>
        </DialogButton>
      </div>
    ),
  },
];

function DeliveryDetails({
  delivery: { id, type, attempts, next_attempt_at, payload },
}: {
  delivery: webhooks.DeliveryResponse;
}): ReactNode {
  return (
    <details className="disclosure">
      <summary>{EVENT_LABELS[type]}</summary>
      <div className="stack tight">
        {attempts.map(({ at: timestamp, error, response_status, duration_ms }, index) => (
          <p key={index} className="small">
            <span className="muted">{formatDateTime(timestamp)}</span>{' '}
            {error ?? `Accepted with ${response_status}`}{' '}
            <span className="muted">({formatLatency(duration_ms)})</span>
          </p>
        ))}
        {next_attempt_at && (
          <p className="muted small">Next try: {formatDateTime(next_attempt_at)}</p>
        )}
        <CodeBlock name="the payload" text={JSON.stringify(payload, null, 2)} />
        <div className="row">
          <ActionButton
            icon={Send}
            onClick={() => callApi(webhooks.replayDelivery, { params: { id } })}
          >
            Send again
          </ActionButton>
        </div>
      </div>
    </details>
  );
}

const DELIVERY_COLUMNS: Column<webhooks.DeliveryResponse>[] = [
  {
    name: 'Event',
    kind: 'main',
    renderCell: (delivery) => <DeliveryDetails delivery={delivery} />,
  },
  { name: 'Tries', kind: 'wide-only', renderCell: ({ attempts }) => attempts.length },
  { name: 'When', kind: 'wide-only', renderCell: ({ created_at }) => formatDateTime(created_at) },
  {
    name: 'Status',
    renderCell: ({ status, attempts }) => (
      <Badge
        status={
          status === 'pending' && attempts.at(-1)?.error
            ? ['Retrying', 'warning']
            : DELIVERY_STATUSES[status]
        }
      />
    ),
  },
];

export function WebhooksTab(): ReactNode {
  const [secret, setSecret] = useState<string | null>();
  async function submitWebhook(form: FormData): Promise<void> {
    const events = form.getAll('events') as webhooks.WebhookResponse['events'];
    if (events.length === 0) throw new Error('Choose at least one event.');
    setSecret(
      (await callApi(webhooks.createWebhook, { body: { url: getFormText(form, 'url'), events } }))
        .secret,
    );
  }
  return (
    <>
      <SecretNotice name="signing secret" secret={secret} />
      <Card
        flush
        title="Webhooks"
        hint="Ringfence tells your own systems when something happens."
        actions={
          <DialogButton
            label="New webhook"
            variant="primary"
            icon={Plus}
            title="Add a webhook"
            submitLabel="Add the webhook"
            onSubmit={submitWebhook}
          >
            <Field label="Address">
              <input name="url" type="url" placeholder="https://" required />
            </Field>
            <fieldset className="stack tight">
              <legend>Tell it when</legend>
              {webhooks.WEBHOOK_EVENTS.map((event) => (
                <Checkbox key={event} name="events" value={event} defaultChecked>
                  {EVENT_LABELS[event]}
                </Checkbox>
              ))}
            </fieldset>
          </DialogButton>
        }
      >
        <PagedTable
          list={usePagedList(webhooks.listWebhooks)}
          getRowKey={getRowId}
          columns={WEBHOOK_COLUMNS}
          emptyState={
            <EmptyState icon={Webhook} title="No webhooks">
              Add one to have results and bookings sent to your calendar or CRM.
            </EmptyState>
          }
        />
      </Card>
      <Card flush title="Deliveries">
        <PagedTable
          list={usePagedList(webhooks.listDeliveries)}
          getRowKey={getRowId}
          columns={DELIVERY_COLUMNS}
          emptyState={
            <EmptyState icon={Send} title="Nothing sent yet">
              Every attempt is listed here, and can be sent again.
            </EmptyState>
          }
        />
      </Card>
    </>
  );
}
