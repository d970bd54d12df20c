import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const LOCK_STALE_MS = 5000;

/** Where an installation keeps its embedded database, Temporal's state and its generated secrets. */
export class DataDirectory {
  readonly path: string;

  constructor(path: string) {
    this.path = resolve(path);
  }

  create(): void {
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
  }

  resolvePath(name: string): string {
    return join(this.path, name);
  }

  read(name: string): string | undefined {
    return existsSync(this.resolvePath(name))
      ? readFileSync(this.resolvePath(name), 'utf8').trim()
      : undefined;
  }

  write(name: string, text: string): string {
    writeFileSync(this.resolvePath(name), `${text}\n`, { mode: 0o600 });
    return text;
  }

  /** Returns the secret in file `name`, generating it on first use. */
  getOrCreateSecret(name: string, generate: () => string): string {
    return this.read(name) || this.write(name, generate());
  }

  async isLocked(): Promise<boolean> {
    const { default: lockfile } = await import('proper-lockfile');
    return lockfile.check(this.path, {
      lockfilePath: this.resolvePath('lock'),
      stale: LOCK_STALE_MS,
    });
  }

  /** Two processes on one embedded database would lose writes. Returns the unlock function. */
  async lock(onCompromised: (error: Error) => void): Promise<() => Promise<void>> {
    const { default: lockfile } = await import('proper-lockfile');
    this.create();
    // Retries for slightly longer than `LOCK_STALE_MS`, after which a killed process's lock
    // expires.
    const retries = { retries: 28, factor: 1, minTimeout: 250 };
    const options = {
      lockfilePath: this.resolvePath('lock'),
      stale: LOCK_STALE_MS,
      update: 1000,
      retries,
      onCompromised,
    };
    return lockfile.lock(this.path, options).catch((cause: NodeJS.ErrnoException) => {
      if (cause.code !== 'ELOCKED') throw cause;
      throw new Error(
        `Another Ringfence is using ${this.path}. Stop it, or choose another --data-dir.`,
        { cause },
      );
    });
  }
}
