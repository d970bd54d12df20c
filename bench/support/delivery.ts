import { DateTime } from 'luxon';
import type { ApiClient } from '../../api/contract/client.js';
import { confirmGoal, createGoal } from '../../api/contract/goals.js';
import { publishGoal } from '../../api/contract/publishing.js';
import { followGoal } from '../../cli/remote.js';

export const TIMEZONE = 'America/New_York';

export const DELIVERY_VARIABLES = {
  customer_name: 'Taylor',
  order_reference: 'ORD-8472',
  delivery_window: `${DateTime.now().setLocale('en-US').plus({ days: 9 }).toFormat('LLLL d')}, 2:00-4:00 PM`,
};

/**
 * Returns a unique valid number for each `index` below 80,000. None belongs to a sandbox character.
 */
export const buildPhoneNumber = (index: number): string =>
  `+1202${560 + Math.floor(index / 8000)}${2000 + (index % 8000)}`;

export async function publishDeliveryGoal(api: ApiClient): Promise<string> {
  const objective = "Confirm the delivery window for a customer's order, on behalf of Harbor Goods";
  const { id } = await api(createGoal, {
    body: { objective, timezone: TIMEZONE, kind: 'reusable' },
  });
  const waitUntilIdle = (): Promise<unknown> => followGoal(api, id, new Set(), () => undefined);
  await waitUntilIdle();
  await api(confirmGoal, { params: { id } });
  await waitUntilIdle();
  await api(publishGoal, { params: { id }, body: { version: 1, callees_consented: true } });
  return id;
}
