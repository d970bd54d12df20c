import { fork } from 'node:child_process';
import { once } from 'node:events';

type Methods = Record<string, (...args: never[]) => unknown>;

export interface ChildRpcClient<Served extends Methods> {
  call<Name extends keyof Served>(
    name: Name,
    ...args: Parameters<Served[Name]>
  ): Promise<Awaited<ReturnType<Served[Name]>>>;
  stop(): Promise<void>;
}

/** Forks `module`, so that the measured code does not share the benchmark's event loop. */
export async function startChild<Served extends Methods>(
  module: URL,
): Promise<ChildRpcClient<Served>> {
  const child = fork(module, { execArgv: [...process.execArgv, '--expose-gc'] });
  const exited = once(child, 'exit');
  const waitForReply = async (): Promise<unknown> => {
    const exitRejection = exited.then(() =>
      Promise.reject(new Error(`Child process ${module.pathname} exited before replying.`)),
    );
    return (
      (await Promise.race([once(child, 'message'), exitRejection])) as [{ value: unknown }]
    )[0].value;
  };
  await waitForReply();
  return {
    call(name, ...args) {
      child.send({ name, args });
      return waitForReply() as never;
    },
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}

/** The child side of `startChild`. Handles one call at a time, and runs `cleanUp` on disconnect. */
export function serveParentRpc<Served extends Methods>(
  methods: Served,
  cleanUp?: () => unknown,
): Served {
  process.on('message', ({ name, args }: { name: string; args: never[] }) => {
    void Promise.resolve(methods[name]?.(...args)).then((value) => process.send?.({ value }));
  });
  process.on('disconnect', () => void Promise.resolve(cleanUp?.()).finally(() => process.exit()));
  process.send?.({});
  return methods;
}
