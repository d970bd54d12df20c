import express, { type Response, type Router } from 'express';
import type * as z from 'zod';
import { buildForwardTwiml, FORWARD_PATH } from '../../adapters/twilio/call-forwarding.js';
import { toTwiml } from '../../adapters/twilio/call-instruction.js';
import { SMS_PATH, type RunCallback } from '../../adapters/twilio/callback-urls.js';
import { buildEmptyReplyTwiml, buildHangUpTwiml } from '../../adapters/twilio/twiml.js';
import * as forms from '../../adapters/twilio/webhook-forms.js';
import { parseInput } from '../../domain/common/parse-input.js';
import { parsePhone } from '../../domain/common/phone.js';
import { findNumberRestriction } from '../../domain/runs/calling-policy.js';
import type { CallInstruction } from '../../ports/carrier.js';
import { closeTextQuestion, receiveText } from '../../services/bookings/text-questions.js';
import { answerInboundCall } from '../../services/hotlines/answer-inbound-call.js';
import {
  connectAgent,
  handleCallAnswered,
  handleSessionFailed,
  handleTransferRequested,
  HANG_UP,
  recordCallStatus,
} from '../../services/runs/call-control.js';
import { confirmCallId } from '../../services/runs/call-identity.js';
import { recordMachineDetection } from '../../services/runs/live-call.js';
import { findRun, type RunWithRelations } from '../../services/runs/run-queries.js';
import type { ApiDeps } from '../deps.js';
import { createForgedRequestError, createSignedFormParser } from './signature.js';

function sendTwiml(response: Response, twiml: string | void): void {
  if (twiml) response.type('text/xml').send(twiml);
  else response.status(204).end();
}

async function getRunByToken(deps: ApiDeps, token: string): Promise<RunWithRelations> {
  const run = await findRun(deps, { token });
  if (!run) throw createForgedRequestError();
  return run;
}

function addRunCallbacks(router: Router, deps: ApiDeps): void {
  /** `handleCallback` runs only for the Run's own call. Another call that is answered is hung up. */
  function addCallback<Form extends z.ZodType<{ CallSid: string }>>(
    callback: RunCallback,
    schema: Form,
    handleCallback: (
      run: RunWithRelations,
      form: z.output<Form>,
    ) => Promise<CallInstruction | void> | CallInstruction,
  ): void {
    router.post(`/twilio/runs/:token/${callback}`, async (request, response) => {
      const form = parseInput(schema, request.body);
      const run = await getRunByToken(deps, request.params.token);
      const isRunCall = await confirmCallId(deps, run, form.CallSid);
      if (!isRunCall && callback !== 'answer') throw createForgedRequestError();
      const shouldHandle =
        isRunCall && (callback === 'status' || !['ended', 'done'].includes(run.stage));
      const instruction = shouldHandle ? await handleCallback(run, form) : HANG_UP;
      sendTwiml(response, instruction ? toTwiml(instruction, deps.publicUrl) : undefined);
    });
  }

  addCallback('answer', forms.InboundCallForm, (run) => handleCallAnswered(deps, run));
  addCallback('status', forms.StatusForm, (run, { CallStatus, SequenceNumber = 0 }) =>
    recordCallStatus(deps, run, SequenceNumber, CallStatus),
  );
  addCallback('detection', forms.DetectionForm, (run, { AnsweredBy }) =>
    recordMachineDetection(deps, run.id, AnsweredBy),
  );
  addCallback('relay-ended', forms.RelayActionForm, (run, { SessionStatus, HandoffData }) => {
    if (SessionStatus === 'failed') return handleSessionFailed(deps, run);
    return HandoffData === 'transfer' ? handleTransferRequested(deps, run) : HANG_UP;
  });
  addCallback('transfer-ended', forms.DialActionForm, (run, { DialCallStatus }) =>
    ['completed', 'answered'].includes(DialCallStatus)
      ? HANG_UP
      : connectAgent(deps, run, { afterFailedTransfer: true }),
  );
}

function addTextCallbacks(router: Router, deps: ApiDeps): void {
  router.post('/twilio/runs/:token/text-status', async (request, response) => {
    const { MessageStatus } = parseInput(forms.SmsStatusForm, request.body);
    const run = await getRunByToken(deps, request.params.token);
    if (forms.isUndeliveredStatus(MessageStatus))
      await closeTextQuestion(deps, run.id, 'undelivered');
    response.status(204).end();
  });
  router.post(SMS_PATH, async (request, response) => {
    const { MessageSid, From, To, Body } = parseInput(forms.InboundSmsForm, request.body);
    if (To === deps.carrier.fromNumber) await receiveText(deps, MessageSid, From, Body);
    sendTwiml(response, buildEmptyReplyTwiml());
  });
}

function addInboundCallbacks(router: Router, deps: ApiDeps): void {
  router.post('/twilio/hotlines/:binding/answer', async (request, response) => {
    const { CallSid, From, To } = parseInput(forms.InboundCallForm, request.body);
    const instruction = await answerInboundCall(deps, request.params.binding, {
      carrierCallId: CallSid,
      from: From,
      to: To,
    });
    sendTwiml(response, toTwiml(instruction, deps.publicUrl));
  });
  router.post('/twilio/hotlines/:binding/status', async (request, response) => {
    const { CallSid, CallStatus, SequenceNumber = 0 } = parseInput(forms.StatusForm, request.body);
    const run = await findRun(deps, { carrierCallId: CallSid });
    if (run) await recordCallStatus(deps, run, SequenceNumber, CallStatus);
    response.status(204).end();
  });
  // Forwards a return call on the sending number to the owner's phone.
  router.post(`${FORWARD_PATH}/:digits`, (request, response) => {
    const { allowedCountries, homeCountry } = deps.policy;
    const { From, To } = parseInput(forms.InboundCallForm, request.body);
    const ownerPhone = `+${request.params.digits}`;
    const wouldLoop = ownerPhone === To || From === To;
    if (wouldLoop || findNumberRestriction(ownerPhone, allowedCountries))
      return sendTwiml(response, buildHangUpTwiml('Sorry, this number cannot take your call.'));
    // Twilio does not dial out with a withheld caller id.
    sendTwiml(response, buildForwardTwiml(ownerPhone, parsePhone(From, homeCountry) ? From : To));
  });
}

export function createTwilioRouter(deps: ApiDeps): Router {
  const router = express.Router().use('/twilio', createSignedFormParser(deps));
  addRunCallbacks(router, deps);
  addTextCallbacks(router, deps);
  addInboundCallbacks(router, deps);
  return router;
}
