import * as z from 'zod';
import { Scope } from '../../domain/accounts/scope.js';
import {
  ANY_SCOPE,
  createListSchema,
  defineEndpoint,
  OkResponse,
  OWNER_SCOPES,
  PaginationQuery,
  Timestamp,
} from './endpoint.js';

const Label = z.string().trim().min(1).max(200);
const OwnerId = z
  .string()
  .regex(/^[a-z0-9][\w.@-]{0,63}$/i, 'Expected up to 64 letters, digits and . @ _ -');

export const KeyResponse = z.object({
  id: z.string(),
  owner_id: z.string(),
  name: z.string(),
  scopes: z.array(Scope),
  current: z.boolean().describe('The key that made this request.'),
  from_settings: z.boolean().describe('It is RINGFENCE_API_KEY, and is retired by changing that.'),
  created_at: Timestamp,
  revoked_at: Timestamp.nullable(),
});
export type KeyResponse = z.infer<typeof KeyResponse>;

export const Identity = z.object({
  key: KeyResponse,
  public_url: z.string().describe('Where people open the console.'),
  stand_in: z.object({ model: z.boolean(), carrier: z.boolean() }),
});
export type Identity = z.infer<typeof Identity>;

export const getIdentity = defineEndpoint({
  method: 'GET',
  path: '/v1/me',
  summary: 'The key in use, and whether this server is a sandbox',
  scopes: ANY_SCOPE,
  response: Identity,
});

export const createKey = defineEndpoint({
  method: 'POST',
  path: '/v1/keys',
  summary: 'Create a key with some of your own scopes. Its secret is shown this once',
  scopes: OWNER_SCOPES,
  body: z.strictObject({
    name: Label,
    scopes: z.array(Scope).min(1).max(10),
    owner_id: OwnerId.optional().describe(
      'Another owner, new or not. Only a key of the first owner with every scope may name one.',
    ),
  }),
  status: 201,
  secretFields: ['secret'],
  response: KeyResponse.extend({
    secret: z.string().nullable().describe('Null in the replay of an Idempotency-Key.'),
  }),
});

export const listKeys = defineEndpoint({
  method: 'GET',
  path: '/v1/keys',
  summary: "List keys, newest first. A key of the first owner with every scope sees all owners'",
  scopes: OWNER_SCOPES,
  query: PaginationQuery,
  response: createListSchema(KeyResponse),
});

export const revokeKey = defineEndpoint({
  method: 'POST',
  path: '/v1/keys/:id/revoke',
  summary: 'Revoke a key that has no scope beyond your own',
  scopes: OWNER_SCOPES,
  response: KeyResponse,
});

export const SuppressionResponse = z.object({
  phone: z.string(),
  reason: z.string(),
  created_at: Timestamp,
});
export type SuppressionResponse = z.infer<typeof SuppressionResponse>;

export const MAX_PHONES_PER_REQUEST = 1000;

export const listSuppressions = defineEndpoint({
  method: 'GET',
  path: '/v1/do_not_call',
  summary: 'List the numbers that are never called or texted, in numerical order',
  scopes: ANY_SCOPE,
  query: PaginationQuery.extend({
    phone: z
      .string()
      .min(1)
      .max(200)
      .optional()
      .describe('Look for just this number, written in any usual way.'),
  }),
  response: createListSchema(SuppressionResponse),
});

export const addSuppressions = defineEndpoint({
  method: 'POST',
  path: '/v1/do_not_call',
  summary: 'Add numbers to the do-not-call list. Those that cannot be read are named, not added',
  scopes: ANY_SCOPE,
  body: z.strictObject({
    phones: z
      .array(Label)
      .min(1)
      .max(MAX_PHONES_PER_REQUEST)
      .describe('As people write them. National numbers are read as of the sending country.'),
    reason: Label.default('Added by the owner'),
  }),
  response: z.object({
    added: z.array(z.string()),
    already_listed: z.array(z.string()),
    unreadable: z.array(z.string()),
  }),
});

export const removeSuppression = defineEndpoint({
  method: 'DELETE',
  path: '/v1/do_not_call/:phone',
  summary: 'Take a number off the do-not-call list',
  scopes: ['approve'],
  response: OkResponse,
});
