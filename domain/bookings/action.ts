import * as z from 'zod';

/** The owner's limits on an agreement that has no time, such as a cancellation. */
export const ActionLimits = z.object({
  max_fee: z.number().nonnegative().describe('The highest fee that the owner accepts; 0 for none.'),
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/)
    .describe('ISO 4217 code, such as USD.'),
});
export type ActionLimits = z.infer<typeof ActionLimits>;

export const Action = z.object({
  what: z
    .string()
    .min(1)
    .describe('A noun phrase: "the cancellation of Dana Reyes\'s gym membership".'),
  ...ActionLimits.shape,
});
export type Action = z.infer<typeof Action>;

/** Uses a decimal point and a bare symbol in every language, because the gate parses that form. */
export const formatFee = (fee: number, currency: string): string =>
  new Intl.NumberFormat('en-US', {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: Number.isInteger(fee) ? 0 : 2,
  }).format(fee);

/** Example: "the cancellation of the membership, with no fee above $50". */
export const formatActionWithLimits = ({ what, max_fee, currency }: Action): string =>
  `${what}, with no fee${max_fee > 0 ? ` above ${formatFee(max_fee, currency)}` : ''}`;

/** Omits the fee if `fee` is null, which means that it was not verified. */
export function formatAgreedAction({ what, currency }: Action, fee: number | null): string {
  if (fee === null) return what;
  return `${what}, with ${fee > 0 ? `a fee of ${formatFee(fee, currency)}` : 'no fee'}`;
}
