import * as z from 'zod';
import { E164, RunSpecRef } from '../run-specs/run-spec.js';

/** A number's inbound routing at the carrier. An application or a trunk overrides the URLs. */
export const VoiceRouting = z.object({
  voice_url: z.string(),
  voice_method: z.string(),
  voice_fallback_url: z.string(),
  voice_fallback_method: z.string(),
  status_callback: z.string(),
  status_callback_method: z.string(),
  voice_application_sid: z.string(),
  trunk_sid: z.string(),
});
export type VoiceRouting = z.infer<typeof VoiceRouting>;

/** The change that an approval of `bind_hotline` authorises. */
export const BindHotline = z.object({
  phone: E164,
  number_sid: z.string(),
  run_spec: RunSpecRef,
  /** The number's routing when the approval was requested. */
  replaces: VoiceRouting,
});
export type BindHotline = z.infer<typeof BindHotline>;

/** A binding reserves its number from before the carrier update until the routing is restored. */
export const BindingState = z.enum(['connecting', 'connected', 'releasing']);

export function describeRouting(routing: VoiceRouting): string {
  if (routing.trunk_sid) return `the SIP trunk ${routing.trunk_sid}`;
  if (routing.voice_application_sid) return `the TwiML app ${routing.voice_application_sid}`;
  // Strips the query, fragment and userinfo, which can contain a password or a token.
  return routing.voice_url.replace(/[?#].*/, '').replace(/\/\/[^/]*@/, '//') || 'nothing';
}

/** Matches on `bindingId` in the URL path, so it still works after the public URL changes. */
export const isRoutedToBinding = (routing: VoiceRouting, bindingId: string): boolean =>
  !routing.trunk_sid && !routing.voice_application_sid && routing.voice_url.includes(bindingId);
