import * as z from 'zod';
import { Knowledge } from './knowledge.js';

const PhraseList = z.array(z.string().trim().min(1).max(300)).max(20);

/**
 * The limits that the owner confirmed. Code copies them to each version; repairs cannot edit them.
 */
export const HotlineBoundaries = z.object({
  topics: PhraseList.describe('What the line is for, such as "shipping".'),
  forbidden_topics: PhraseList.describe('What the agent must not discuss, even if the files do.'),
  escalate_when: PhraseList.describe('Cases for a person, such as "a refund needs approval".'),
});
export type HotlineBoundaries = z.infer<typeof HotlineBoundaries>;

/** The hotline-specific part of a RunSpec. */
export const HotlineSpec = HotlineBoundaries.extend({
  knowledge: Knowledge,
  /** Likely caller questions that the uploaded files do not answer. */
  gaps: PhraseList,
  /** Unanswered questions from real calls. Every later version is rehearsed against them. */
  caller_questions: PhraseList,
});
export type HotlineSpec = z.infer<typeof HotlineSpec>;
