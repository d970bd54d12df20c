import { isDeepStrictEqual } from 'node:util';
import type { VoiceRouting } from '../../domain/hotlines/binding.js';
import type { Carrier, CarrierCall, CarrierNumber, SendResult } from '../../ports/carrier.js';
import { buildCallbackUrl, buildHotlineUrl } from './callback-urls.js';
import {
  NumberRouting,
  type TwilioCall,
  type TwilioClient,
  type TwilioSendResult,
} from './client.js';
import { addRetryPolicy, isUndeliveredStatus } from './webhook-forms.js';

/** Twilio's error number for a message to a recipient who has replied STOP. */
const UNSUBSCRIBED_RECIPIENT = 21610;

function toSendResult(result: TwilioSendResult): SendResult {
  if (result.outcome === 'accepted') return { outcome: 'accepted', id: result.sid };
  if (result.outcome !== 'rejected') return result;
  return {
    outcome: 'rejected',
    detail: `twilio_${result.code ?? 0}`,
    recipientOptedOut: result.code === UNSUBSCRIBED_RECIPIENT,
  };
}

const toCarrierCall = ({ sid, status, durationSeconds }: TwilioCall): CarrierCall => ({
  id: sid,
  status,
  durationSeconds,
});

/** Omits the fallback URL, so the owner's own still takes calls whenever this server cannot. */
const toNumberSettings = (routing: VoiceRouting): Partial<NumberRouting> => ({
  voiceUrl: routing.voice_url,
  voiceMethod: NumberRouting.shape.voiceMethod.parse(routing.voice_method),
  statusCallback: routing.status_callback,
  statusCallbackMethod: NumberRouting.shape.voiceMethod.parse(routing.status_callback_method),
  voiceApplicationSid: routing.voice_application_sid,
  trunkSid: routing.trunk_sid,
});

/** `publicUrl` is where Twilio sends its callbacks. */
export function createTwilioCarrier(client: TwilioClient, publicUrl: string): Carrier {
  async function findNumber(phone: string): Promise<CarrierNumber | null> {
    const number = await client.findNumber(phone);
    return (
      number && {
        phone,
        number_sid: number.sid,
        replaces: {
          voice_url: number.voiceUrl,
          voice_method: number.voiceMethod,
          voice_fallback_url: number.voiceFallbackUrl,
          voice_fallback_method: number.voiceFallbackMethod,
          status_callback: number.statusCallback,
          status_callback_method: number.statusCallbackMethod,
          voice_application_sid: number.voiceApplicationSid,
          trunk_sid: number.trunkSid,
        },
      }
    );
  }

  async function setRouting(
    { phone, number_sid }: CarrierNumber,
    routing: VoiceRouting,
  ): Promise<void> {
    const settings = toNumberSettings(routing);
    await client.updateNumber(number_sid, settings);
    const updated = await findNumber(phone);
    if (!updated || !isDeepStrictEqual(toNumberSettings(updated.replaces), settings))
      throw new Error(`Number ${number_sid} does not have the routing that was just set.`);
  }

  return {
    name: 'Twilio',
    fromNumber: client.fromNumber,
    dial: ({ to, runToken, timeLimitSeconds }) =>
      client
        .dial({
          to,
          timeLimitSeconds,
          answerUrl: buildCallbackUrl(publicUrl, runToken, 'answer'),
          statusUrl: buildCallbackUrl(publicUrl, runToken, 'status'),
          detectionUrl: buildCallbackUrl(publicUrl, runToken, 'detection'),
        })
        .then(toSendResult),
    findCall: (id) => client.fetchCall(id).then((call) => call && toCarrierCall(call)),
    listCallsTo: async (phone, since) =>
      (await client.listCallsTo(phone, since)).map(toCarrierCall),
    endCall: ({ id, status }) => client.endCall(id, status),
    sendText: ({ to, body, runToken }) =>
      client
        .sendSms({ to, body, statusUrl: buildCallbackUrl(publicUrl, runToken, 'text-status') })
        .then(toSendResult),
    isTextUndelivered: async (id) => isUndeliveredStatus((await client.fetchSms(id))?.status),
    findNumber,
    setRouting,
    routeToHotline: (number, bindingId) =>
      setRouting(number, {
        ...number.replaces,
        voice_url: addRetryPolicy(buildHotlineUrl(publicUrl, bindingId, 'answer')),
        voice_method: 'POST',
        status_callback: addRetryPolicy(buildHotlineUrl(publicUrl, bindingId, 'status')),
        status_callback_method: 'POST',
        voice_application_sid: '',
        trunk_sid: '',
      }),
  };
}
