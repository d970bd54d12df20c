// The module that Piscina loads in each worker thread.
import { AppError } from '../../domain/common/errors.js';

/** Imported on demand, so that a thread loads only its own task's libraries. */
const TASK_LOADERS = {
  document: async () => (await import('../documents/parsers.js')).parseDocument,
  spreadsheet: async () => (await import('../spreadsheets/parsers.js')).parseSheet,
  verify: async () => (await import('../../domain/gate/verify.js')).verifyCall,
  drift: async () => (await import('../../domain/drift/index.js')).analyzeDrift,
};

export type TaskName = keyof typeof TASK_LOADERS;
export type TaskFunction<Name extends TaskName> = Awaited<ReturnType<(typeof TASK_LOADERS)[Name]>>;

export interface TaskRequest {
  name: TaskName;
  args: unknown[];
}

/** Structured cloning drops an error's class and fields, so an `AppError` is sent as its arguments. */
export type TaskResult =
  { value: unknown } | { appErrorArgs: ConstructorParameters<typeof AppError> };

export default async function runTask({ name, args }: TaskRequest): Promise<TaskResult> {
  const task = (await TASK_LOADERS[name]()) as (...args: unknown[]) => unknown;
  try {
    return { value: await task(...args) };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { appErrorArgs: [error.code, error.message, error.details] };
  }
}
