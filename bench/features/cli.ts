import { listSuppressions } from '../../api/contract/accounts.js';
import { listCampaigns } from '../../api/contract/campaigns.js';
import { getGoalState, listGoalStates } from '../../api/contract/goals.js';
import { listRuns } from '../../api/contract/runs.js';
import { PROGRAM_PATH } from '../support/files.js';
import type { BenchmarkContext } from './context.js';

const phone = '+12025550100';

/**
 * Measures commands that call the server. The baseline is `node -e 0` plus the same HTTP request.
 */
export async function benchmarkCli({
  api,
  measureOperation,
  runNode,
  goalId: id,
}: BenchmarkContext): Promise<void> {
  const commands: Record<string, [string[], () => Promise<unknown>]> = {
    goals: [['goals', 'list'], () => api(listGoalStates)],
    goal: [['goals', 'show', id], () => api(getGoalState, { params: { id } })],
    calls: [['calls', 'list'], () => api(listRuns)],
    campaigns: [['campaigns', 'list'], () => api(listCampaigns)],
    dnc: [['dnc', 'list', '--phone', phone], () => api(listSuppressions, { query: { phone } })],
  };
  for (const [name, [args, request]] of Object.entries(commands)) {
    await measureOperation(`cli_${name}`, () => runNode(PROGRAM_PATH, ...args), {
      baseline: () => runNode('-e', '0').then(request),
      rounds: 5,
    });
  }
}
