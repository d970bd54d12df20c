import type { WebSocket } from 'ws';
import type { VoiceEvent, VoiceTransport } from '../../ports/voice-transport.js';
import { isAfterFailedTransfer } from './call-instruction.js';
import { parseRelayFrame, serializeRelayFrame } from './relay-frames.js';

export interface RelayConnection {
  carrierCallId: string;
  afterFailedTransfer: boolean;
  transport: VoiceTransport;
}

/** Twilio sends `setup` as soon as the socket opens. */
const SETUP_TIMEOUT_MS = 10_000;
const CLOSE_POLICY_VIOLATION = 1008;
/** The socket closed without a closing handshake. */
const CLOSE_ABNORMAL = 1006;

/** Resolves on the `setup` frame, or to null if the socket closes first. */
export function acceptRelaySocket(
  socket: WebSocket,
  onError: (error: unknown) => void,
): Promise<RelayConnection | null> {
  // Events between `setup` and `onEvent` are buffered.
  const bufferedEvents: VoiceEvent[] = [];
  let handleEvent: ((event: VoiceEvent) => void) | undefined;
  const transport: VoiceTransport = {
    send: (action) => socket.send(serializeRelayFrame(action)),
    close: () => socket.close(CLOSE_POLICY_VIOLATION),
    onEvent(listener) {
      handleEvent = listener;
      for (const event of bufferedEvents.splice(0)) listener(event);
    },
    closed: new Promise((resolve) =>
      socket.once('close', (code) => resolve({ connectionLost: code === CLOSE_ABNORMAL })),
    ),
  };

  const setupTimeout = setTimeout(() => socket.terminate(), SETUP_TIMEOUT_MS);
  return new Promise<RelayConnection | null>((resolve) => {
    socket.on('error', onError).once('close', () => resolve(null));
    socket.on('message', (data: Buffer) => {
      const message = parseRelayFrame(data.toString());
      if (message?.type === 'event') handleEvent?.(message.event);
      else if (message?.type === 'error') onError(new Error('Twilio rejected a relay frame.'));
      else if (message?.type === 'setup') {
        handleEvent ??= (event) => void bufferedEvents.push(event);
        resolve({
          carrierCallId: message.callSid,
          afterFailedTransfer: isAfterFailedTransfer(message.parameters),
          transport,
        });
      }
    });
  }).finally(() => clearTimeout(setupTimeout));
}
