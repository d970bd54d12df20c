import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { getIdentity } from '../../api/contract/accounts.js';
import { getGoalState } from '../../api/contract/goals.js';
import { listGoals } from '../../api/contract/published-goals.js';
import { listRuns } from '../../api/contract/runs.js';
import { auditTranscript } from '../../api/contract/verification.js';
import { PROGRAM_PATH } from '../support/files.js';
import { BOOKING_GOAL, buildBookingRequest } from './calls.js';
import type { BenchmarkContext } from './context.js';

const ROUNDS = 41;

async function connectClient(transport: Transport): Promise<Client> {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(transport);
  return client;
}

/** Measures one tool from each group. The baseline is the equivalent HTTP request. */
export async function benchmarkMcp({
  url,
  apiKey,
  api,
  measureOperation,
  runNode,
  env,
  goalId,
}: BenchmarkContext): Promise<void> {
  const connectOverStdio = (): Promise<Client> =>
    connectClient(
      new StdioClientTransport({ command: process.execPath, args: [PROGRAM_PATH, 'mcp'], env }),
    );
  const startedClients: Client[] = [];
  await measureOperation(
    'mcp_stdio_start',
    async () => startedClients.push(await connectOverStdio()),
    {
      baseline: () => runNode('-e', '0'),
      rounds: 5,
    },
  );
  await Promise.all(startedClients.map((client) => client.close()));

  const audit = { call: buildBookingRequest(0).call, goal: BOOKING_GOAL };
  const tools: Record<string, [Record<string, unknown>, () => Promise<unknown>]> = {
    follow_goal: [{ goal_id: goalId }, () => api(getGoalState, { params: { id: goalId } })],
    list_published_goals: [{}, () => api(listGoals)],
    list_calls: [{}, () => api(listRuns)],
    audit_transcript: [audit, () => api(auditTranscript, { body: audit })],
  };
  const requestInit = { headers: { authorization: `Bearer ${apiKey}` } };
  const clients = {
    http: await connectClient(
      new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit }),
    ),
    stdio: await connectOverStdio(),
  };
  await measureOperation('mcp_http_list_tools', () => clients.http.listTools(), {
    baseline: () => api(getIdentity),
    rounds: ROUNDS,
  });
  for (const [transport, client] of Object.entries(clients)) {
    for (const [name, [input, baseline]] of Object.entries(tools)) {
      const callTool = async (): Promise<void> => {
        const result = await client.callTool({ name, arguments: input });
        if (result.isError)
          throw new Error(`MCP tool ${name} failed: ${JSON.stringify(result.content)}`);
      };
      await measureOperation(`mcp_${transport}_${name}`, callTool, { baseline, rounds: ROUNDS });
    }
    await client.close();
  }
}
