import * as z from 'zod';

/** A part of an agreement other than its time, which the read-back states and the gate checks. */
export const Term = z.object({
  name: z.string().min(1).max(100),
  type: z.enum(['count', 'name', 'place', 'amount']),
  value: z.union([z.string().min(1).max(200), z.number()]),
});
export type Term = z.infer<typeof Term>;
