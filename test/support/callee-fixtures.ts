export const BOOKING_REQUEST =
  "I'd like to book a table for four on Friday, January 8 at 7:00 PM. Is that possible?";

export const buildReadBack = (time: string) =>
  `Just to confirm: a table for four on Friday, January 8 at ${time}. Is that right?`;

/** `suffix` is the four digits that select a simulated callee. */
export const buildPhone = (suffix: string) => `+1202555${suffix}`;
