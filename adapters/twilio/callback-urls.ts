export type RunCallback =
  'answer' | 'status' | 'detection' | 'relay-ended' | 'transfer-ended' | 'text-status';

/** The Run's token is in the path, which Twilio's signature covers. */
export const buildCallbackUrl = (publicUrl: string, token: string, callback: RunCallback): string =>
  `${publicUrl}/twilio/runs/${token}/${callback}`;

export const buildSocketUrl = (publicUrl: string, path: string): string =>
  publicUrl.replace(/^http/, 'ws') + path;

export const buildRelayPath = (token: string, session: number): string =>
  `/twilio/runs/${token}/relay/${session}`;

export function parseRelayPath(path: string): { token: string; session: number } | null {
  const [, token, session] = /^\/twilio\/runs\/([\w-]+)\/relay\/(\d{1,3})$/.exec(path) ?? [];
  return token ? { token, session: Number(session) } : null;
}

export const SMS_PATH = '/twilio/sms';

export const buildHotlineUrl = (
  publicUrl: string,
  bindingId: string,
  callback: 'answer' | 'status',
): string => `${publicUrl}/twilio/hotlines/${bindingId}/${callback}`;
