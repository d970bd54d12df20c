import twilio from 'twilio';

export const FORWARD_PATH = '/twilio/forward';
const RING_SECONDS = 25;
const MAX_SECONDS = 3600;

/** The destination is in the path, which Twilio's signature covers, so it need not be stored. */
export const buildForwardUrl = (publicUrl: string, phone: string): string =>
  `${publicUrl}${FORWARD_PATH}/${phone.slice(1)}`;

export function buildForwardTwiml(phone: string, callerId: string): string {
  const response = new twilio.twiml.VoiceResponse();
  response.dial({ callerId, timeout: RING_SECONDS, timeLimit: MAX_SECONDS }).number(phone);
  return response.toString();
}
