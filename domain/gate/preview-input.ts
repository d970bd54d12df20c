import * as z from 'zod';
import { GateInput } from './input.js';

export const PreviewInput = GateInput.extend({
  recipient: z
    .string()
    .regex(/^\+[1-9]\d{6,14}$/, 'Expected a number in E.164 form, such as +12025550100')
    .optional(),
  business_name: z.string().min(1).optional(),
});
export type PreviewInput = z.infer<typeof PreviewInput>;
