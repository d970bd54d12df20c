import { STATUS_CODES } from 'node:http';
import * as z from 'zod';
import {
  createDocument,
  createSchema,
  type oas31,
  type ZodOpenApiContentObject,
  type ZodOpenApiMediaTypeObject,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
  type ZodOpenApiResponseObject,
  type ZodOpenApiResponsesObject,
} from 'zod-openapi';
import { buildEventSchema, EVENT_DATA_SCHEMAS, EventType } from '../../domain/webhooks/webhook.js';
import manifest from '../../package.json' with { type: 'json' };
import { ErrorEnvelope, type Endpoint } from '../contract/endpoint.js';
import { simplifySchema, withComponentIds } from './schemas.js';

const DESCRIPTION = `${manifest.description}

- **Authentication.** Send \`Authorization: Bearer <key>\`. \`ringfence keys create\` makes a key, and \`GET /v1/me\` tests one.
- **Scopes.** \`author\` starts and answers Goals, \`approve\` approves and publishes, and \`run\` runs published Goals.
- **Errors.** Every failure is \`{"error": {code, message, details}}\`. Branch on the code, and show the message.
- **Idempotency.** Every POST honours \`Idempotency-Key\`. A repeat gets the first answer; a changed request gets 409.
- **Paging.** A list has \`data\` and \`next_cursor\`. Pass the cursor back as \`after\` until it is null.
- **Formats.** JSON in snake_case, with times in UTC and phone numbers in E.164.`;

const SCHEMA_OPTIONS = { override: simplifySchema };
const EVENT_TAG = 'Webhook events';

/** Matched in order against `METHOD /path`. The default tag is the path's first segment. */
const TAG_PATTERNS: [RegExp, string][] = [
  [
    /^(GET \/v1\/goals(\/:id)?$|\w+ \/v1\/(goals\/:id\/runs|calls))/,
    'Goal Runs (CALL-E compatible)',
  ],
  [/\/(publish|test_call|goal_imports)$|goals\/:id\/(pause|resume)$/, 'Publishing'],
  [/\/(run_specs|try$)/, 'Versions'],
  [/\/v1\/goal/, 'Goals'],
  [/\/v1\/(verify|drift|patterns|calle)/, 'Verification'],
  [/\/v1\/(me|keys)\b/, 'Keys'],
  [/\/v1\/webhook/, 'Webhooks'],
  [/\/v1\/(inbox|overview)/, 'Overview'],
];

function getTag({ method, path }: Endpoint): string {
  const tag = TAG_PATTERNS.find(([pattern]) => pattern.test(`${method} ${path}`))?.[1];
  const segment = path.replace(/^\/(v1\/)?|\/.*/g, '').replaceAll('_', ' ');
  return tag ?? segment.replace(/^./, (letter) => letter.toUpperCase());
}

const toJsonContent = (schema: ZodOpenApiMediaTypeObject['schema']): ZodOpenApiContentObject => ({
  'application/json': { schema },
});

const buildErrorResponse = (description: string): ZodOpenApiResponseObject => ({
  description,
  content: toJsonContent(ErrorEnvelope),
});

const ReplayHeaders = z.object({
  'Idempotent-Replayed': z
    .string()
    .optional()
    .describe('Present if this repeats an earlier answer.'),
});

const WebhookHeaders = z.object({
  'webhook-id': z.string().describe('The same in every attempt and replay: drop repeats by it.'),
  'webhook-timestamp': z.string().describe('When this attempt was signed, in Unix seconds.'),
  'webhook-signature': z.string().describe('As Standard Webhooks defines it.'),
});

function buildResponses(endpoint: Endpoint): ZodOpenApiResponsesObject {
  const { method, path, status = 200, response, contentType = 'application/json' } = endpoint;
  const successResponse = {
    description: STATUS_CODES[status] ?? 'Success',
    headers: method === 'POST' ? ReplayHeaders : undefined,
    content: { [contentType]: { schema: response } },
  };
  return {
    ...(!(response instanceof z.ZodNever) && { [status]: successResponse }),
    400: buildErrorResponse('The request is malformed. The message names the cause.'),
    401: buildErrorResponse('The key is missing, wrong or revoked.'),
    403: buildErrorResponse('The key lacks the scope.'),
    ...(path.includes(':') && {
      404: buildErrorResponse("There is no such thing, or it is another owner's."),
    }),
    ...(method === 'POST' && {
      409: buildErrorResponse(
        'It cannot be done in this state, or the Idempotency-Key had another request.',
      ),
    }),
    default: buildErrorResponse('Any other failure.'),
  };
}

function buildOperation(endpoint: Endpoint): ZodOpenApiOperationObject {
  const { method, path, summary, scopes, query, body, requiresIdempotencyKey } = endpoint;
  const pathSlug = path.replace('/v1', '').replace(/:/g, 'by_').replace(/\W+/g, '_');
  const paramNames = path.match(/(?<=:)\w+/g) ?? [];
  const header = z.object({
    'Idempotency-Key': (requiresIdempotencyKey ? z.string() : z.string().optional()).describe(
      'Up to 255 characters. The same request under the same key is done only once.',
    ),
  });
  return {
    operationId: `${method.toLowerCase()}${pathSlug}`,
    summary,
    // Swagger UI shows `security` scopes only for OAuth.
    description: `Needs the scope ${scopes.map((scope) => `\`${scope}\``).join(' or ')}.`,
    tags: [getTag(endpoint)],
    security: scopes.map((scope) => ({ bearer: [scope] })),
    requestParams: {
      path: z.object(Object.fromEntries(paramNames.map((name) => [name, z.string()]))),
      ...(query && { query }),
      ...(method === 'POST' && { header }),
    },
    requestBody: body && { required: !body.safeParse({}).success, content: toJsonContent(body) },
    responses: buildResponses(endpoint),
  };
}

const buildEventOperation = (type: EventType): ZodOpenApiOperationObject => ({
  operationId: type.replace('.', '_'),
  summary: EVENT_DATA_SCHEMAS[type].description ?? type,
  tags: [EVENT_TAG],
  security: [],
  requestParams: { header: WebhookHeaders },
  requestBody: {
    required: true,
    // zod-openapi converts a request body as input, but this one is the server's output.
    content: toJsonContent(
      createSchema(buildEventSchema(type), { io: 'output', opts: SCHEMA_OPTIONS }).schema,
    ),
  },
  responses: { '2XX': { description: 'Accepted. Any other answer but 410 is retried.' } },
});

export function buildOpenApiDocument(
  endpoints: Endpoint[],
  serverUrl: string,
): oas31.OpenAPIObject {
  const paths: ZodOpenApiPathsObject = {};
  for (const endpoint of endpoints) {
    const path = endpoint.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: buildOperation(endpoint) };
  }
  const bearer = {
    type: 'http',
    scheme: 'bearer',
    description: 'An API key. Its scopes are among author, approve and run.',
  } as const;
  return withComponentIds(() =>
    createDocument(
      {
        openapi: '3.1.0',
        info: { title: 'Ringfence API', version: manifest.version, description: DESCRIPTION },
        servers: [{ url: serverUrl }],
        tags: [...new Set(endpoints.map(getTag)), EVENT_TAG].map((name) => ({ name })),
        paths,
        webhooks: Object.fromEntries(
          EventType.options.map((type) => [type, { post: buildEventOperation(type) }]),
        ),
        components: { securitySchemes: { bearer } },
      },
      SCHEMA_OPTIONS,
    ),
  );
}
