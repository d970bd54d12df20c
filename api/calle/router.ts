import express, { type Router } from 'express';
import * as z from 'zod';
import { AppError, NotFoundError } from '../../domain/common/errors.js';
import { parseInput } from '../../domain/common/parse-input.js';
import { analyzeDrift } from '../../domain/drift/index.js';
import { GateInput } from '../../domain/gate/index.js';
import { FIRST_OWNER_ID } from '../../services/accounts/api-keys.js';
import { isCalleCallRecorded, recordCalleCall } from '../../services/bookings/calle-calls.js';
import type { ApiDeps } from '../deps.js';
import { parseJsonBody } from '../http/json-body.js';
import { createRateLimiter } from '../http/rate-limit.js';
import { verifyCallForOwner } from '../transcript-analysis.js';

const CalleEvent = z.object({ data: z.object({ id: z.string().regex(/^call_[\w-]{1,200}$/) }) });
const CalleCallSnapshot = z.looseObject({
  status: z.string(),
  task: z.string().default(''),
  recipients: z.array(z.looseObject({ phones: z.array(z.string()).catch([]) })).nullish(),
  metadata: z.looseObject({ ringfence: z.looseObject({}).optional() }).nullish(),
});

const MAX_WEBHOOKS_PER_MINUTE = 600;

/** CALL-E does not sign its webhooks, so only the id is used, and the call is fetched with our key. */
export function createCalleRouter(deps: ApiDeps): Router {
  const { calle } = deps;
  const rateLimiter = createRateLimiter(MAX_WEBHOOKS_PER_MINUTE, () => 'all');
  return express
    .Router()
    .post('/calle/webhook', rateLimiter, parseJsonBody, async (request, response) => {
      if (!calle) throw new NotFoundError('receiver: CALLE_API_KEY is not set');
      const { id } = parseInput(CalleEvent, request.body).data;
      // A repeated webhook must not be charged for a second annotation.
      if (await isCalleCallRecorded(deps, id)) return void response.json({ ok: true });
      const call = CalleCallSnapshot.safeParse(await calle.fetchCall(id)).data;
      if (!call) throw new NotFoundError('CALL-E call');
      if (['queued', 'in_progress'].includes(call.status))
        throw new AppError('call_not_ready', 'The call has not ended.');
      // The metadata predates the call: its `now` would make an old hold check count as fresh, and
      // its `annotations` cannot describe the transcript.
      const input = call.metadata?.ringfence && {
        ...call.metadata.ringfence,
        now: undefined,
        annotations: undefined,
      };
      const result = await verifyCallForOwner(deps, FIRST_OWNER_ID, call, input);
      const booking =
        result.verdict.decision === 'ALLOW' ? GateInput.parse(input).intended_value : null;
      const phones = (call.recipients ?? []).flatMap((recipient) => recipient.phones);
      await recordCalleCall(deps, {
        ...result,
        id,
        booking,
        phones: result.annotations ? phones : [],
        drift: analyzeDrift(call, call.task),
      });
      response.json({ ok: true });
    });
}
