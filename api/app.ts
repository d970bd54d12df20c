import express, { type Express } from 'express';
import helmet from 'helmet';
import { AppError } from '../domain/common/errors.js';
import { pingDatabase } from '../services/operations/installation-status.js';
import { createCalleRouter } from './calle/router.js';
import { createConsoleRouter } from './console/router.js';
import type { ApiDeps } from './deps.js';
import { createApiRouter } from './http/api-router.js';
import { createErrorHandler } from './http/error-handler.js';
import { createMcpRouter } from './mcp/router.js';
import { createMetricsRouter } from './operations/metrics.js';
import { createReadinessHandler } from './operations/readiness.js';
import { createReferenceRouter } from './reference/router.js';
import { ROUTES } from './routes/index.js';
import { createTwilioRouter } from './twilio/router.js';

/** `upgrade-insecure-requests` would break every page that is served over plain HTTP. */
const securityHeaders = helmet({
  contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } },
});

export function createApp(deps: ApiDeps): Express {
  const simulatedProviders = (['model', 'carrier'] as const)
    .filter((provider) => deps.isSimulated[provider])
    .join(', ');
  const metricsRouters = deps.metricsToken ? [createMetricsRouter(deps, deps.metricsToken)] : [];
  return express()
    .disable('etag')
    .use(securityHeaders, (_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      if (simulatedProviders) response.set('Ringfence-Stand-In', simulatedProviders);
      next();
    })
    .get('/healthz', (_request, response) => void response.json({ ok: true, service: 'ringfence' }))
    .use(...metricsRouters, createApiRouter(ROUTES, deps))
    .get(
      '/readyz',
      createReadinessHandler(deps.shutdownSignal, { database: () => pingDatabase(deps) }),
    )
    .use(createTwilioRouter(deps), createCalleRouter(deps))
    .use(createMcpRouter(deps), createReferenceRouter(deps), createConsoleRouter(deps))
    .use((request) => {
      throw new AppError('not_found', `There is no ${request.method} route at this path.`);
    })
    .use(createErrorHandler(deps.log));
}
