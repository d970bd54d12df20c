import * as z from 'zod';
import { defineEndpoint } from './endpoint.js';

export const erasePerson = defineEndpoint({
  method: 'POST',
  path: '/v1/erasures',
  summary: 'Erase what is stored of a person, and keep their number on the do-not-call list',
  scopes: ['approve'],
  body: z.strictObject({
    phone: z.string().min(1).max(40),
    dry_run: z.boolean().default(false).describe('Only say what would be erased.'),
  }),
  response: z.object({ erased: z.boolean(), calls: z.int(), goal_ids: z.array(z.string()) }),
});
