import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Vitest starts the largest files first. These are small but slow, and would leave a core idle. */
const SLOW_FILES = /cli\/commands|operations\/|crash|dialing|upgrade\//;

class SlowFirstSequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const getPriority = ({ moduleId }: TestSpecification) => Number(SLOW_FILES.test(moduleId));
    // Keeps each project's files together, because a worker is reused only within a project.
    return (await super.sort(files)).sort(
      (a, b) => a.project.name.localeCompare(b.project.name) || getPriority(b) - getPriority(a),
    );
  }
}

const SHARED_OPTIONS = {
  // Long enough for a slow machine. Every wait ends as soon as its condition holds.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000, interval: 120 } },
  // Loading and warming up the server takes seconds, so files share worker processes. Each file
  // must restore any process state that it changes.
  isolate: false,
  // These trade memory and parallelism for less CPU time in Node, and in Temporal's server and SDK.
  execArgv: ['--max-semi-space-size=64', '--single-threaded-gc'],
  env: { GOGC: '400', TOKIO_WORKER_THREADS: '1' },
};

export default defineConfig({
  test: {
    projects: [
      ...['e2e', 'integration'].map((name) => ({
        test: {
          ...SHARED_OPTIONS,
          name,
          include: [`test/${name}/**/*.test.ts`],
          globalSetup: 'test/support/global-setup.ts',
        },
      })),
      ...['unit', 'upgrade'].map((name) => ({
        test: { ...SHARED_OPTIONS, name, include: [`test/${name}/**/*.test.ts`] },
      })),
    ],
    // One more than the cores of a small machine, because integration tests also wait on timers.
    maxWorkers: 3,
    sequence: { sequencer: SlowFirstSequencer },
  },
});
