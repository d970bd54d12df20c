import { Router, type Response } from 'express';
import type { LoggedCall } from './call-log.js';
import { SimulatedCall, type SimulatedCallOptions } from './call.js';
import {
  FakeCarrierError,
  type CarrierContext,
  type TwimlSource,
  type WebhookTarget,
} from './context.js';
import {
  parseCallCreate,
  parseCallUpdate,
  parseListQuery,
  parseMessageCreate,
  parseNumberUpdate,
} from './rest-forms.js';
import {
  toCallResource,
  toMessageResource,
  toNumberResource,
  toResourcePage,
} from './rest-resources.js';
import type { FakeSmsService } from './sms.js';

/** Numbers that Twilio's test credentials reject, with the error codes for calls and messages. */
const MAGIC_NUMBERS: Record<string, { calls: number; messages: number }> = {
  '+15005550001': { calls: 21217, messages: 21211 },
  '+15005550002': { calls: 21214, messages: 21612 },
  '+15005550003': { calls: 21215, messages: 21408 },
  '+15005550004': { calls: 21216, messages: 21610 },
};

const createServerError = (): FakeCarrierError =>
  new FakeCarrierError(20500, 'Internal Server Error', 500);

export const toWebhookTarget = (url?: string, method?: string): WebhookTarget | undefined =>
  url ? { url, method } : undefined;

function requireResource<T>(resource: T | undefined): T {
  if (!resource) throw new FakeCarrierError(20404, 'The requested resource was not found', 404);
  return resource;
}

/** Twilio's REST API under `/2010-04-01/Accounts/{sid}`. */
export function createRestRouter(
  context: CarrierContext,
  sms: FakeSmsService,
  onCall: (call: LoggedCall) => Promise<unknown>,
): Router {
  const { callLog, faults } = context;
  const unlistedSids = new Set<string>();
  const router = Router();

  /**
   * Runs `handleRequest` and sends its result. An injected fault fails the request either before
   * `handleRequest` runs, or after it (`accept_then_*`).
   */
  async function respondWithFaults(
    response: Response,
    requestKind: 'calls' | 'messages' | 'reads',
    phone: string | undefined,
    handleRequest: () => object | Promise<object>,
  ): Promise<void> {
    const fault = faults.consumeFault(
      [
        'rate_limit',
        'server_error',
        'reject',
        'accept_then_hang',
        'accept_then_reset',
        'accept_then_500',
      ],
      phone,
      (candidate) => candidate.on === requestKind,
    );
    if (fault?.type === 'rate_limit') throw new FakeCarrierError(20429, 'Too Many Requests', 429);
    if (fault?.type === 'server_error') throw createServerError();
    if (fault?.type === 'reject')
      throw new FakeCarrierError(fault.code, 'The request was rejected');
    const body = await handleRequest();
    if (fault?.type === 'accept_then_500') throw createServerError();
    if (fault?.type === 'accept_then_reset') response.socket?.resetAndDestroy();
    if (!fault)
      response
        .status(requestKind === 'reads' ? 200 : 201)
        .json({ account_sid: context.accountSid, ...body });
  }

  function validateNumbers(requestKind: 'calls' | 'messages', from: string, to: string): void {
    if (!callLog.findNumber(from))
      throw new FakeCarrierError(
        requestKind === 'calls' ? 21210 : 21606,
        "The 'From' number is not one of this account's",
      );
    const code = MAGIC_NUMBERS[to]?.[requestKind];
    if (code) throw new FakeCarrierError(code, "The 'To' number cannot be reached");
  }

  function validateWebhookUrls(...urls: (string | undefined)[]): void {
    if (urls.some((url) => url && !context.webhooks.isAllowedUrl(url)))
      throw new FakeCarrierError(
        21205,
        'The stand-in calls only loopback hosts and the public URL',
      );
  }

  router.post('/Calls.json', async (request, response) => {
    const form = parseCallCreate(request.body);
    const { To: to, From: from } = form;
    const twimlSource = toTwimlSource(form);
    if (!twimlSource)
      throw new FakeCarrierError(21205, "The 'Url' or 'Twiml' parameter is required");
    validateNumbers('calls', from, to);
    validateWebhookUrls(
      form.Url,
      form.FallbackUrl,
      form.StatusCallback,
      form.AsyncAmdStatusCallback,
    );
    const statusTarget = toWebhookTarget(form.StatusCallback, form.StatusCallbackMethod);
    const callOptions: SimulatedCallOptions = {
      simulatedCallee: context.getCallee(to),
      twimlSource,
      statusCallback: statusTarget && { ...statusTarget, events: form.StatusCallbackEvent },
      timeLimitSeconds: form.TimeLimit,
    };
    if (form.MachineDetection && !form.SendDigits) {
      const callback = toWebhookTarget(
        form.AsyncAmdStatusCallback,
        form.AsyncAmdStatusCallbackMethod,
      );
      callOptions.detection = {
        mode: form.MachineDetection,
        callback: form.AsyncAmd === 'true' ? callback : undefined,
      };
    }
    await respondWithFaults(response, 'calls', to, async () => {
      const call = callLog.createCall({
        direction: 'outbound-api',
        from,
        to,
        url: form.Url ?? null,
        timeLimitSeconds: form.TimeLimit,
        parentSid: null,
      });
      const acceptedResource = toCallResource(call);
      const listLag = faults.startHold('list_lag', to);
      if (listLag) unlistedSids.add(call.sid);
      void listLag?.then(() => unlistedSids.delete(call.sid));
      new SimulatedCall(context, call, callOptions);
      await onCall(call);
      return acceptedResource;
    });
  });

  router.get('/Calls.json', async (request, response) => {
    const { To, From, Status, ParentCallSid } = parseListQuery(request.query);
    const calls = (To ? callLog.listCallsTo(To) : [...callLog.calls.values()]).filter(
      (call) =>
        !unlistedSids.has(call.sid) &&
        (!From || call.from === From) &&
        (!Status || call.status === Status) &&
        (!ParentCallSid || call.parentSid === ParentCallSid),
    );
    await respondWithFaults(response, 'reads', To, () =>
      toResourcePage(request, 'calls', calls, toCallResource),
    );
  });

  router.get('/Calls/:sid.json', async (request, response) => {
    const call = requireResource(callLog.calls.get(request.params.sid));
    await respondWithFaults(response, 'reads', call.to, () => toCallResource(call));
  });

  router.post('/Calls/:sid.json', (request, response) => {
    const record = requireResource(callLog.calls.get(request.params.sid));
    const form = parseCallUpdate(request.body);
    const call = context.liveCalls.get(record.sid);
    const twimlSource = toTwimlSource(form);
    const isAnswered = record.status === 'in-progress';
    validateWebhookUrls(form.Url);
    if (form.Status === 'completed' || (form.Status === 'canceled' && !isAnswered))
      call?.hangUp('api');
    else if (twimlSource && !isAnswered)
      throw new FakeCarrierError(21220, 'Call is not in-progress. Cannot redirect.');
    else if (twimlSource) call?.redirectTwiml(twimlSource);
    response.json(toCallResource(record));
  });

  router.post('/Messages.json', async (request, response) => {
    const { To, From, Body, StatusCallback } = parseMessageCreate(request.body);
    validateNumbers('messages', From, To);
    validateWebhookUrls(StatusCallback);
    await respondWithFaults(response, 'messages', To, () =>
      toMessageResource(sms.sendMessage(From, To, Body, StatusCallback)),
    );
  });

  router.get('/Messages.json', async (request, response) => {
    const { To, From } = parseListQuery(request.query);
    const messages = [...callLog.messages.values()].filter(
      ({ to, from }) => (!To || to === To) && (!From || from === From),
    );
    await respondWithFaults(response, 'reads', To, () =>
      toResourcePage(request, 'messages', messages, toMessageResource),
    );
  });

  router.get('/Messages/:sid.json', async (request, response) => {
    const message = requireResource(callLog.messages.get(request.params.sid));
    await respondWithFaults(response, 'reads', message.to, () => toMessageResource(message));
  });

  router.get('/IncomingPhoneNumbers.json', (request, response) => {
    const { PhoneNumber = '' } = parseListQuery(request.query);
    const numbers = [...callLog.numbers.values()].filter(({ phone }) =>
      phone.includes(PhoneNumber),
    );
    response.json(toResourcePage(request, 'incoming_phone_numbers', numbers, toNumberResource));
  });

  router.get('/IncomingPhoneNumbers/:sid.json', (request, response) => {
    response.json(toNumberResource(requireResource(callLog.numbers.get(request.params.sid))));
  });

  router.post('/IncomingPhoneNumbers/:sid.json', (request, response) => {
    const number = requireResource(callLog.numbers.get(request.params.sid));
    const update = parseNumberUpdate(request.body);
    const fault = faults.consumeFault(
      ['number_update_fails', 'number_update_ignored'],
      number.phone,
    );
    if (fault?.type === 'number_update_fails') throw createServerError();
    const updated = { ...number, settings: { ...number.settings, ...update } };
    if (update.TrunkSid) updated.settings.VoiceApplicationSid = '';
    else if (update.VoiceApplicationSid) updated.settings.TrunkSid = '';
    if (!fault) callLog.saveEntry({ number: updated });
    // `number_update_ignored` still returns the new values, so only a later GET detects it.
    response.json(toNumberResource(updated));
  });

  return router;
}

function toTwimlSource(
  form: Partial<Record<'Url' | 'Method' | 'Twiml' | 'FallbackUrl' | 'FallbackMethod', string>>,
): TwimlSource | undefined {
  if (form.Url)
    return {
      url: form.Url,
      method: form.Method,
      fallback: toWebhookTarget(form.FallbackUrl, form.FallbackMethod),
    };
  return form.Twiml ? { twiml: form.Twiml } : undefined;
}
