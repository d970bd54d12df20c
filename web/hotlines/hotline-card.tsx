import { Headset } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { GoalState } from '../../api/contract/goals.js';
import {
  getHotline,
  requestBinding,
  unbindHotline,
  type HotlineResponse,
} from '../../api/contract/hotlines.js';
import { callApi, useApiQuery } from '../lib/api.js';
import { formatPhone, formatPlural } from '../lib/format.js';
import type { BadgeStatus } from '../lib/statuses.js';
import { DialogButton, Field, getFormText } from '../ui/forms.js';
import { Badge, Card, Notice } from '../ui/primitives.js';
import { QueryBoundary } from '../ui/states.js';

const BINDING_STATUSES: Record<NonNullable<HotlineResponse['number']>['state'], BadgeStatus> = {
  connecting: ['Connecting', 'live'],
  connected: ['Answering', 'success'],
  releasing: ['Disconnecting', 'live'],
};

export function HotlineCard({ goal }: { goal: GoalState }): ReactNode {
  const params = { id: goal.id };
  const query = useApiQuery(
    getHotline,
    { params },
    ({ number }) => !!number && number.state !== 'connected',
  );
  const latestRunSpec = goal.run_specs.at(-1);
  const canRequestBinding =
    goal.status === 'open' &&
    goal.waiting_for?.type !== 'approval' &&
    latestRunSpec?.rehearsal?.conclusion === 'ok';
  return (
    <QueryBoundary query={query}>
      {({ number, live_version, candidate_version, open_messages }) => {
        const showBindButton =
          canRequestBinding && (!number?.points_here || candidate_version !== null);
        return (
          (number || showBindButton) && (
            <Card
              title="The line"
              actions={
                <Badge
                  status={number ? BINDING_STATUSES[number.state] : ['Not answering', 'neutral']}
                />
              }
            >
              {number && (
                <div className="party">
                  <span className="icon-tile">
                    <Headset />
                  </span>
                  <div>
                    <strong>{formatPhone(number.phone)}</strong>
                    {live_version && <span className="muted">Version {live_version} answers</span>}
                  </div>
                </div>
              )}
              {number?.state === 'connected' && !number.points_here && (
                <Notice tone="warning">
                  Ringfence’s address has changed, so calls do not reach it. Put it live again to
                  mend that.
                </Notice>
              )}
              <div className="row">
                {showBindButton && (
                  <DialogButton
                    label={`Put version ${latestRunSpec.version} live`}
                    variant="primary"
                    title="Which number should it answer?"
                    submitLabel="Review the change"
                    onSubmit={(form) =>
                      callApi(requestBinding, {
                        params,
                        body: { phone: getFormText(form, 'phone') || undefined },
                      })
                    }
                  >
                    <Field
                      label="Number"
                      hint="One of your Twilio numbers. Leave it empty for Ringfence to choose. Nothing changes until you approve."
                    >
                      <input name="phone" type="tel" defaultValue={number?.phone} />
                    </Field>
                  </DialogButton>
                )}
                {number && (
                  <DialogButton
                    label="Stop answering"
                    title="Stop answering this number?"
                    submitLabel="Stop answering"
                    destructive
                    onSubmit={() => callApi(unbindHotline, { params })}
                  >
                    <p>{formatPhone(number.phone)} goes back to the settings that it had before.</p>
                  </DialogButton>
                )}
                {open_messages > 0 && (
                  <Link to={`/goals/${goal.id}/calls`}>
                    {formatPlural(open_messages, 'message')} from callers
                  </Link>
                )}
              </div>
            </Card>
          )
        );
      }}
    </QueryBoundary>
  );
}
