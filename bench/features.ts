import { Teardown } from '../bootstrap/teardown.js';
import { printProgress } from '../cli/output.js';
import { benchmarkCalls } from './features/calls.js';
import { benchmarkCampaigns } from './features/campaigns.js';
import { benchmarkCli } from './features/cli.js';
import { benchmarkConsole } from './features/console.js';
import { createBenchmarkContext } from './features/context.js';
import { benchmarkHotlines } from './features/hotlines.js';
import { benchmarkMcp } from './features/mcp.js';

/** Order matters: later suites run against the data that earlier suites stored. */
const SUITES = {
  calls: benchmarkCalls,
  hotlines: benchmarkHotlines,
  campaigns: benchmarkCampaigns,
  mcp: benchmarkMcp,
  cli: benchmarkCli,
  console: benchmarkConsole,
};
const SELECTED_SUITES = process.env.FEATURES?.split(',') ?? Object.keys(SUITES);

export async function runBenchmark(): Promise<Record<string, number>> {
  const teardown = new Teardown();
  try {
    const context = await createBenchmarkContext(teardown);
    for (const [name, runSuite] of Object.entries(SUITES).filter(([name]) =>
      SELECTED_SUITES.includes(name),
    )) {
      printProgress(`  ${name}`);
      await runSuite(context);
    }
    return context.metrics;
  } finally {
    await teardown.run();
  }
}
