import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface ReplicaOptions {
  name: string;
  program: string;
  args: string[];
  env: Record<string, string>;
  /** The working and log directory. It must contain no `.env`. */
  directory: string;
  onCrash(this: void, name: string): void;
}

/** A supervised `ringfence api` or `ringfence worker` process. */
export class Replica {
  isServing = false;
  private running?: { child: ChildProcess; exited: Promise<unknown> };

  constructor(private readonly options: ReplicaOptions) {}

  async start(): Promise<void> {
    const { name, program, args, env, directory, onCrash } = this.options;
    const logFile = join(directory, `${name}.log`);
    const logDescriptor = openSync(logFile, 'a');
    const child = spawn(process.execPath, [program, ...args], {
      cwd: directory,
      env,
      stdio: ['ignore', 'pipe', logDescriptor],
    });
    closeSync(logDescriptor);
    const exited = once(child, 'exit');
    this.running = { child, exited };
    // The first line on stdout signals readiness.
    if (!(await Promise.race([once(child.stdout!, 'data'), exited.then(() => null)]))) {
      const lastLogLine = readFileSync(logFile, 'utf8').trim().split('\n').at(-1);
      throw new Error(`${name} exited during startup: ${lastLogLine}`);
    }
    this.isServing = true;
    child.once('exit', () => {
      if (this.isServing) onCrash(name);
      this.isServing = false;
    });
  }

  async kill(): Promise<void> {
    this.isServing = false;
    this.running?.child.kill('SIGKILL');
    await this.running?.exited;
  }
}
