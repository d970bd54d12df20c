import { InvalidArgumentError } from 'commander';

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('Expected 0 to 65535.');
  return Number(text);
}

/**
 * Shuts down gracefully on the first SIGINT or SIGTERM. A second signal exits without draining
 * calls.
 */
export function registerShutdownHandler(
  stop: () => Promise<void>,
  onError: (error: unknown) => void,
): void {
  const signals = ['SIGINT', 'SIGTERM'];
  const handleSignal = (): void => {
    for (const signal of signals) process.off(signal, handleSignal);
    stop().then(() => process.exit(0), onError);
  };
  for (const signal of signals) process.on(signal, handleSignal);
}
