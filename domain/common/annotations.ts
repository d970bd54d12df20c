import * as z from 'zod';
import { Quote } from './transcript.js';

/** The callee's words that the annotator marked. They can supply neither a value nor a yes. */
export const Annotations = z.object({
  objections: z
    .array(Quote)
    .describe('Words that refuse, change, condition or doubt the agreement.'),
  asides: z.array(Quote).describe('Words that have no bearing on the agreement.'),
});
export type Annotations = z.infer<typeof Annotations>;

/** The annotator's own answer to a yes/no or choice field, which it gives without seeing the claim. */
export const AnnotatedAnswer = Quote.extend({
  name: z.string(),
  value: z.union([z.string(), z.boolean()]),
});
export type AnnotatedAnswer = z.infer<typeof AnnotatedAnswer>;
