import { randomInt } from 'node:crypto';
import getPort, { portNumbers } from 'get-port';

/**
 * Finds a port for a server that binds later, or again after a kill. It is below the ephemeral port
 * range, so the OS does not assign it to another socket meanwhile.
 */
export const findFreePort = (): Promise<number> =>
  getPort({ host: '127.0.0.1', port: portNumbers(randomInt(20_000, 30_000), 32_000) });
