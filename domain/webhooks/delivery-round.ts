interface RoundKey {
  id: string;
  round: number;
}

/** A finished workflow's id cannot be reused, so each round of a delivery has its own. */
export const toDeliveryRoundId = ({ id, round }: RoundKey): string => `${id}.${round}`;

export function parseDeliveryRoundId(roundId: string): RoundKey {
  const [id = '', round] = roundId.split('.');
  return { id, round: Number(round) };
}
