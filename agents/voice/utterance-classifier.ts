// What code can tell from English words alone. The patterns are narrow on purpose: the model
// catches other wordings and languages through its tools, but cannot undo a false alarm.
import { soundsUrgent } from '../../domain/gate/index.js';

export type MachineKind = 'voicemail' | 'screener' | 'menu' | 'hold';

const EMERGENCY_NOTICE =
  /\b(if (this is|you are (having|experiencing)|you're (having|experiencing)|you have)|in case of|for) an? [\w -]{0,25}emergency\b[^.?!]*(hang up|dial|call)[^.?!]*/gi;

/** In order: a mailbox may offer keys, and a menu may offer a mailbox. */
const MACHINES: [MachineKind, RegExp][] = [
  [
    'screener',
    /\b(screening (service|calls|this call|their calls)|call screen|(say|state|record) your name,? and (why|(the |your )?reason))/i,
  ],
  [
    'voicemail',
    /\b((after|at) the (tone|beep)|(reached|forwarded to|this is)[^.?!]{0,40}(voice ?mail|mailbox|voice messag)|mailbox (is full|has not been set up))/i,
  ],
  [
    'menu',
    /\b((press|dial) (\d\b|one|two|three|four|five|six|seven|eight|nine\b(?! one)|zero|star|pound|hash|the (star|pound|hash))|(menu|options) ha(s|ve) (recently )?changed|enter (the|your)[^.?!]{0,30}(extension|number))/i,
  ],
  [
    'voicemail',
    /\b(please leave (a|your|us a|me a) (\w+ )?(message|name)|leave (a|your|us a|me a) (message|name)[^?]{0,40}(get back|call you|return your)|(i|we)('m|'re| am| are)? (can't|cannot|unable to) (take your call|come to the phone|get to the phone))[^?]*$/i,
  ],
  [
    'hold',
    /\b(please (continue to )?hold|(stay|remain) on the line|your call (is (very )?important|will be answered|may be (recorded|monitored))|all (of )?our \w+( \w+)? are (currently )?(busy|assisting|helping)|you are (caller )?number \w+ in|next available|hold music)[^?]*$/i,
  ],
];

const straighten = (text: string): string => text.replace(/[‘’]/g, "'");

/** Many clinics greet with "if this is an emergency, dial 911", which is no emergency. */
export const hasEmergencyKeywords = (text: string): boolean =>
  soundsUrgent(straighten(text).replace(EMERGENCY_NOTICE, ''));

export function classifyMachine(text: string): MachineKind | null {
  const words = straighten(text);
  return MACHINES.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

export const isMailboxUnavailable = (text: string): boolean =>
  /mailbox (is full|has not been set up)|(cannot|not) accept(ing)? (any |new )*messages/i.test(
    text,
  );

/** Someone picks up while their mailbox greeting plays. */
export const isLivePickup = (text: string): boolean =>
  /\bhello\?|\bi'm here\b/i.test(straighten(text));

/** A greeting that hands over the turn, so that there is no more of it to wait for. */
export const isEndOfGreeting = (text: string): boolean => /([?？]|\bspeaking\.?)\s*$/i.test(text);

const OPT_OUTS = [
  /(?<!\b(i|we|they|if you|why) )\b(do not|don't|never) (ever )?(call|phone|ring|contact)( (me|us|here|this number))?( (ever )?again| any ?more)\b/i,
  /(?<!\b(if you|why) )\b(do not|don't|never) (ever )?(call|phone|ring|contact) (me|us|here|this number)(,? please)?\s*([.!]|$)/i,
  /(?<!\b(don't|not|never) )\b(stop|quit) (calling|phoning|ringing|contacting)( (me|us|here|this number))?\s*([.,!]|$|please|and\b)/i,
  /\b(take|remove) (me|us|my number|our number|this number) (off|from) (of )?your (call |calling |phone )?list/i,
  /\b(put|add) (me|us|my number|our number|this number) (on|to) (your|the) do[ -]not[ -]call/i,
];

export function isOptOutRequest(text: string): boolean {
  const words = straighten(text);
  return OPT_OUTS.some((pattern) => pattern.test(words));
}
