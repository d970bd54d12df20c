import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Command } from 'commander';
import { getIdentity } from '../../api/contract/accounts.js';
import type { ApiClient } from '../../api/contract/client.js';
import { createMcpServer } from '../../api/mcp/server.js';
import { addRemoteOptions, createApiClient, type RemoteOptions } from '../remote.js';

export function registerMcpCommand(command: Command): void {
  addRemoteOptions(command).action(async (options: RemoteOptions) => {
    // The MCP client may start before the server or outlive it, so resolve the URL and key per
    // request.
    const api: ApiClient = (endpoint, call) => createApiClient(options)(endpoint, call);
    const server = createMcpServer(api, () => api(getIdentity));
    await server.connect(new StdioServerTransport());
  });
}
