import * as z from 'zod';

/** The phases of a Goal's workflow. */
export const Phase = z.enum([
  'receive',
  'normalize',
  'inspect',
  'classify_risk',
  'plan',
  'rehearse',
  'repair',
  'approval_required',
  'execute',
  'verify',
  'report',
  'live',
  'closed',
]);
export type Phase = z.infer<typeof Phase>;

export const GoalStatus = z.enum(['draft', 'open', 'closed']);
export type GoalStatus = z.infer<typeof GoalStatus>;

/** A pending question to the owner. Approvals are stored separately. */
export const Question = z.discriminatedUnion('about', [
  z.object({ about: z.literal('facts'), text: z.string(), questions: z.array(z.string()) }),
  z.object({ about: z.literal('summary'), text: z.string() }),
  z.object({ about: z.literal('suggestion'), text: z.string(), instruction: z.string() }),
  z.object({ about: z.literal('retry'), text: z.string() }),
  z.object({ about: z.literal('review'), text: z.string() }),
  z.object({
    about: z.literal('publish'),
    text: z.string(),
    version: z.int(),
    breaking_changes: z.array(z.string()),
  }),
]);
export type Question = z.infer<typeof Question>;

export const buildFactsQuestion = (questions: string[]): Question => ({
  about: 'facts',
  text: questions.join(' '),
  questions,
});

export const MessageKind = z.enum([
  'owner',
  /**
   * A suggestion that the owner accepted. It is model output, so it is not a trusted source of
   * phone numbers or names.
   */
  'accepted',
  'reply',
  'question',
  'summary',
  'progress',
  'approval',
  'report',
  'alert',
]);
export type MessageKind = z.infer<typeof MessageKind>;

export const isFromOwner = (kind: MessageKind): boolean => kind === 'owner' || kind === 'accepted';

export const Report = z.object({
  status: z.enum(['complete', 'partial', 'blocked']),
  result: z.string(),
  changed: z.array(z.string()),
  verification: z.array(z.string()),
  open_risks: z.array(z.string()),
  next_decision: z.string().nullable(),
  /** The other fields rendered as text, in the owner's language. */
  text: z.string(),
});
export type Report = z.infer<typeof Report>;
