import compression from 'compression';
import express, { type Router } from 'express';
import { contentSecurityPolicy } from 'helmet';
import { resolvePackagePath } from '../../adapters/package-files.js';
import type { ApiDeps } from '../deps.js';
import { ROUTES } from '../routes/index.js';

const ASSET_DIRECTORY = resolvePackagePath('dist/reference');

const viewerPolicy = contentSecurityPolicy({
  useDefaults: false,
  directives: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    connectSrc: ["'self'"],
    imgSrc: ['data:'],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

async function serializeDocument(serverUrl: string): Promise<string> {
  // Imported on first use, to keep the generator out of start-up.
  const { buildOpenApiDocument } = await import('./openapi.js');
  const endpoints = ROUTES.map(({ endpoint }) => endpoint);
  return JSON.stringify(buildOpenApiDocument(endpoints, serverUrl));
}

/** Serves the OpenAPI document and Swagger UI. Neither holds owner data, so they need no API key. */
export function createReferenceRouter({ publicUrl }: ApiDeps): Router {
  let documentJson: Promise<string> | undefined;
  return express
    .Router()
    .get('/openapi.json', async (_request, response) => {
      response.type('json').send(await (documentJson ??= serializeDocument(publicUrl)));
    })
    .get('/reference', viewerPolicy, (_request, response) =>
      response.sendFile('index.html', { root: ASSET_DIRECTORY }),
    )
    .use('/reference', viewerPolicy, compression(), express.static(ASSET_DIRECTORY));
}
