import { pino, type DestinationStream, type Logger } from 'pino';
import { maskPhone } from '../../domain/common/masking.js';

export type { Logger };

/** An E.164 number, plain or URL-encoded. */
const PHONE_PATTERN = /(?:\+|%2B)\d{7,15}/g;

/**
 * Writes JSON lines. Phone numbers are masked after serialization, so that every field is covered.
 */
export function createLogger(level: string, destination: DestinationStream): Logger {
  const maskPhoneNumbers = (line: string): string =>
    line.replace(PHONE_PATTERN, (phone) => maskPhone(phone.replace('%2B', '+')));
  // An SDK error can contain the whole request, including credentials, so only `name` and `stack`
  // are logged.
  const serializeError = (error: unknown): object =>
    error instanceof Error ? { type: error.name, stack: error.stack } : { message: String(error) };
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err: serializeError },
      hooks: { streamWrite: maskPhoneNumbers },
    },
    destination,
  );
}
