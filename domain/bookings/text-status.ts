import * as z from 'zod';

export const TextStatus = z.enum([
  'open',
  'yes',
  'no',
  'unclear',
  'stopped',
  'undelivered',
  'expired',
  'withdrawn',
]);
export type TextStatus = z.infer<typeof TextStatus>;
