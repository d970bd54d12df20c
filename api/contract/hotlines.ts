import * as z from 'zod';
import { HotlineOutcome } from '../../domain/hotlines/hotline.js';
import {
  ExcludedText,
  KnowledgeEntry,
  MAX_KNOWLEDGE_FILE_BYTES,
} from '../../domain/hotlines/knowledge.js';
import { ReviewCadence, ReviewFinding, ReviewStatus } from '../../domain/hotlines/review.js';
import { ApprovalResponse } from './approvals.js';
import {
  createListSchema,
  defineEndpoint,
  OWNER_SCOPES,
  PaginationQuery,
  Timestamp,
} from './endpoint.js';

export const MaterialResponse = z.object({
  id: z.string(),
  filename: z.string(),
  passages: z.int(),
  characters: z.int(),
  /** Parser warnings, such as for pages without text. */
  warnings: z.array(z.string()),
  created_at: Timestamp,
});
export type MaterialResponse = z.infer<typeof MaterialResponse>;

export const HotlineResponse = z.object({
  goal_id: z.string(),
  number: z
    .object({
      phone: z.string(),
      state: z.enum(['connecting', 'connected', 'releasing']),
      /** False if the server's public URL changed after binding. Binding again repairs it. */
      points_here: z.boolean(),
    })
    .nullable(),
  live_version: z.int().nullable(),
  /** The newest version, or null if that version is live. */
  candidate_version: z.int().nullable(),
  materials: z.array(MaterialResponse),
  review_cadence: ReviewCadence,
  open_messages: z.int(),
});
export type HotlineResponse = z.infer<typeof HotlineResponse>;

export const KnowledgePage = createListSchema(KnowledgeEntry).extend({
  version: z.int(),
  total: z.int(),
  /** True if the agent searches the knowledge on each turn; false if all of it is in the prompt. */
  searched: z.boolean(),
  set_aside: z.array(ExcludedText.extend({ filename: z.string() })),
});
export type KnowledgePage = z.infer<typeof KnowledgePage>;

export const KnowledgeDiff = z.object({
  from: z.int(),
  to: z.int(),
  /** `added` and `removed` are truncated to 200 entries. The counts are not. */
  added: z.array(KnowledgeEntry),
  removed: z.array(KnowledgeEntry),
  added_count: z.int(),
  removed_count: z.int(),
  /** Boundaries, talking points and scenarios, one string each. */
  script: z.object({ added: z.array(z.string()), removed: z.array(z.string()) }),
});
export type KnowledgeDiff = z.infer<typeof KnowledgeDiff>;

export const HotlineCall = z.object({
  /** The id of the call's Run, which has the transcript. */
  id: z.string(),
  from: z.string(),
  version: z.int(),
  outcome: HotlineOutcome,
  sources: z.array(KnowledgeEntry),
  unanswered: z.array(z.string()),
  unsourced_figures: z
    .array(z.string())
    .describe('Figures that the agent said and its cited sources lack.'),
  stand_in: z.boolean(),
  created_at: Timestamp,
});
export type HotlineCall = z.infer<typeof HotlineCall>;

export const CallerMessageResponse = z.object({
  id: z.string(),
  goal_id: z.string(),
  run_id: z.string(),
  name: z.string().nullable(),
  /** The number that the caller gave, or else their caller ID. */
  callback: z.string(),
  text: z.string(),
  handled: z.boolean(),
  created_at: Timestamp,
});
export type CallerMessageResponse = z.infer<typeof CallerMessageResponse>;

export const ReviewResponse = z.object({
  id: z.string(),
  status: ReviewStatus,
  calls: z.int(),
  findings: z.array(ReviewFinding),
  candidate_version: z.int().nullable(),
  created_at: Timestamp,
});
export type ReviewResponse = z.infer<typeof ReviewResponse>;

export const getHotline = defineEndpoint({
  method: 'GET',
  path: '/v1/goals/:id/hotline',
  summary: "An inbound Goal's number, versions and materials",
  scopes: OWNER_SCOPES,
  response: HotlineResponse,
});

export const addMaterial = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/materials',
  summary: 'Add a Markdown, text, HTML, PDF, DOCX or CSV file, replacing one of the same name',
  scopes: ['author'],
  bodyLimit: Math.ceil(MAX_KNOWLEDGE_FILE_BYTES / 3) * 4 + 4096,
  body: z.strictObject({
    filename: z.string().regex(/^[^\p{Cc}/\\]{1,200}$/u, 'Expected the name of a file, not a path'),
    content_base64: z.string(),
  }),
  status: 201,
  response: MaterialResponse,
});

export const removeMaterial = defineEndpoint({
  method: 'DELETE',
  path: '/v1/goals/:id/materials/:material',
  summary: 'Leave a file, named by its id or name, out of the next version',
  scopes: ['author'],
  response: HotlineResponse,
});

export const getKnowledge = defineEndpoint({
  method: 'GET',
  path: '/v1/goals/:id/knowledge/:version',
  summary: "A version's knowledge, by its number or as `latest`. `q` searches it as the agent does",
  scopes: OWNER_SCOPES,
  query: PaginationQuery.extend({ q: z.string().max(1000).optional() }),
  response: KnowledgePage,
});

export const diffKnowledge = defineEndpoint({
  method: 'GET',
  path: '/v1/goals/:id/knowledge/:version/diff',
  summary: 'What a version changes against `from`, by default the version before it',
  scopes: OWNER_SCOPES,
  query: z.object({ from: z.coerce.number<number>().int().min(1).max(1e9).optional() }),
  response: KnowledgeDiff,
});

export const requestBinding = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/hotline/bind',
  summary: 'Ask for the approval that puts the newest version live on a number',
  scopes: ['author'],
  body: z.strictObject({ phone: z.string().min(1).max(40).optional() }),
  status: 201,
  response: ApprovalResponse,
});

export const unbindHotline = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/hotline/unbind',
  summary: "Stop answering, and restore the number's earlier settings",
  scopes: OWNER_SCOPES,
  response: HotlineResponse,
});

export const listHotlineCalls = defineEndpoint({
  method: 'GET',
  path: '/v1/goals/:id/hotline/calls',
  summary: 'List incoming calls with their sources and outcomes, newest first',
  scopes: OWNER_SCOPES,
  query: PaginationQuery,
  response: createListSchema(HotlineCall),
});

export const listCallerMessages = defineEndpoint({
  method: 'GET',
  path: '/v1/goals/:id/hotline/messages',
  summary: 'List the messages that callers have left, newest first',
  scopes: OWNER_SCOPES,
  query: PaginationQuery,
  response: createListSchema(CallerMessageResponse),
});

export const handleCallerMessage = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/hotline/messages/:message/handled',
  summary: "Mark a caller's message as dealt with",
  scopes: OWNER_SCOPES,
  response: CallerMessageResponse,
});

export const listReviews = defineEndpoint({
  method: 'GET',
  path: '/v1/goals/:id/reviews',
  summary: 'List the reviews of a hotline or a published Goal, newest first',
  scopes: OWNER_SCOPES,
  query: PaginationQuery,
  response: createListSchema(ReviewResponse).extend({ cadence: ReviewCadence }),
});

export const startReview = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/reviews',
  summary: 'Review the calls since the last review, now',
  scopes: ['author'],
  status: 201,
  response: ReviewResponse,
});

export const setReviewCadence = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/review_schedule',
  summary: 'Turn periodic review off, or set it to weekly or daily',
  scopes: ['author'],
  body: z.strictObject({ cadence: ReviewCadence }),
  response: z.object({ cadence: ReviewCadence }),
});
