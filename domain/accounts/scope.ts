import * as z from 'zod';

/** A permission of an API key. */
export const Scope = z.enum(['author', 'approve', 'run']);
export type Scope = z.infer<typeof Scope>;
