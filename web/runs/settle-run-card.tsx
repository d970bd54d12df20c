import type { ReactNode } from 'react';
import type * as z from 'zod';
import { settleRun, type RunResponse } from '../../api/contract/runs.js';
import { callApi } from '../lib/api.js';
import { formatDateTime, formatPhone, formatSlotsInText } from '../lib/format.js';
import { DialogButton, Field, getFormText } from '../ui/forms.js';
import { Card } from '../ui/primitives.js';

export const isUnsettled = ({ status, standing: bookingStatus }: RunResponse): boolean =>
  status === 'parked' || bookingStatus === 'unsettled';

function describeUnsettledRun({ status, summary }: RunResponse): string {
  if (status === 'parked')
    return 'The phone company never said whether this call went out, so it will not be dialled again by itself. Check their call log, or ask the person.';
  return `${formatSlotsInText(summary ?? '')} Read the transcript, or ask them.`;
}

export function SettleRunCard({ run }: { run: RunResponse }): ReactNode {
  const repairTarget = run.verification?.repair_target;
  const outcomeWord = run.action ? 'agreed' : 'booked';
  const submitSettlement = (body: z.input<typeof settleRun.body>): Promise<RunResponse> =>
    callApi(settleRun, { params: { id: run.id }, body });
  return (
    <Card
      title={run.status === 'parked' ? 'Did this call go out?' : `Is this ${outcomeWord}?`}
      hint={[run.callee_name, formatPhone(run.phone), formatDateTime(run.created_at)]
        .filter(Boolean)
        .join(' · ')}
    >
      <p>{describeUnsettledRun(run)}</p>
      <div className="row">
        {run.may_book && (
          <DialogButton
            label="It is booked"
            variant="primary"
            title="When is it booked for?"
            submitLabel="Record the booking"
            onSubmit={(form) =>
              submitSettlement({
                booked: { date: getFormText(form, 'date'), time: getFormText(form, 'time') },
              })
            }
          >
            <p className="muted">In the time zone {run.timezone}. It is recorded on your word.</p>
            <div className="field-row">
              <Field label="Date">
                <input
                  name="date"
                  type="date"
                  required
                  defaultValue={repairTarget?.appointment_date}
                />
              </Field>
              <Field label="Time">
                <input
                  name="time"
                  type="time"
                  required
                  defaultValue={repairTarget?.appointment_time}
                />
              </Field>
            </div>
          </DialogButton>
        )}
        {run.action && (
          <DialogButton
            label="It is agreed"
            variant="primary"
            title="Record the agreement?"
            submitLabel="Record it"
            onSubmit={() => submitSettlement({ agreed: true })}
          >
            <p>This records, on your word, that they agreed to {run.action.what}.</p>
          </DialogButton>
        )}
        <DialogButton
          label={run.may_book || run.action ? `Nothing is ${outcomeWord}` : 'I have checked'}
          title="Settle this call?"
          submitLabel="Settle it"
          onSubmit={() => submitSettlement(run.action ? { agreed: false } : { booked: null })}
        >
          <p>
            This records that the call {outcomeWord} nothing, so another call may be made in its
            place. It cannot be undone.
          </p>
        </DialogButton>
      </div>
    </Card>
  );
}
