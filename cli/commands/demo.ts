import { Argument, type Command } from 'commander';
import { startEphemeralInstance } from '../../bootstrap/ephemeral-instance.js';
import { DemoDriver } from '../demos/demo-driver.js';
import { printLine, printProgress, printResult } from '../output.js';

const DEMO_LOADERS = {
  outbound: async () => (await import('../demos/outbound.js')).runOutboundDemo,
  errand: async () => (await import('../demos/errand.js')).runErrandDemo,
  published: async () => (await import('../demos/published.js')).runPublishedDemo,
  inbound: async () => (await import('../demos/inbound.js')).runInboundDemo,
};

async function runDemoCommand(
  journey: keyof typeof DEMO_LOADERS,
  options: { json?: boolean },
): Promise<void> {
  printProgress(
    'Starting a scratch sandbox. Temporal and the database are real; the carrier and the model are stand-ins.',
  );
  const sandbox = await startEphemeralInstance({ onProgress: printProgress });
  const driver = new DemoDriver(sandbox, options.json ?? false);
  try {
    const runDemo = await DEMO_LOADERS[journey]();
    await runDemo(driver);
  } finally {
    await sandbox.stop();
  }
  const { checks } = driver;
  const ok = checks.every(({ holds }) => holds);
  printResult(options, { journey, ok, checks }, () => {
    printLine();
    for (const { claim, holds } of checks)
      printLine(`${holds ? '✓' : '✗'} ${claim}`, holds ? 'green' : 'red');
  });
  process.exitCode = ok ? 0 : 1;
}

export function registerDemoCommand(command: Command): void {
  command
    .addArgument(new Argument('[journey]').choices(Object.keys(DEMO_LOADERS)).default('outbound'))
    .option('--json', 'print only the checks, as JSON')
    .action(runDemoCommand);
}
