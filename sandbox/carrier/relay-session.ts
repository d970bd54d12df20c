import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { CalleeAction, CalleeSession } from '../callees/index.js';
import { generateSid, type LoggedCall, type LoggedUtterance } from './call-log.js';
import type { CarrierContext } from './context.js';
import {
  isSpeechEnabled,
  parseAppFrame,
  type RelaySessionResult,
  type RelaySettings,
} from './relay-protocol.js';
import type { TwimlElement } from './twiml.js';

const HANDSHAKE_TIMEOUT_MS = 5000;
const CLOSE_TIMEOUT_MS = 1000;
const MAX_INVALID_FRAMES = 10;
/** Used only to compute `durationUntilInterruptMs`. Simulated playback is instantaneous. */
const MS_PER_WORD = 350;

export interface RelaySessionOptions {
  context: CarrierContext;
  call: LoggedCall;
  callee: CalleeSession;
  settings: RelaySettings;
  parameters: TwimlElement[];
  /** The callee's actions once the socket opens. */
  openingActions: CalleeAction[];
  /** Called after the callee's first utterance, or immediately if it opens with no speech. */
  onGreeted(): void;
  /** Terminates the socket when the agent completes this many utterances. */
  cutAfterTurns: number | undefined;
  signal: AbortSignal;
}

interface AgentUtterance {
  speech: LoggedUtterance;
  interruptible: boolean;
}

/** One ConversationRelay session between a simulated callee and the application's WebSocket. */
export class RelaySession {
  readonly id = generateSid('VX');
  readonly ended: Promise<RelaySessionResult>;
  readonly #socket: WebSocket;
  #result: RelaySessionResult | undefined;
  /** Agent text buffered until a frame with `last: true` arrives. */
  #pendingUtterance: AgentUtterance | undefined;
  #agentTurnCount = 0;
  #invalidFrameCount = 0;
  /** Counts the agent's text and DTMF frames, so that a `wait` action can detect new output. */
  #agentActivityCount = 0;
  #cancelWait: (() => void) | undefined;
  #actionQueue = Promise.resolve();

  constructor(private readonly options: RelaySessionOptions) {
    const { context, settings, signal } = options;
    const socket = (this.#socket = new WebSocket(settings.url, {
      headers: {
        'x-twilio-signature': context.webhooks.computeSignature(settings.url),
        'x-stand-in': 'carrier',
      },
      handshakeTimeout: HANDSHAKE_TIMEOUT_MS,
    }));
    let failure = { ErrorCode: '64102', ErrorMessage: 'Unable to connect to the WebSocket URL' };
    const hangUp = (): void => this.#endSession({ SessionStatus: 'completed' });
    signal.addEventListener('abort', hangUp);
    socket.on('open', () => {
      failure = { ErrorCode: '64105', ErrorMessage: 'WebSocket ended' };
      this.#startSession();
    });
    socket.on('message', (data: Buffer) => this.#handleFrame(data.toString()));
    // `ws` emits `close` after every `error`, and the `close` handler reports `failure`.
    socket.on('error', ({ message }) => (failure.ErrorMessage += ` (${message})`));
    this.ended = new Promise((resolve) => {
      socket.on('close', () => {
        signal.removeEventListener('abort', hangUp);
        this.#cancelWait?.();
        resolve((this.#result ??= { SessionStatus: 'failed', ...failure }));
      });
    });
  }

  get #isOpen(): boolean {
    return !this.#result && this.#socket.readyState === WebSocket.OPEN;
  }

  #startSession(): void {
    const { context, call, settings, parameters, openingActions } = this.options;
    this.#sendFrame({
      type: 'setup',
      sessionId: this.id,
      accountSid: context.accountSid,
      callSid: call.sid,
      parentCallSid: '',
      from: call.from,
      to: call.to,
      forwardedFrom: '',
      callType: 'PSTN',
      callerName: '',
      direction: call.direction,
      callStatus: call.direction === 'inbound' ? 'RINGING' : 'IN-PROGRESS',
      customParameters: Object.fromEntries(
        parameters.map(({ attributes: { name = '', value = '' } }) => [name, value]),
      ),
    });
    const greetingLength = openingActions[0]?.type === 'say' ? 1 : 0;
    this.#enqueueActions(openingActions.slice(0, greetingLength));
    this.#actionQueue = this.#actionQueue.then(() => this.options.onGreeted());
    this.#enqueueActions(openingActions.slice(greetingLength));
    if (settings.welcomeGreeting)
      this.#handleTextToken(
        settings.welcomeGreeting,
        true,
        isSpeechEnabled(settings.welcomeGreetingInterruptible),
      );
  }

  #handleFrame(data: string): void {
    if (this.#result) return;
    const { call, callee, settings } = this.options;
    const frame = parseAppFrame(data);
    if (!frame) {
      const description = `Invalid message received: ${data.slice(0, 200)}`;
      call.errors.push({ code: 64107, message: description });
      this.#sendFrame({ type: 'error', description });
      if (++this.#invalidFrameCount < MAX_INVALID_FRAMES) return;
      const ErrorMessage = 'Too many consecutive malformed messages';
      return this.#endSession({ SessionStatus: 'failed', ErrorCode: '64105', ErrorMessage }, 1007);
    }
    this.#invalidFrameCount = 0;
    if (frame.type === 'text') {
      const interruptible = frame.interruptible ?? isSpeechEnabled(settings.interruptible);
      this.#handleTextToken(frame.token, frame.last ?? false, interruptible);
    } else if (frame.type === 'sendDigits') {
      this.#recordAgentActivity();
      call.digits += frame.digits;
      this.#enqueueActions(callee.respondToDigits?.(frame.digits.replaceAll('w', '')) ?? []);
    } else if (frame.type === 'end') {
      const { handoffData: HandoffData } = frame;
      this.#endSession({
        SessionStatus: 'ended',
        ...(HandoffData !== undefined && { HandoffData }),
      });
    }
  }

  /** Buffers tokens until `isLast`. If the session ends first, the callee receives none of them. */
  #handleTextToken(token: string, isLast: boolean, interruptible: boolean): void {
    const { call, callee, cutAfterTurns } = this.options;
    if (!this.#pendingUtterance) {
      if (!token.trim()) return;
      this.#pendingUtterance = { speech: { speaker: 'agent', said: '', heard: '' }, interruptible };
      call.speech.push(this.#pendingUtterance.speech);
    }
    const utterance = this.#pendingUtterance;
    this.#recordAgentActivity();
    utterance.speech.said += token;
    if (token) utterance.interruptible = interruptible;
    if (!isLast) return;
    this.#pendingUtterance = undefined;
    if (++this.#agentTurnCount === cutAfterTurns) {
      this.#result = {
        SessionStatus: 'failed',
        ErrorCode: '64105',
        ErrorMessage: 'WebSocket ended',
      };
      return this.#socket.terminate();
    }
    utterance.speech.heard = utterance.speech.said;
    this.#enqueueActions(callee.respondToSpeech(utterance.speech.said), utterance);
    call.booked = callee.getBooking?.() ?? null;
  }

  #recordAgentActivity(): void {
    this.#agentActivityCount++;
    this.#cancelWait?.();
  }

  /** Runs `actions` after the callee's pending actions. */
  #enqueueActions(actions: CalleeAction[], agentUtterance?: AgentUtterance): void {
    const initialActivityCount = this.#agentActivityCount;
    this.#actionQueue = this.#actionQueue.then(async () => {
      for (const action of actions) {
        if (!this.#isOpen) return;
        if (action.type !== 'wait') await this.#executeAction(action, agentUtterance);
        else {
          if (initialActivityCount === this.#agentActivityCount)
            await this.#waitForAgent(action.ms);
          if (initialActivityCount !== this.#agentActivityCount) return;
        }
      }
    });
  }

  #waitForAgent(timeoutMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, timeoutMs);
      this.#cancelWait = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  async #executeAction(
    action: Exclude<CalleeAction, { type: 'wait' }>,
    agentUtterance?: AgentUtterance,
  ): Promise<void> {
    switch (action.type) {
      case 'say':
        return this.#sendCalleeSpeech(
          action.text,
          this.#pendingUtterance !== undefined,
          action.durationMs,
        );
      case 'interrupt':
        if (agentUtterance?.interruptible)
          this.#interruptAgent(agentUtterance.speech, action.playedFraction);
        return this.#sendCalleeSpeech(action.text, agentUtterance !== undefined);
      case 'press':
        if (this.options.settings.dtmfDetection)
          for (const digit of action.digits) this.#sendFrame({ type: 'dtmf', digit });
        return;
      case 'pause':
        return sleep(action.ms, undefined, { ref: false });
      case 'hang_up':
        return this.#endSession({ SessionStatus: 'completed' });
    }
  }

  #interruptAgent(speech: LoggedUtterance, playedFraction: number): void {
    const words = speech.said.split(' ');
    const playedWordCount = Math.floor(words.length * playedFraction);
    speech.heard = words.slice(0, playedWordCount).join(' ');
    this.#sendFrame({
      type: 'interrupt',
      utteranceUntilInterrupt: speech.heard,
      durationUntilInterruptMs: playedWordCount * MS_PER_WORD,
    });
  }

  async #sendCalleeSpeech(
    text: string,
    isOverlappingAgent: boolean,
    durationMs = 0,
  ): Promise<void> {
    const { call, settings } = this.options;
    const speech: LoggedUtterance = { speaker: 'callee', said: text, heard: '' };
    call.speech.push(speech);
    if (isOverlappingAgent && !isSpeechEnabled(settings.reportInputDuringAgentSpeech)) return;
    const sendPrompt = (voicePrompt: string, isLast: boolean): void =>
      this.#sendFrame({ type: 'prompt', voicePrompt, lang: settings.language, last: isLast });
    const words = text.split(' ');
    // With `durationMs` 0, still send one partial prompt, containing the first half of the words.
    const partialWordCounts = durationMs
      ? words.map((_, index) => index + 1)
      : [Math.ceil(words.length / 2)];
    for (const wordCount of partialWordCounts) {
      if (settings.partialPrompts) sendPrompt(words.slice(0, wordCount).join(' '), false);
      if (durationMs) await sleep(durationMs / words.length, undefined, { ref: false });
      if (!this.#isOpen) return;
    }
    sendPrompt(text, true);
    speech.heard = text;
  }

  #sendFrame(frame: object): void {
    if (this.#isOpen) this.#socket.send(JSON.stringify(frame));
  }

  #endSession(result: RelaySessionResult, closeCode = 1000): void {
    if (this.#result) return;
    this.#result = result;
    this.#socket.close(closeCode);
    const timer = setTimeout(() => this.#socket.terminate(), CLOSE_TIMEOUT_MS);
    this.#socket.once('close', () => clearTimeout(timer));
  }
}
