import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { CalleeBooking } from '../callees/index.js';

export type LoggedCallStatus = 'queued' | 'ringing' | 'in-progress' | FinalCallStatus;
export type FinalCallStatus = 'completed' | 'busy' | 'failed' | 'no-answer' | 'canceled';

export interface LoggedUtterance {
  /** `callee` is the simulated party, on inbound calls too. */
  speaker: 'agent' | 'callee';
  said: string;
  /** The part of `said` that the other party received: shorter if interrupted or dropped. */
  heard: string;
}

export interface LoggedCall {
  sid: string;
  parentSid: string | null;
  direction: 'outbound-api' | 'outbound-dial' | 'inbound';
  from: string;
  to: string;
  status: LoggedCallStatus;
  /** URL of the first TwiML document. It identifies the request that created the call. */
  url: string | null;
  timeLimitSeconds?: number;
  createdAt: string;
  startedAt: string | null;
  endedAt: string | null;
  durationSeconds: number | null;
  /** False if the call was canceled while queued, or failed. */
  rang: boolean;
  answeredBy: string | null;
  endedBy: 'agent' | 'callee' | 'api' | 'carrier' | null;
  recorded: boolean;
  speech: LoggedUtterance[];
  /** DTMF digits that the agent sent. */
  digits: string;
  booked: CalleeBooking | null;
  /** Errors that Twilio's debugger would show: failed webhooks, invalid frames, closed sockets. */
  errors: { code: number; message: string }[];
}

export interface LoggedMessage {
  sid: string;
  direction: 'outbound-api' | 'outbound-reply' | 'inbound';
  from: string;
  to: string;
  body: string;
  status: 'queued' | 'sent' | 'delivered' | 'undelivered' | 'received';
  errorCode: number | null;
  createdAt: string;
}

export interface OwnedNumber {
  sid: string;
  phone: string;
  /** Keyed by Twilio parameter name, such as `VoiceUrl`. */
  settings: Record<string, string>;
}

type CallLogEntry = { call: LoggedCall } | { message: LoggedMessage } | { number: OwnedNumber };

export const generateSid = (prefix: string): string => prefix + randomUUID().replaceAll('-', '');

export const isCallLive = ({ status }: LoggedCall): boolean =>
  status === 'queued' || status === 'ringing' || status === 'in-progress';

/**
 * The carrier's calls, messages and numbers, optionally persisted as JSON Lines. The last line for
 * a `sid` wins. Record field names are the stored format, and must not change.
 */
export class CallLog {
  readonly calls = new Map<string, LoggedCall>();
  readonly messages = new Map<string, LoggedMessage>();
  readonly numbers = new Map<string, OwnedNumber>();
  readonly #callsByRecipient = new Map<string, LoggedCall[]>();
  readonly #rungSidsByRecipient = new Map<string, Set<string>>();
  readonly #filePath: string | undefined;

  constructor(filePath?: string) {
    if (filePath) this.#loadAndCompactFile(filePath);
    this.#filePath = filePath;
  }

  /** Oldest first. */
  listCallsTo(phone: string): LoggedCall[] {
    return this.#callsByRecipient.get(phone) ?? [];
  }

  getRingCount(phone: string): number {
    return this.#rungSidsByRecipient.get(phone)?.size ?? 0;
  }

  findNumber(phone: string): OwnedNumber | undefined {
    return [...this.numbers.values()].find((number) => number.phone === phone);
  }

  createCall(
    fields: Pick<
      LoggedCall,
      'direction' | 'from' | 'to' | 'url' | 'parentSid' | 'timeLimitSeconds'
    >,
  ): LoggedCall {
    const call: LoggedCall = {
      sid: generateSid('CA'),
      ...fields,
      status: 'queued',
      createdAt: new Date().toISOString(),
      startedAt: null,
      endedAt: null,
      durationSeconds: null,
      rang: false,
      answeredBy: null,
      endedBy: null,
      recorded: false,
      speech: [],
      digits: '',
      booked: null,
      errors: [],
    };
    this.saveEntry({ call });
    return call;
  }

  saveEntry(entry: CallLogEntry): void {
    if ('message' in entry) this.messages.set(entry.message.sid, entry.message);
    else if ('number' in entry) this.numbers.set(entry.number.sid, entry.number);
    else this.#indexCall(entry.call);
    // Write synchronously, so that killing the process cannot lose an acknowledged entry.
    if (this.#filePath) appendFileSync(this.#filePath, `${JSON.stringify(entry)}\n`);
  }

  #indexCall(call: LoggedCall): void {
    if (call.rang)
      this.#rungSidsByRecipient.set(
        call.to,
        (this.#rungSidsByRecipient.get(call.to) ?? new Set<string>()).add(call.sid),
      );
    if (this.calls.has(call.sid)) return;
    this.calls.set(call.sid, call);
    if (this.#callsByRecipient.has(call.to)) this.listCallsTo(call.to).push(call);
    else this.#callsByRecipient.set(call.to, [call]);
  }

  #loadAndCompactFile(filePath: string): void {
    const lines = existsSync(filePath) ? readFileSync(filePath, 'utf8').split('\n') : [];
    const latestEntryBySid = new Map<string, CallLogEntry>();
    // Skip the text after the last newline: it is empty or a partial write.
    for (const line of lines.slice(0, -1)) {
      const entry = parseEntry(line, filePath);
      const { sid } =
        'call' in entry ? entry.call : 'message' in entry ? entry.message : entry.number;
      latestEntryBySid.set(sid, entry);
    }
    for (const entry of latestEntryBySid.values()) {
      if ('call' in entry && isCallLive(entry.call)) {
        const endedAt = new Date().toISOString();
        entry.call = {
          ...entry.call,
          status: 'completed',
          endedBy: 'carrier',
          endedAt,
          durationSeconds: 0,
        };
      }
      this.saveEntry(entry);
    }
    mkdirSync(dirname(filePath), { recursive: true });
    const compacted = [...latestEntryBySid.values()]
      .map((entry) => `${JSON.stringify(entry)}\n`)
      .join('');
    writeFileSync(`${filePath}.new`, compacted, { mode: 0o600 });
    renameSync(`${filePath}.new`, filePath);
  }
}

function parseEntry(line: string, filePath: string): CallLogEntry {
  try {
    return JSON.parse(line) as CallLogEntry;
  } catch (cause) {
    throw new Error(`The stand-in carrier's ledger is damaged: remove ${filePath}`, { cause });
  }
}
