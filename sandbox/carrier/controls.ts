import { json, Router } from 'express';
import * as z from 'zod';
import { createScriptedCaller, type SimulatedCallee } from '../callees/index.js';
import type { LoggedCall, LoggedMessage } from './call-log.js';
import { SimulatedCall } from './call.js';
import { FakeCarrierError, type CarrierContext } from './context.js';
import { CarrierFault, type FaultInjector } from './faults.js';
import { toWebhookTarget } from './rest-router.js';
import type { FakeSmsService } from './sms.js';

export interface InboundCallOptions {
  from: string;
  /** Defaults to the carrier's `fromNumber`. */
  to?: string;
  /**
   * The caller, or the phone number of a built-in one. Defaults to a caller that speaks `lines`, or
   * else to the one at `from`.
   */
  character?: SimulatedCallee | string;
  lines?: string[];
}

/** Test-only operations that have no equivalent in Twilio's API. */
export interface CarrierControls {
  /** Oldest first. The records are shared references, which are mutated as each call progresses. */
  listCalls(): LoggedCall[];
  listMessages(): LoggedMessage[];
  /** Assigns `callee` to `phone`. A string `callee` is the phone number of an existing one. */
  setCallee(phone: string, callee: SimulatedCallee | string): void;
  injectFault(fault: CarrierFault): void;
  /** Removes every fault, and releases the calls that they hold. */
  clearFaults(): void;
  getFaultCounts(): FaultInjector['triggerCounts'];
  simulateInboundSms(phone: string, body: string, to?: string): Promise<LoggedMessage>;
  /** Resolves when the call has ended and its callbacks have been sent. */
  simulateInboundCall(options: InboundCallOptions): Promise<LoggedCall>;
}

export function createCarrierControls(
  context: CarrierContext,
  sms: FakeSmsService,
  fromNumber: string,
): CarrierControls {
  const { callLog, faults } = context;
  const resolveCallee = (callee: SimulatedCallee | string): SimulatedCallee =>
    typeof callee === 'string' ? context.getCallee(callee) : callee;
  return {
    listCalls: () => [...callLog.calls.values()],
    listMessages: () => [...callLog.messages.values()],
    setCallee: (phone, callee) => void context.calleeOverrides.set(phone, resolveCallee(callee)),
    injectFault: (fault) => faults.addFault(fault),
    clearFaults: () => faults.clearFaults(),
    getFaultCounts: () => ({ ...faults.triggerCounts }),
    simulateInboundSms: (phone, body, to = fromNumber) => sms.receiveMessage(phone, to, body),

    async simulateInboundCall({
      from,
      to = fromNumber,
      lines,
      character = lines ? createScriptedCaller(lines) : from,
    }) {
      const settings = callLog.findNumber(to)?.settings;
      if (!settings)
        throw new FakeCarrierError(20404, `${to} is not a number of this account`, 404);
      // Twilio ignores `VoiceUrl` if an application or trunk is set. Neither is simulated.
      const isRoutedAway = settings.VoiceApplicationSid || settings.TrunkSid;
      const voiceTarget = isRoutedAway
        ? undefined
        : toWebhookTarget(settings.VoiceUrl, settings.VoiceMethod);
      const fallbackTarget = toWebhookTarget(
        settings.VoiceFallbackUrl,
        settings.VoiceFallbackMethod,
      );
      const statusTarget =
        voiceTarget && toWebhookTarget(settings.StatusCallback, settings.StatusCallbackMethod);
      const record = callLog.createCall({
        direction: 'inbound',
        from,
        to,
        url: voiceTarget?.url ?? null,
        parentSid: null,
      });
      return await new SimulatedCall(context, record, {
        simulatedCallee: voiceTarget ? resolveCallee(character) : { answerCall: () => 'failed' },
        twimlSource: voiceTarget ? { ...voiceTarget, fallback: fallbackTarget } : null,
        statusCallback: statusTarget && { ...statusTarget, events: ['completed'] },
      }).completion;
    },
  };
}

const PhonePair = z.strictObject({ from: z.string().min(1), to: z.string().optional() });
const InboundSmsBody = PhonePair.extend({ body: z.string().max(1600) });
const SetCalleeBody = z.strictObject({ phone: z.string().min(1), character: z.string().min(1) });
const InboundCallBody = PhonePair.extend({
  character: z.string().optional(),
  lines: z.array(z.string().min(1)).optional(),
});

/** Exposes `controls` over HTTP for use from another process. Mounted at `/sandbox`. */
export function createControlRouter(controls: CarrierControls): Router {
  return Router()
    .use(json())
    .get('/calls', (_, response) => response.json(controls.listCalls()))
    .get('/messages', (_, response) => response.json(controls.listMessages()))
    .post('/characters', (request, response) => {
      const { phone, character } = SetCalleeBody.parse(request.body);
      controls.setCallee(phone, character);
      response.sendStatus(204);
    })
    .get('/faults', (_, response) => response.json(controls.getFaultCounts()))
    .post('/faults', (request, response) => {
      controls.injectFault(CarrierFault.parse(request.body));
      response.sendStatus(204);
    })
    .delete('/faults', (_, response) => {
      controls.clearFaults();
      response.sendStatus(204);
    })
    .post('/text-from', async (request, response) => {
      const { from, to, body } = InboundSmsBody.parse(request.body);
      response.json(await controls.simulateInboundSms(from, body, to));
    })
    .post('/ring-in', async (request, response) => {
      response.json(await controls.simulateInboundCall(InboundCallBody.parse(request.body)));
    });
}
