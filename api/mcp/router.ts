import { promisify } from 'node:util';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express, { type Router } from 'express';
import { AppError } from '../../domain/common/errors.js';
import { getIdentity } from '../contract/accounts.js';
import { createClient } from '../contract/client.js';
import type { ApiDeps } from '../deps.js';
import { parseJsonBody } from '../http/json-body.js';
import { createMcpServer } from './server.js';

/** Stateless: each request gets a new `McpServer` and no session, so any replica can serve it. */
export function createMcpRouter({ localUrl }: ApiDeps): Router {
  return express.Router().all('/mcp', async (request, response) => {
    // Forwards only the `Authorization` header, never a cookie, which prevents CSRF.
    const api = createClient(localUrl, { authorization: request.get('authorization') ?? '' });
    const identity = await api(getIdentity);
    if (request.method !== 'POST') {
      response.set('Allow', 'POST');
      throw new AppError('method_not_allowed', 'This MCP server is stateless: use POST.');
    }
    await promisify(parseJsonBody)(request, response);

    const server = createMcpServer(api, () => Promise.resolve(identity));
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    response.on('close', () => void server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response, request.body);
  });
}
