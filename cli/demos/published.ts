import { setTimeout as sleep } from 'node:timers/promises';
import { DateTime } from 'luxon';
import {
  createGoalRun,
  getGoal,
  getGoalRun,
  type GoalRun,
} from '../../api/contract/published-goals.js';
import { publishGoal } from '../../api/contract/publishing.js';
import { POLL_INTERVAL_MS } from '../remote.js';
import { DEMO_TIMEZONE, type DemoDriver } from './demo-driver.js';

const OBJECTIVE =
  'Make a reusable Goal that calls a customer to confirm the delivery window for their order, or collects a preferred alternative, on behalf of Harbor Goods.';

export async function runPublishedDemo(demo: DemoDriver): Promise<void> {
  const { api, carrier } = demo.sandbox;
  const goal = await demo.confirmGoal(await demo.startGoal(OBJECTIVE));
  const params = { id: goal.id };
  demo.printStep('[The owner publishes version 1, and states that the customers have consented.]');
  await api(publishGoal, { params, body: { version: 1, callees_consented: true } });
  demo.printExchange(`GET /v1/goals/${goal.id}`, await api(getGoal, { params }));

  const delivery_window = `${DateTime.now().setZone(DEMO_TIMEZONE).setLocale('en-US').plus({ days: 9 }).toFormat('LLLL d')}, 2:00-4:00 PM`;
  async function executeRun(phone: string, order_reference: string): Promise<GoalRun> {
    const body = {
      phone,
      variables: { customer_name: 'Taylor', order_reference, delivery_window },
    };
    let run = await api(createGoalRun, {
      params,
      body,
      idempotencyKey: `delivery:${order_reference}:confirm-window:v1`,
    });
    while (!run.result && !run.error)
      run = await sleep(POLL_INTERVAL_MS).then(() =>
        api(getGoalRun, { params: { ...params, run: run.id } }),
      );
    demo.printExchange(`POST /v1/goals/${goal.id}/runs ${JSON.stringify(body)}`, {
      status: run.status,
      result: run.result,
      error: run.error,
    });
    return run;
  }

  const confirmedRun = await executeRun('+12025550100', 'ORD-8472');
  demo.recordCheck(
    'A window that was read back and affirmed is confirmed',
    confirmedRun.result?.delivery_outcome === 'confirmed',
  );
  demo.recordCheck(
    'A replay is the same Run, and rings nobody',
    (await executeRun('+12025550100', 'ORD-8472')).id === confirmedRun.id &&
      carrier.listCalls().length === 1,
  );
  demo.recordCheck(
    'A counter-proposal is a result',
    (await executeRun('+12025550124', 'ORD-8473')).result?.delivery_outcome ===
      'reschedule_requested',
  );
  const retractedRun = await executeRun('+12025550105', 'ORD-8474');
  await demo.showCall(retractedRun.run_id);
  demo.recordCheck(
    'A yes that was taken back is never confirmed',
    retractedRun.error?.code === 'result_invalid',
  );
  demo.recordCheck(
    'Voicemail is no answer',
    (await executeRun('+12025550104', 'ORD-8475')).error?.code === 'no_answer',
  );
}
